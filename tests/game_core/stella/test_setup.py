from random import Random

import pytest

from game_core import BadData
from game_core.stella import deal, standing, start, view
from tests.game_core.stella.builder import PICTURES, WORDS, game, setup


def test_a_game_begins_with_fifteen_pictures_and_the_upper_word_of_the_first_card():
    seen = view(game(first="B"))
    assert (seen.pictures, seen.word, seen.first) == (tuple(PICTURES[:15]), "sun", 1)


@pytest.mark.parametrize("seats", range(2, 9))
def test_two_to_eight_play_and_all_are_to_act_at_once(seats):
    assert standing(game(seats)).to_act == tuple(range(seats))


@pytest.mark.parametrize("seats", [1, 9])
def test_no_other_number_can_play(seats):
    with pytest.raises(BadData, match="from 2 to 8"):
        game(seats)


def test_the_deal_depends_on_the_callers_generator_alone():
    first, again, other = (deal(4, PICTURES, WORDS, Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_anybody_may_be_drawn_as_first_scout():
    assert {deal(4, PICTURES, WORDS, Random(seed))["first"] for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"first": 3}, "setup.first must be from 0 to 2"),
        ({"first": -1}, "setup.first must be from 0 to 2"),
        ({"young": [3]}, r"setup.young\[0\] must be from 0 to 2"),
        ({"young": 1}, "setup.young must be a list"),
        ({"first": True}, "setup.first must be a whole number"),
        ({"pictures": PICTURES[:29]}, "30 entries, not 29"),
        ({"pictures": [*PICTURES, "one more"]}, "30 entries, not 31"),
        ({"pictures": [*PICTURES[:29], "picture 3"]}, "“picture 3” is dealt twice"),
        ({"pictures": list(range(30))}, r"setup.pictures\[0\] must be text"),
        ({"words": WORDS[:3]}, "4 entries, not 3"),
        ({"words": [["alone"], *WORDS[1:]]}, r"setup.words\[0\] must have 2 entries"),
        ({"words": ["up", *WORDS[1:]]}, r"setup.words\[0\] must be a list"),
    ],
)
def test_a_wrong_deal_is_refused_with_its_cause(change, message):
    with pytest.raises(BadData, match=message):
        start(3, setup(**change))
