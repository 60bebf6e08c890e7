"""`hard` tries its most promising moves out, each time with another deck and other dice."""

from collections.abc import Callable
from random import Random

from game_core.game import Move
from game_core.nefertiti.bots.appraisal import Appraisal, lead
from game_core.nefertiti.bots.judge import COMMITTED, Judge
from game_core.nefertiti.bots.normal import best, options
from game_core.nefertiti.rules import legal_moves, play
from game_core.nefertiti.scoring import scores
from game_core.nefertiti.setup import shuffled
from game_core.nefertiti.state import Phase, State

CANDIDATES = 8
WHIM = 1.5  # How unpredictable everybody is taken to be, in points.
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
            # All meet the same luck, so that they differ by their merit alone.
            world, luck = state._replace(deck=shuffled(state.deck, rng)), rng.getrandbits(32)
            for move in candidates:
                totals[move] += _trial(judge, world, move, Random(luck))
            trials += 1
        candidates.sort(key=lambda move: -merit[move] - totals[move] / max(trials, 1))
        del candidates[max(len(candidates) // 2, 2) :]
    return candidates[0]


def _trial(judge: Judge, state: State, move: Move, rng: Random) -> float:
    """The mover's lead once their turn has come round again."""
    seat = move.seat
    state, _ = play(state, move)
    while state.phase is not Phase.OVER:
        # The last two markets are played to the end.
        if state.waiting and state.phase is Phase.TURN and state.turn == seat:
            return lead(_prospects(judge, state), seat)
        if state.phase is Phase.ROLL:
            move = rng.choice(legal_moves(state))
        else:
            move = best(judge.moves(state), rng, WHIM)
        state, _ = play(state, move)
    return lead([score.total for score in scores(state)], seat)


def _prospects(judge: Judge, state: State) -> list[float]:
    """What each seat has, and what its standing bids will probably bring."""
    prices, worths = judge.prices, Appraisal(state).gifts()
    for seat, player in enumerate(state.players):
        worths[seat] += player.points + prices.money(player.deben) + prices.seal * player.seals
    purses = [judge.purse(state, seat) for seat in prices.seats]
    for market in state.markets:
        for index, (seat, space) in enumerate(market.servants):
            deben, free = purses[seat]
            free = min(free + round(COMMITTED * space.bid), deben)
            worths[seat] += judge.prospect(market, index, deben, free)
    return worths
