import csv
import io
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core import Refusal
from web.app.stella.packs import words
from web.app.stella.packs.words import WordListProblem

WORDS = ("Heimweh", "Omas Küche", "l’été", "Надежда", "夢", "שלום", "می\u200cخواهم", "👩\u200d🚀")
seeded = settings(derandomize=True, deadline=None, max_examples=300)
tricky = st.text(st.sampled_from('ab é\u0301",;、\t\r\n\ufeff\u200b\0') | st.characters())


@pytest.mark.parametrize(
    "separator", [*"\n\r\t,;،؛，；、", "\r\n", " , ", ";;\n\n", "\n•\t", "\u2028"]
)
def test_any_separator_gives_the_same_words(separator):
    assert words.read(separator.join(WORDS) + separator) == WORDS


def test_blanks_stray_spaces_and_repeats_are_dropped():
    typed = "  Omas \xa0 Küche \n\n\u200b\nomas küche, Omas Ku\u0308che; Heim\xadweh\x1a"
    assert words.read(typed) == ("Omas Küche", "Heimweh")


def test_words_that_differ_in_a_sharp_s_are_both_kept():
    assert words.read("Maße, Masse") == ("Maße", "Masse")


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_spreadsheet_cell_is_one_word(delimiter, quoting):
    cells = [[f"Veni{delimiter} vidi", 'The "end"'], ["", "two\nlines"]]
    csv.writer(sheet := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(cells)
    expected = (f"Veni{delimiter.strip()} vidi", 'The "end"', "two lines")
    assert words.read(f"sep={delimiter}\r\n{sheet.getvalue()}") == expected


def test_a_stray_quote_swallows_no_other_words():
    assert words.read('"Ahoy\nsea\n"Yes" man\n7" single') == (
        '"Ahoy',
        "sea",
        '"Yes" man',
        '7" single',
    )


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_reads_the_same_in_every_unicode_encoding(encoding, form):
    content = unicodedata.normalize(form, "\r\n".join(WORDS)).encode(encoding)
    assert words.read_file(content, "list.txt") == WORDS


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("Küche\r\nGrüße".encode("cp1252"), WordListProblem.ENCODING),
        ("Küche\rGrüße".encode("mac-roman"), WordListProblem.ENCODING),
        ("Надежда".encode("cp1251"), WordListProblem.ENCODING),
        (b"{\\rtf1\\ansi Heimweh}", WordListProblem.NOT_PLAIN),
        (b"PK\x03\x04xl/workbook.xml", WordListProblem.NOT_PLAIN),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", WordListProblem.NOT_PLAIN),
        (b"\xef\xbb\xbf;;\r\n", WordListProblem.EMPTY),
    ],
)
def test_a_file_that_cannot_be_read_for_sure_is_named(content, reason):
    with pytest.raises(Refusal, match="my list") as refusal:
        words.read_file(content, "my list")
    assert refusal.value.reason is reason


def test_a_pack_needs_eight_words_of_a_length_that_fits_a_card():
    assert words.objection(WORDS) is None
    assert "Add 3 more" in str(words.objection(WORDS[:5]))
    assert words.objection((*WORDS, "x" * 61)).reason is WordListProblem.TOO_LONG
    assert words.objection(tuple(map(str, range(5001)))).reason is WordListProblem.TOO_MANY


@seeded
@given(tricky)
def test_what_was_understood_is_tidy_and_survives_editing_again(text):
    understood = words.read(text)
    assert all(word and word == word.strip() and word.encode() for word in understood)
    assert len({word.lower() for word in understood}) == len(understood)
    assert words.read(words.write(understood)) == understood


@seeded
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary())
def test_any_file_gives_words_or_a_refusal(mark, content):
    try:
        assert words.read_file(mark + content, "file")
    except Refusal as refusal:
        assert isinstance(refusal.reason, WordListProblem)
