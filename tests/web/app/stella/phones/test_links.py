import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from web.app.stella.phones import links

CLUE = links.Clue(
    "game", "some-key", 4, "de", ["ab-"] * 15, "Mut", ["Ana", "", "Cem"], links.sign("game", 7)
)

lines = st.text(st.characters(exclude_characters="\n", codec="utf-8"), min_size=1)


def cause(fragment):
    with pytest.raises(links.BadLink) as error:
        links.read(fragment)
    return error.value.args[0]


def checked(body):
    return f"{body}.{links._check(body)}"


@settings(derandomize=True, deadline=None)
@given(lines, st.lists(lines, min_size=3, max_size=8))
def test_any_word_and_names_come_back_and_need_no_escaping(word, names):
    clue = links.Clue(**vars(CLUE) | {"word": word, "names": names})
    fragment = links.write([clue])
    assert re.fullmatch(r"[\w.-]+[0-9a-f]", fragment, re.ASCII)
    assert list(map(vars, links.read(fragment))) == [vars(clue)]


def test_a_link_that_is_cut_short_or_changed_anywhere_is_broken():
    whole = links.write([CLUE])
    cut = [whole[:end] for end in range(2, len(whole))]
    changed = [whole[:n] + "~" + whole[n + 1 :] for n in range(2, len(whole))]
    assert set(map(cause, cut + changed)) == {"broken"}


@pytest.mark.parametrize("fragment", ["", "home", "1", ".", "v1.2", "0.1", "1.2", "-1.2", "².1"])
def test_other_fragments_are_foreign(fragment):
    assert cause(fragment) == "foreign"


@pytest.mark.parametrize("fragment", ["3.", "3.anything at all", "10.a.b"])
def test_a_higher_format_is_newer_whatever_follows(fragment):
    assert cause(fragment) == "newer"


@pytest.mark.parametrize(
    "body",
    [
        "2.game.en",
        "2.game.en...TXV0CkFuYQ",
        "2.game.en.short..TXV0CkFuYQ",
        "2.game.en.some-key.abc.TXV0CkFuYQ",
        "2.game.en.some-key..TXV0",
        "2.game.en.some-key.._wpB",
        f"2.game.en.{'some-key' * 3}..TXV0CkFuYQ",
        f"2.game.en.{'some-key' * 9}..TXV0CkFuYQ",
    ],
)
def test_a_right_check_does_not_excuse_wrong_fields(body):
    assert cause(checked(body)) == "broken"


def test_fields_that_a_later_release_adds_are_ignored():
    assert links.read(checked("2.game.en.some-key..TXV0CkFuYQ.more"))[0].names == ["Ana"]


def test_no_wrong_digit_and_no_swap_turns_a_sign_into_another_of_its_game():
    for game in range(500):
        signs = {links.sign(str(game), clue) for clue in range(links.CLUES)}
        assert len(signs) == links.CLUES
        for a, b, c in signs:
            wrong = {each for d in "0123456789" for each in (d + b + c, a + d + c, a + b + d)}
            assert signs & (wrong | {b + a + c, a + c + b}) == {a + b + c}
