from web.app.stella.packs import words
from web.app.stella.packs.pack import WORDS, Pack
from web.app.stella.packs.words import WordsProblem

EIGHT = tuple("abcdefgh")


def test_a_pack_needs_eight_words_of_a_length_that_fits_a_card():
    assert words.objection(EIGHT) is None
    assert "Add 3 more" in str(words.objection(EIGHT[:5]))
    assert words.objection((*EIGHT, "x" * 61)).reason is WordsProblem.TOO_LONG
    assert words.objection(tuple(map(str, range(5001)))).reason is WordsProblem.TOO_MANY


def test_a_stored_pack_is_no_list_and_keeps_what_looks_like_markers():
    pack = Pack("5ea1c0ffee", WORDS, "Old", tuple(f"{n}. {w}" for n, w in enumerate(EIGHT, 1)))
    assert Pack.from_plain(pack.to_plain()) == pack
