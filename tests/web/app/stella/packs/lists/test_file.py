import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core import Refusal
from web.app.stella.packs.lists.file import ListFileProblem, read_file
from web.app.stella.packs.lists.text import ListProblem

SAMPLES = Path(__file__).with_name("samples")
WORDS = ("Heimweh", "Omas Küche", "l’été", "Надежда", "夢", "שלום", "می\u200cخواهم", "👩\u200d🚀")
EIGHT = "Harbour/Echo/Storm/Courage/Garden/Secret/Journey/Lantern"
FRUIT = "apple/bridge/candle/desert/echo/forest/garden/harbour"
FRIDAY = "Harbour/Attic/Thunder/Whisper/Carousel/Monday morning/Homesickness/Lighthouse"
GERMAN = (
    "der Hafen/das Heimweh/die Küche/der Dachboden/das Gewitter/die Brücke/der Frühling/das Märchen"
)
ENGLISH = "harbour/homesickness/kitchen/attic/thunderstorm/bridge/spring/fairy tale"
NOUNS = "der Hund/die Katze/das Pferd/die Eule/das Brot/der Käse/die Birne/die Suppe"
# The words of each column, and the lines that are left out
RIGHT = {
    "anki-export.txt": ([GERMAN, ENGLISH], "separator:tab/html:true/tags column:3"),
    "array.json": ([EIGHT], ""),
    "bold.txt": ([FRUIT], ""),
    "cjk-spaces.txt": (["港口/回声/暴风雨/勇气/花园/秘密/旅行/灯笼"], ""),
    "commas.txt": (["Veni, vidi, vici/Ende gut, alles gut/20,000 Leagues/1,5 Liter"], ""),
    "comments.txt": ([EIGHT], "Our words/easy ones, for the kids"),
    "dashes.txt": ([EIGHT], ""),
    "excel-german.csv": (["Größe/Küche/Frühstück/Straße/Ärger/Café/Glück/Märchen"], ""),
    "heading.csv": ([f"Word/{FRIDAY}"], ""),
    "index-column.csv": (["Hafen/Echo/Sturm/Mut"], "Nr/Wort"),
    "key-with-comment.yml": ([FRIDAY], "words: # for Friday"),
    "lettered.txt": ([FRUIT], ""),
    "numbered-tab.txt": (["Harbour/Echo/Storm/Courage"], ""),
    "numbered.txt": ([EIGHT], ""),
    "objects.json": ([FRUIT, "easy"], ""),
    "plurals.txt": ([NOUNS, "-e/-n/-"], ""),
    "side-by-side.txt": ([FRUIT], ""),
    "single-quotes.yml": ([FRIDAY], "words"),
    "stray-quotes.txt": (['"' + EIGHT.replace("Journey", 'Ruler 12"')], ""),
    "table.md": ([GERMAN, ENGLISH], "German/English"),
    "topics.txt": (["cat/dog/horse/owl/bread/cheese/apple/soup"], "Animals/Food"),
    "two-levels.txt": (["Week 3 spelling/Fruit/apple/pear/plum/Weather/rain/fog/snow"], ""),
}


def words(content):
    [column] = read_file(content, "list").word_list.columns
    return column.words


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_list_gives_its_columns_and_sets_aside_what_is_no_word(path):
    columns, asides = read_file(path.read_bytes(), path.name).word_list
    assert (["/".join(each.words) for each in columns], "/".join(asides)) == RIGHT[path.name]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_file_reads_the_same_in_every_unicode_encoding(encoding, form):
    content = unicodedata.normalize(form, "\ufeff" + "\r\n".join(WORDS)).encode(encoding)
    assert words(content) == WORDS


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("text", ["Küche\r\nGrüße", "Öl;Maß", "été;Noël;cœur;5 €", "Sea;Echo"])
def test_a_short_list_from_windows_keeps_its_letters(text, encoding):
    expected = tuple(text.replace("\r\n", ";").split(";"))
    assert words(text.encode(encoding)) == expected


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
        assert any(read_file(mark + content, "file").word_list)
    except Refusal as refusal:
        assert isinstance(refusal.reason, ListFileProblem | ListProblem)
