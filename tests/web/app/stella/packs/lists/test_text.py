import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core import Refusal
from web.app.stella.packs.lists import format_1
from web.app.stella.packs.lists.text import ListProblem, read
from web.app.stella.packs.words import MOST

WORDS = ("Heimweh", "Omas Küche", "l’été", "Надежда", "夢", "שלום", "می\u200cخواهم", "👩\u200d🚀")
LOOKALIKES = (
    "2. Platz",
    "1984",
    "7 Zwerge",
    "#metoo",
    "-30 Grad",
    "1,5 Liter",
    "* Stern",
    "3.",
    "*sigh*",
)
seeded = settings(derandomize=True, deadline=None, max_examples=300)
tricky = st.text(
    st.sampled_from('ab12.#-[]{:|“”é\u0301",;、港 \t\r\n\ufeff\u200b\0') | st.characters()
)


def words(text):
    """Of a list that brings no question."""
    [column] = read(text).columns
    return column.words


@pytest.mark.parametrize(
    "separator", [*"\n\r\t,;،؛，；、|", "\r\n", " , ", ";;\n\n", "\n•\t", "\u2028", " • ", ",\n"]
)
def test_any_separator_gives_the_same_words(separator):
    assert words(separator.join(WORDS) + separator) == WORDS


def test_blanks_stray_spaces_and_repeats_are_dropped():
    typed = "  Omas \xa0 Küche \n\n\u200b\nomas küche, Omas Ku\u0308che, Heim\xadweh\x1a\na; b"
    assert words(typed) == ("Omas Küche", "Heimweh", "a", "b")


def test_words_that_differ_in_a_sharp_s_are_both_kept():
    assert words("Maße, Masse") == ("Maße", "Masse")


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_spreadsheet_cell_is_one_word(delimiter, quoting):
    cells = [[f"Veni{delimiter} vidi", 'The "end"'], ["", "two\nlines"]]
    csv.writer(sheet := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(cells)
    expected = (f"Veni{delimiter.strip()} vidi", 'The "end"', "two lines")
    assert words(f"sep={delimiter}\r\n{sheet.getvalue()}") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ende gut, alles gut;1,5 Liter\nHafen;Echo", "Ende gut, alles gut/1,5 Liter/Hafen/Echo"),
        ("Hafen, 1,5 Liter, „Ja, gut“, “Echo”", "Hafen/1,5 Liter/Ja, gut/Echo"),
        ("Hafen,1984,2001\nEcho,Mut,Sturm", "Hafen/1984/2001/Echo/Mut/Sturm"),
        ("Hafen, Echo\nMut", "Hafen/Echo/Mut"),
        ('a;"b\nc;d"', 'a/"b/c/d"'),
        ("Hafen\n2. Echo\n3. Mut", "Hafen/Echo/Mut"),
        ("1. Hafen, 2. Echo, 3. Mut", "Hafen/Echo/Mut"),
        ("- Hafen, Echo\n- Mut, Sturm", "Hafen/Echo/Mut/Sturm"),
        ("3. Echo\n1. Hafen\n5. Mut\n2. 1984", "Echo/Hafen/Mut/1984"),
        ("1. 2. Platz\n2. Echo\n3. Mut\nSturm", "2. Platz/Echo/Mut/Sturm"),
        ("Wort,Nr\nHafen,1\nEcho,2\n1984,3", "Hafen/Echo/1984"),
        ("| # | Wort |\n|---|---|\n| 1 | Hafen |\n| 2 | Echo |", "Hafen/Echo"),
        ("Nr,Wort\n,Hafen\n2,Echo\n3,Mut", "Hafen/Echo/Mut"),
        ("Nr,Wort\n1.0,Hafen\n2.0,Echo", "Hafen/Echo"),
        ("1. a\t3. c\n2. b\t4. d", "a/c/b/d"),
        ("1.\ta\t4.\td\n2.\tb\t5.\te\n3.\tc\t6.\tf", "a/b/c/d/e/f"),
        ("i. Hafen\nii. Echo\niii. Mut", "Hafen/Echo/Mut"),
        ("*Hafen*\n*Echo*", "Hafen/Echo"),
        ("- 'l''été'\n- 'Echo'", "l'été/Echo"),
        ("Brot, Käse, und Suppe.", "Brot/Käse/Suppe"),
        ("Brot, Käse, Salz und Pfeffer", "Brot/Käse/Salz und Pfeffer"),
        ("A: a, b\nB: c, d\nC: e, f", "a/b/c/d/e/f"),
        ("a\nb\nc\n1. d\n2. e\n3. f", "a/b/c/d/e/f"),
        ('```json\n// ours\n["Hafen", "Echo"]\n```', "Hafen/Echo"),
        ("New York\nOmas Küche\n港口 回声", "New York/Omas Küche/港口 回声"),
        ('[{"id": 1, "word": "Hafen"}, {"id": 2, "word": "Echo"}]', "Hafen/Echo"),
        ('["1. Hafen", ["2. Echo", 1984], null]', "1. Hafen/2. Echo/1984"),
    ],
)
def test_the_shape_is_that_of_the_whole_list(text, expected):
    assert words(text) == tuple(expected.split("/"))


