import pytest

from game_core.stella import Result, Show, legal_moves, view
from game_core.stella.rules import Rule
from tests.game_core.stella.builder import refusal, reveal, shows


def stars(state):
    return [lantern.stars for lantern in view(state).lanterns]


def test_the_first_scout_begins_and_chooses_among_their_own_marks():
    assert legal_moves(reveal("A 0; B 7 3; C 0", first="B")) == shows("B 3, B 7")


def test_the_turn_to_show_goes_clockwise_round_the_table():
    assert reveal("A 0 1; B 0 1; C 0 1", "C 0", first="C").scout == 0


def test_one_other_mark_is_a_super_spark_of_three_stars_each():
    state = reveal("A 0; B 0; C 9", "A 0")
    assert (state.shown[-1].result, stars(state)) == (Result.SUPER_SPARK, [3, 3, 0])


def test_two_or_more_other_marks_are_a_spark_of_two_stars_each():
    state = reveal("A 0; B 0; C 0; D 9", "A 0")
    assert (state.shown[-1].result, stars(state)) == (Result.SPARK, [2, 2, 2, 0])


def test_with_no_other_mark_the_scout_falls_and_keeps_the_stars_already_earned():
    state = reveal("A 0; B 0 1; C 9", "A 0, B 1")
    assert (state.shown[-1].result, state.has_fallen(1)) == (Result.FALL, True)
    assert stars(state) == [3, 3, 0]


def test_a_fallen_player_still_makes_a_super_spark_but_earns_nothing():
    assert stars(reveal("A 0 1; B 1; C 9", "A 0, B 1")) == [0, 3, 0]


def test_a_fallen_player_still_turns_a_super_spark_into_a_spark():
    assert stars(reveal("A 0 1; B 1; C 1 9", "A 0, B 1")) == [0, 2, 2]


def test_a_fallen_player_is_skipped():
    assert reveal("A 0 1 2 3; B 1 3; C 2", "A 0, B 1, C 2").scout == 1


def test_a_player_with_no_unshown_mark_is_skipped():
    assert reveal("A 0; B 0; C 9", "A 0").scout == 2


def test_the_last_player_standing_shows_mark_after_mark():
    state = reveal("A 0 3 4 5; B 1; C 3 4 5", "A 0, B 1, C 3, C 4")
    assert legal_moves(state) == [Show(2, 5)]


def test_the_reveal_ends_although_the_fallen_have_marks_left():
    assert reveal("A 0 5; B 1 5; C 2 5", "A 0, B 1, C 2").round == 1


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Show(2, 2), Rule.NOT_THE_SCOUT),
        (Show(1, 0), Rule.ALREADY_SHOWN),
        (Show(1, 2), Rule.NOT_MARKED),
        (Show(1, 15), Rule.NO_SUCH_POSITION),
    ],
)
def test_only_the_scout_shows_and_only_an_unshown_mark_of_their_own(move, reason):
    assert refusal(reveal("A 0; B 0 1; C 2", "A 0"), move) is reason
