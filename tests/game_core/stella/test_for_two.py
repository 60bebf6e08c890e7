"""Two play together, for one sky."""

from random import Random

import pytest

from game_core import CHARACTERS, BadData
from game_core.stella import Join, Leave, Mark, Result, Show, bots, play, standing, start, view
from game_core.stella.rules import Rule
from tests.game_core.stella.builder import after, game, marks, refusal, reveal, shows


def lighting(state, stars):
    """A round in which they share that many marks and show them first."""
    count = state.allowed_marks.start
    shared = range(stars)
    own = (range(stars, count), range(15 - count + stars, 15))
    state = after(state, *(Mark(seat, (*shared, *own[seat])) for seat in (0, 1)))
    while state.scout is not None:
        state = after(state, Show(state.scout, min(state.unshown(state.scout))))
    return state


def test_each_marks_exactly_three_pictures_then_four_five_and_six():
    state = game(2)
    for count in (3, 4, 5, 6):
        assert list(view(state).allowed_marks) == [count]
        for wrong in (count - 1, count + 1):
            assert refusal(state, Mark(0, tuple(range(wrong)))) is Rule.MARK_COUNT_FOR_TWO
        state = lighting(state, 0)


def test_a_shared_mark_is_a_spark_and_lights_one_star_for_both():
    seen = view(reveal("A 0 1 2; B 0 1 3", "A 0"))
    assert (seen.shown[0].result, seen.shown[0].stars) == (Result.SPARK, 1)
    assert [(each.stars, each.dark) for each in seen.lanterns] == [(1, False)] * 2


@pytest.mark.parametrize(("shown", "stars"), [("A 3, B 0, B 1, B 2, B 7", 3), ("A 0, B 7, A 3", 1)])
def test_a_fallen_partners_marks_light_stars_until_both_have_fallen(shown, stars):
    state = lighting(game(2, first="B"), 0)
    state = after(state, *marks("A 0 1 2 3; B 0 1 2 7"), *shows(shown))
    assert (state.round, standing(state).scores) == (2, (stars, stars))


@pytest.mark.parametrize(
    ("rounds", "winners"), [((2, 2, 2, 2), ()), ((2, 2, 2, 3), (0, 1)), ((3, 4, 5, 6), (0, 1))]
)
def test_with_nine_stars_both_win_and_with_fewer_nobody(rounds, winners):
    state = game(2)
    for stars in rounds:
        state = lighting(state, stars)
    end = standing(state)
    assert (end.finished, end.scores, end.winners) == (True, (sum(rounds),) * 2, winners)


def test_nobody_joins_or_leaves():
    assert refusal(game(2), Leave(1)) is refusal(game(2), Join(1)) is Rule.NO_GUESTS
    with pytest.raises(BadData, match="no guests"):
        game(2, seated=2)


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_character_marks_as_many_as_the_round_asks(character):
    state, counts = start(2, bots.deal(2, rng := Random(1))), []
    while to_act := standing(state).to_act:
        state, _ = play(state, move := bots.suggest(view(state, to_act[0]), character, rng))
        counts += [len(move.positions)] if isinstance(move, Mark) else []
    assert counts == [3, 3, 4, 4, 5, 5, 6, 6]