@pytest.mark.parametrize(
    "marker", ["{}. ", "{})", "({}) ", "{:02} ", "{} - ", "{}、", "1. ", "- [ ] ", "•", "# ", "{};"]
)
def test_a_marker_that_is_used_throughout_is_left_out(marker):
    text = "\n".join(marker.format(n) + word for n, word in enumerate(WORDS, 1))
    assert words(text) == WORDS


@pytest.mark.parametrize(
    "listed",
    [
        (*WORDS, *LOOKALIKES),
        ("1984", "1985", "1986"),
        ("1", "2", "3"),
        ("-30 Grad",),
        ("#metoo",),
        ("*sigh*",),
        ("J. Smith", "K. Miller", "L. Doe"),
        ("Star Wars: Episode One", "Mission: Impossible"),
        ("2020 Corona", "2021 Impfung", "2022 Hitze"),
        ("1. Mai", "3. Oktober", "24. Dezember"),
        ("1. Advent", "2. Advent", "3. Advent", "4. Advent"),
    ],
)
def test_a_word_that_only_looks_like_a_marker_stays_whole(listed):
    assert words("\n".join(listed)) == listed


@pytest.mark.parametrize(
    ("text", "asides"),
    [
        ("Ours\n1. a\n2. b", ("Ours",)),
        ("Easy:\na\n-----\nHard:\nb", ("Easy", "Hard")),
        ("// ours, all\na, b", ("ours, all",)),
        ('{"name": "Ours", "words": ["a", "b"]}', ("Ours",)),
    ],
)
def test_what_seems_to_be_no_word_is_set_aside(text, asides):
    assert (words(text), read(text).asides) == (("a", "b"), asides)


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("Ours;\n\na;d\nb;e\nc;f", ["", ""]),
        ("- a, d\n- b, e\n- c, f", ["", ""]),
        ("Nr\tWort\tword\n1\ta\td\n2\tb\te\n3\tc\tf", ["Wort", "word"]),
        ("Ours\n\nWort | word\n--- | ---\na | d\nb | e\nc | f", ["Wort", "word"]),
        ('{"easy": ["a", "b", "c"], "hard": ["d", "e", "f"]}', ["easy", "hard"]),
        ('{"a": "d", "b": "e", "c": "f"}', ["", ""]),
    ],
)
def test_columns_are_kept_apart(text, headings):
    assert read(text).columns == tuple(zip(headings, [tuple("abc"), tuple("def")], strict=True))


def test_among_single_words_commas_cut_only_a_line_that_is_too_long():
    lines = "\n".join(WORDS)
    assert words(f"{lines}\nVeni, vidi") == (*WORDS, "Veni, vidi")
    more = tuple(f"Word {letter}" for letter in "abcdefghij")
    assert words(f"{lines}\n{', '.join(more)}") == WORDS + more


def test_a_stray_quote_swallows_no_other_words():
    text = '"Ahoy\nsea\n"Yes" man\n7" single'
    assert words(text) == ('"Ahoy', "sea", '"Yes" man', '7" single')


@pytest.mark.parametrize("text", ['["a", "b",]', "['a', 'b']", '{"words": ["a"', "[" * 99])
def test_damaged_json_is_refused_and_gives_no_junk(text):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert refusal.value.reason is ListProblem.BAD_JSON


@pytest.mark.parametrize("separator", ["\n", ", ", "\t"])
def test_a_huge_list_is_refused_unread(separator):
    with pytest.raises(Refusal, match="over 20000 entries"):
        read(separator.join(f"Word{n}" for n in range(100_000)))


def test_a_full_pack_is_read_with_its_index_and_as_json():
    full = tuple(f"Word{n}" for n in range(MOST))
    assert words("Nr;Wort\n" + "\n".join(f"{n};{word}" for n, word in enumerate(full))) == full
    assert words(json.dumps([{"id": 1, "word": word} for word in full], indent=1)) == full


@seeded
@given(st.lists(tricky | st.sampled_from([*LOOKALIKES, "1. a", "2;b", "# c", "d:", "|-|", "e|"])))
def test_whatever_is_read_is_tidy(lines):
    try:
        columns, asides = read("\n".join(lines))
    except Refusal as refusal:
        assert refusal.reason is ListProblem.BAD_JSON
        return
    for found in (asides, *(column.words for column in columns)):
        assert all(word and word == word.strip() and word.encode() for word in found)
        assert len({word.lower() for word in found}) == len(found)


def test_a_draft_of_format_1_gives_the_words_that_it_gave_then():
    draft = 'sep=;\n1. Hafen\n2. Echo\n3. 1,5 l\n# Mut; "a, b"\n“c”'
    expected = ("1. Hafen", "2. Echo", "3. 1", "5 l", "# Mut", "a, b", "“c”")
    assert words(format_1.retyped(draft)) == expected
