import pytest

from game_core.nefertiti import Phase, standing, view
from tests.game_core.nefertiti.builder import game


@pytest.mark.parametrize(("holders", "rate"), [(1, 9), (2, 7), (3, 5), (4, 5)])
def test_a_kinds_rate_falls_with_its_holders(holders, rate):
    assert standing(game(gifts=["harp"] * holders, deben=[0])).scores[0] == rate


def test_a_score_adds_play_gifts_every_second_deben_and_seals():
    state = game(points=[10], gifts=["senet double_senet mirror"], deben=[7], seals=[2])
    assert view(state).players[0].score == (10, (("senet", 3, 7), ("mirror", 1, 13)), 3, 6)
    assert standing(state).scores[0] == 10 + 21 + 13 + 3 + 6


@pytest.mark.parametrize(
    ("points", "deben", "winners"),
    [([9, 0], [0, 16], (0,)), ([9, 9], [2, 3], (1,)), ([9, 9], [3, 3], (0, 1))],
)
def test_most_points_win_then_most_deben_and_else_the_win_is_shared(points, deben, winners):
    assert standing(game(points=points, deben=deben)._replace(phase=Phase.OVER)).winners == winners


def test_nobody_wins_before_the_end():
    assert standing(game(points=[50])).winners == ()
