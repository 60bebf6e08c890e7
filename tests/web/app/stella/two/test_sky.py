from functools import cache
from random import Random

import pytest

from game_core import stella
from game_core.stella import MARKS_FOR_TWO, SKY
from tests.drivers.stella import dealt
from web.app.stella.phones import links
from web.app.stella.two.constellation import STARS
from web.app.stella.two.sky import Sky


def game(seed):
    """Each state of a game in which the two often agree."""
    rng, state = Random(seed), stella.start(2, dealt(2)["setup"])
    while not stella.standing(state).finished:
        yield state
        if state.scout is None:
            count = state.allowed_marks.start
            move = stella.Mark(state.unmarked[0], tuple(rng.sample(range(count + 2), count)))
        else:
            move = rng.choice(stella.legal_moves(state))
        state, _events = stella.play(state, move)
    yield state


@cache
def best_ending(state):
    """With the best order of showing, and equal marks from now on."""
    if stella.standing(state).finished:
        return state.totals[0]
    if state.scout is None:
        return state.totals[0] + sum(MARKS_FOR_TWO[state.round :])
    return max(best_ending(stella.play(state, move)[0]) for move in stella.legal_moves(state))


@pytest.mark.parametrize("seed", range(5))
def test_what_is_out_of_reach_stays_so_and_what_is_lit_stays_lit(seed):
    states = list(game(seed))
    skies = [Sky.of(stella.view(state)) for state in states]
    assert (skies[0], skies[-1]) == ((0, SKY), (states[-1].totals[0],) * 2)
    assert [sky.lit for sky in skies] == sorted(sky.lit for sky in skies)
    assert [sky.reach for sky in skies] == sorted((sky.reach for sky in skies), reverse=True)
    for state, sky in zip(states, skies, strict=True):
        assert sky.reach >= best_ending(state)
        if state.scout is None:
            assert sky.reach == best_ending(state)


def test_the_constellation_and_the_phones_agree_with_the_rules():
    assert (len(STARS), links.MARKS_FOR_TWO) == (SKY, MARKS_FOR_TWO)
