"""`hard` searches until its time is up."""

from collections.abc import Callable
from random import Random

from game_core.game import Move
from game_core.nefertiti.bots.search import Search, time_budget
from game_core.nefertiti.state import State


def choose(state: State, rng: Random, seconds: float, clock: Callable[[], float]) -> Move:
    budget, search = time_budget(seconds, clock), Search(state, rng)
    for _done in search.run(budget):
        pass
    return search.moves[0]
