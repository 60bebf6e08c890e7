"""Nefertiti's computer players. They get a view, so they know no more than a person does."""

from collections.abc import Callable
from random import Random
from time import perf_counter

from game_core.errors import IllegalMove, MoveProblem
from game_core.game import LEVELS, Move
from game_core.nefertiti.bots import easy, hard, normal
from game_core.nefertiti.bots.coach import Advice, find_hint, finish
from game_core.nefertiti.remarks import Remark
from game_core.nefertiti.state import Phase
from game_core.nefertiti.views import View, imagine, roll
from game_core.plain import Field

__all__ = ["LEVELS", "Advice", "hint", "suggest"]


def suggest(
    view: View,
    level: str,
    rng: Random,
    *,
    seconds: float = 1.5,
    clock: Callable[[], float] = perf_counter,
) -> Move:
    """A move for the seat to act, or the roll that is due. Raises `IllegalMove` after the end.

    Only `hard` reads the `clock`, to think for about so many `seconds`.
    """
    Field(level, "level").choice(LEVELS)
    if view.phase is Phase.OVER:
        raise IllegalMove(MoveProblem.GAME_OVER)
    if view.phase is Phase.ROLL:
        return roll(view, rng)
    state = imagine(view)
    if level == "hard":
        return hard.choose(state, rng, seconds, clock)
    return easy.choose(state, rng) if level == "easy" else normal.choose(state, rng)


def hint(view: View) -> tuple[Move, Remark]:
    """The move that looks best, and an `Advice` with its values.

    Raises `IllegalMove` when there is nothing to decide: with a roll due, and after the end.
    """
    found = finish(find_hint(view))
    return found.move, found.why
