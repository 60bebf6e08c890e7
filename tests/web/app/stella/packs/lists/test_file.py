import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core import Refusal
from web.app.stella.packs.lists.file import ListFileProblem, read_file
from web.app.stella.packs.lists.text import Finding, ListProblem

SAMPLES = Path(__file__).with_name("samples")
WORDS = ("Heimweh", "Omas Küche", "l’été", "Надежда", "夢", "שלום", "می\u200cخواهم", "👩\u200d🚀")
EIGHT = "Harbour/Echo/Storm/Courage/Garden/Secret/Journey/Lantern"
RIGHT = {
    "array.json": (EIGHT, []),
    "cjk-spaces.txt": ("港口/回声/暴风雨/勇气/花园/秘密/旅行/灯笼", []),
    "commas.txt": ("Veni, vidi, vici/Ende gut, alles gut/20,000 Leagues/1,5 Liter", []),
    "comments.txt": (EIGHT, [Finding.COMMENTS]),
    "dashes.txt": (EIGHT, [Finding.BULLETS]),
    "excel-german.csv": (
        "Größe/Küche/Frühstück/Straße/Ärger/Café/Glück/Märchen",
        [Finding.WESTERN],
    ),
    "index-column.csv": ("Hafen/Echo/Sturm/Mut", [Finding.HEADINGS, Finding.INDEX]),
    "numbered-tab.txt": ("Harbour/Echo/Storm/Courage", [Finding.INDEX]),
    "numbered.txt": (EIGHT, [Finding.NUMBERS]),
    "stray-quotes.txt": ('"' + EIGHT.replace("Journey", 'Ruler 12"'), [Finding.OPEN_QUOTE]),
}


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_list_gives_its_words_and_says_what_else_it_holds(path):
    words, findings = read_file(path.read_bytes(), path.name)
    assert ("/".join(words), [finding.reason for finding in findings]) == RIGHT[path.name]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_file_reads_the_same_in_every_unicode_encoding(encoding, form):
    content = unicodedata.normalize(form, "\ufeff" + "\r\n".join(WORDS)).encode(encoding)
    assert read_file(content, "list.txt").words == WORDS


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("text", ["Küche\r\nGrüße", "Öl;Maß", "été;Noël;cœur;5 €", "Sea;Echo"])
def test_a_short_list_from_windows_keeps_its_letters(text, encoding):
    expected = tuple(text.replace("\r\n", ";").split(";"))
    assert read_file(text.encode(encoding), "list.csv").words == expected


def test_a_file_whose_letters_were_guessed_asks_to_be_checked():
    [finding] = read_file("Küche\rGrüße".encode("mac-roman"), "my list").findings
    assert "“my list” was read as Western European text" in str(finding)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("Küche\rGrüße".encode("utf-16-le"), ListFileProblem.ENCODING),
        ("Надежда".encode("cp1251"), ListFileProblem.ENCODING),
        (b"{\\rtf1\\ansi Heimweh}", ListFileProblem.NOT_PLAIN),
        (b"PK\x03\x04xl/workbook.xml", ListFileProblem.NOT_PLAIN),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", ListFileProblem.NOT_PLAIN),
        (b"\xef\xbb\xbf;;\r\n", ListFileProblem.EMPTY),
        (b"", ListFileProblem.EMPTY),
    ],
)
def test_a_file_that_cannot_be_read_for_sure_is_named(content, reason):
    with pytest.raises(Refusal, match="my list") as refusal:
        read_file(content, "my list")
    assert refusal.value.reason is reason


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary())
def test_any_file_gives_words_or_a_refusal(mark, content):
    try:
        assert read_file(mark + content, "file").words
    except Refusal as refusal:
        assert isinstance(refusal.reason, ListFileProblem | ListProblem)
