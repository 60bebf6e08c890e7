"""`hard` tries its most promising moves out, each time with another deck and other dice."""

from collections.abc import Callable
from random import Random

from game_core.game import Move
from game_core.nefertiti.bots.evaluation.judge import Judge
from game_core.nefertiti.bots.evaluation.playouts import try_out
from game_core.nefertiti.bots.normal import options
from game_core.nefertiti.state import State

CANDIDATES = 8
TRUST = 0.3  # The weight of the first glance, beside the trials.
STAGES = 3  # After each, the worse half of the candidates is dropped.


def choose(state: State, rng: Random, seconds: float, clock: Callable[[], float]) -> Move:
    began, judge = clock(), Judge(state)
    rated = sorted(options(judge, state), key=lambda option: -option[0])[:CANDIDATES]
    merit = {move: TRUST * glance for glance, move in rated}
    totals = dict.fromkeys(merit, 0.0)
    candidates, trials = list(merit), 0
    for stage in range(1, STAGES + 1):
        while len(candidates) > 1 and clock() - began < seconds * stage / STAGES:
            for move, lead in zip(candidates, try_out(judge, state, candidates, rng), strict=True):
                totals[move] += lead
            trials += 1
        candidates.sort(key=lambda move: -merit[move] - totals[move] / max(trials, 1))
        del candidates[max(len(candidates) // 2, 2) :]
    return candidates[0]
