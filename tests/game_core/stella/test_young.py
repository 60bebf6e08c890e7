"""A young player is never in the dark."""

import pytest

from game_core.stella import standing, view
from tests.game_core.stella.builder import after, game, marks, shows

SLATES = marks("A 0 1 2; B 0 1; C 0")


@pytest.mark.parametrize(("young", "dark"), [([], 0), ([1], 0), ([0], None), ([0, 2], None)])
def test_when_a_young_player_alone_has_the_most_marks_nobody_is_in_the_dark(young, dark):
    lanterns = view(after(game(young=young), *SLATES)).lanterns
    assert [each.dark for each in lanterns] == [seat == dark for seat in range(3)]
    assert [each.young for each in lanterns] == [seat in young for seat in range(3)]


@pytest.mark.parametrize(("young", "points"), [([], 3), ([0], 5)])
def test_so_their_fall_costs_nothing(young, points):
    state = after(game(young=young), *SLATES, *shows("A 0, B 1, A 2"))
    assert standing(state).scores == (points, 5, 2)
