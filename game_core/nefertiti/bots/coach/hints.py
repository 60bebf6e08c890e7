"""The move that the search likes best, and why."""

from random import Random

from game_core.errors import IllegalMove, MoveProblem
from game_core.game import Move
from game_core.nefertiti.bots.coach.explanations import Explained, explain
from game_core.nefertiti.bots.coach.work import Work
from game_core.nefertiti.bots.search import Budget, Search
from game_core.nefertiti.reasons import Rule
from game_core.nefertiti.state import Phase
from game_core.nefertiti.views import View, imagine

PLAYOUTS = 72
USUAL_SPACES = 30  # Where more are open, each playout takes longer, so there are fewer.


def find_hint(seen: View, budget: Budget | None = None) -> Work[Explained]:
    """Without a `budget`, the same view always gives the same hint.

    Raises `IllegalMove` when there is nothing to decide: with a roll due, and after the end.
    """
    if seen.phase in (Phase.ROLL, Phase.OVER):
        raise IllegalMove(Rule.ROLL_DUE if seen.phase is Phase.ROLL else MoveProblem.GAME_OVER)
    return explain(seen, (yield from ranked_moves(seen, budget))[0])


def ranked_moves(seen: View, budget: Budget | None = None) -> Work[list[Move]]:
    search, playouts = Search(imagine(seen), Random(0)), affordable(PLAYOUTS, seen)
    yield from search.run(budget or (lambda done: done / playouts))
    return search.moves


def affordable(playouts: int, seen: View) -> int:
    spaces = sum(len(market.stall.spaces) for market in seen.markets if market.is_open)
    return playouts * USUAL_SPACES // max(spaces, USUAL_SPACES)
