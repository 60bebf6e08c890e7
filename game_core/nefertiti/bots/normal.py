"""`normal` plays what looks best, without looking ahead."""

from random import Random

from game_core.game import Move
from game_core.nefertiti.bots.evaluation.judge import Judge, Rated
from game_core.nefertiti.state import State

WHIM = 1.0  # Points by which it may misjudge a move, so that it is not predictable.


def choose(state: State, rng: Random) -> Move:
    return best(options(Judge(state), state), rng, WHIM)


def options(judge: Judge, state: State) -> Rated:
    """The hires that are worth their seal or, if there are none, the other moves."""
    return [(worth, move) for worth, move in judge.hires(state) if worth > 0] or judge.moves(state)


def best(rated: Rated, rng: Random, whim: float) -> Move:
    blurred = [worth + whim * rng.random() for worth, _ in rated]
    return rated[blurred.index(max(blurred))][1]
