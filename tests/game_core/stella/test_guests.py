"""A bigger table, and people who come and go."""

from dataclasses import replace
from random import Random

import pytest

from game_core import BadData, IllegalMove, stella
from game_core.errors import MoveProblem
from game_core.stella import Join, Leave, Mark, SwitchWord, bots
from game_core.stella.rules import Rule
from tests.game_core.stella.builder import after, agreed, game, marks, refusal, setup, shows


def test_only_the_seated_act_at_the_start():
    state = game(8, seated=4)
    assert stella.standing(state).to_act == (0, 1, 2, 3)
    assert [each.present for each in stella.view(state).lanterns] == [True] * 4 + [False] * 4


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seated": 2}, "setup.seated must be from 3 to 5"),
        ({"seated": 6}, "setup.seated must be from 3 to 5"),
        ({"seated": True}, "setup.seated must be a whole number"),
        ({"seated": None}, "setup.seated must be a whole number"),
        ({"seated": 3, "first": 3}, "setup.first must be from 0 to 2"),
    ],
)
def test_three_or_more_are_seated_and_the_first_scout_is_among_them(changes, cause):
    with pytest.raises(BadData, match=cause):
        stella.start(5, setup(**changes))


def test_the_absent_make_no_move_but_to_join():
    state = game(4, seated=3)
    for move in (Mark(3, (0,)), SwitchWord(3), stella.Show(3, 0), Leave(3)):
        assert refusal(state, move) is Rule.ABSENT
    assert refusal(state, Join(2)) is Rule.ALREADY_PRESENT
    assert refusal(state, Join(4)) is MoveProblem.NO_SUCH_SEAT


def test_nobody_comes_or_goes_once_somebody_has_marked():
    state = after(game(5, seated=4), Mark(0, (0,)))
    assert refusal(state, Join(4)) is refusal(state, Leave(1)) is Rule.SEATS_SETTLED
    assert refusal(agreed(game(5, seated=4), 4), Join(4)) is MoveProblem.GAME_OVER


def test_three_have_to_stay():
    assert refusal(after(game(4), Leave(1)), Leave(2)) is Rule.TOO_FEW


def test_the_absent_are_skipped_and_count_for_neither_sparks_nor_the_dark():
    state = after(game(4), Leave(1), *marks("A 0 1; C 0 2"))
    state, events = stella.play(state, Mark(3, (3,)))
    assert events[-1] == stella.Announced((2, 0, 2, 1), None)
    state = after(state, *shows("A 0, C 2, D 3, A 1"))
    assert (state.totals, state.first) == ((3, 0, 3, 0), 2)


@pytest.mark.parametrize(("own", "added"), [(0, 5), (4, 1), (5, 0), (8, 0)])
def test_whoever_joins_is_raised_to_the_lowest_total_of_those_present(own, added):
    state = replace(game(5, seated=3), totals=(9, 5, 7, 1, own))
    state, events = stella.play(state, Join(4))
    assert (state.totals, events) == ((9, 5, 7, 1, own + added), (stella.Joined(4, added),))


def test_the_absent_can_win():
    state = after(replace(game(4), totals=(0, 0, 0, 9)), Leave(3))
    assert stella.standing(agreed(state, 4)).winners == (3,)


def test_the_first_scout_leaves_the_role_to_the_next_present_but_not_a_second_switch():
    state = after(game(6, "E", seated=5), SwitchWord(4))
    state, events = stella.play(state, Leave(4))
    assert events == (stella.Left(4, first=0),)
    assert refusal(state, SwitchWord(0)) is Rule.WORD_SETTLED
    assert after(state, Join(4)).first == 0


def test_coming_and_going_is_not_listed():
    assert stella.legal_moves(game(5, seated=4)) == [SwitchWord(0)]


def test_a_computer_player_reckons_with_those_present_and_makes_no_move_while_absent():
    for seed in range(20):
        deal = bots.deal(3, Random(seed))
        small, large = stella.start(3, deal), stella.start(8, deal | {"seated": 3})
        one, other = (bots.suggest(stella.view(s, 1), "normal", Random(1)) for s in (small, large))
        assert one == other
    with pytest.raises(IllegalMove, match="sitting out"):
        bots.suggest(stella.view(large, 7), "normal", Random(1))
