import pytest

from game_core import Standing
from game_core.errors import MoveProblem
from game_core.stella import Ended, Mark, RoundBegan, Scored, Show, Shown, play, standing, view
from tests.game_core.stella.builder import (
    PICTURES,
    after,
    agreed,
    game,
    marks,
    refusal,
    reveal,
    shows,
)


def test_falling_in_the_dark_costs_a_point_for_each_picture_that_earned_stars():
    state = reveal("A 0 1 2; B 0 1 3; C 0 4; D 0 1 2 3 5", "A 0, B 3, C 4, D 5, A 1, A 2")
    assert state.totals == (7, 7, 2, 3)


def test_the_dark_costs_nothing_to_a_player_who_stays_up():
    assert reveal("A 0 1 2; B 0 1; C 1 2; D 0 2", "A 0, B 1, C 2").totals == (6, 4, 4, 4)


def test_matches_after_a_fall_in_the_dark_cost_nothing():
    assert reveal("A 0 1 2; B 1; C 2", "A 0, B 1, C 2").totals == (0, 3, 3)


def test_a_fall_in_the_light_costs_nothing():
    assert reveal("A 0 1; B 0 2; C 0", "A 0, B 2, A 1").totals == (2, 2, 2)


def test_stars_count_towards_the_score_only_when_the_round_ends():
    assert standing(reveal("A 0; B 0; C 9", "A 0")).scores == (0, 0, 0)


def test_the_last_mark_shown_scores_the_round_and_begins_the_next():
    _, events = play(reveal("A 0; B 0; C 0"), Show(0, 0))
    assert list(map(type, events)) == [Shown, Scored, RoundBegan]
    assert events[-1] == RoundBegan(round=1, first=1, word="sea", fresh=(10, 11, 12, 13, 14))


def test_falls_and_darkness_are_forgotten_between_rounds():
    state = reveal("A 0 1 2; B 1; C 2", "A 0, B 1, C 2")
    assert not any(lantern.fallen or lantern.dark for lantern in view(state).lanterns)
    assert agreed(state).totals == (2, 5, 5)


def test_the_first_scout_moves_one_seat_clockwise_each_round():
    assert [agreed(game(first="B"), rounds).first for rounds in range(4)] == [1, 2, 0, 1]


@pytest.mark.parametrize(("rounds", "rows"), [(1, (0, 5, 15)), (2, (0, 20, 15)), (3, (25, 20, 15))])
def test_the_bottom_row_is_replaced_first_then_the_middle_then_the_top(rounds, rows):
    table = [picture for row in rows for picture in PICTURES[row : row + 5]]
    assert list(agreed(game(), rounds).pictures) == table


def test_the_highest_total_after_four_rounds_wins():
    state = after(agreed(game(), 3), *marks("A 0 1; B 1 2; C 2 3"), *shows("A 1, B 2, C 3"))
    state, events = play(state, Show(0, 0))
    assert standing(state) == Standing(finished=True, to_act=(), scores=(9, 12, 9), winners=(1,))
    assert events[-1] == Ended(winners=(1,))


def test_a_tie_is_a_shared_win():
    assert standing(agreed(game(), 4)).winners == (0, 1, 2)


def test_there_is_no_fifth_round():
    assert refusal(agreed(game(), 4), Mark(0, (0,))) is MoveProblem.GAME_OVER
