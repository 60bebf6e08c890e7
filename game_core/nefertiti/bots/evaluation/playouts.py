"""Plays a move out for a round, to see where it leads."""

from collections.abc import Iterable
from random import Random

from game_core.game import Move
from game_core.nefertiti.bots.evaluation.judge import COMMITTED, Judge
from game_core.nefertiti.bots.evaluation.prices import Prices, lead
from game_core.nefertiti.bots.normal import best
from game_core.nefertiti.rules import legal_moves, play
from game_core.nefertiti.scoring import scores
from game_core.nefertiti.setup import shuffled
from game_core.nefertiti.state import Phase, State

WHIM = 1.5  # How unpredictable everybody is taken to be, in points.


def try_out(judge: Judge, state: State, moves: Iterable[Move], rng: Random) -> list[float]:
    """The lead that each move brings with a fresh deck and fresh dice.

    All meet the same luck, so that they differ by their merit alone.
    """
    world, luck = state._replace(deck=shuffled(state.deck, rng)), rng.getrandbits(32)
    return [_trial(judge, world, move, Random(luck)) for move in moves]


def _trial(judge: Judge, state: State, move: Move, rng: Random) -> float:
    """The mover's lead once their turn has come round again."""
    seat = move.seat
    state, _ = play(state, move)
    while state.phase is not Phase.OVER:
        # The last two markets are played to the end.
        if state.waiting and state.phase is Phase.TURN and state.turn == seat:
            return lead(prospects(judge, state), seat)
        if state.phase is Phase.ROLL:
            move = rng.choice(legal_moves(state))
        else:
            move = best(judge.moves(state), rng, WHIM)
        state, _ = play(state, move)
    return lead([score.total for score in scores(state)], seat)


def prospects(judge: Judge, state: State) -> list[float]:
    """What each seat has, and what its standing bids will probably bring."""
    prices, worths = judge.prices, Prices(state).gifts()
    for seat, player in enumerate(state.players):
        worths[seat] += player.points + prices.money(player.deben) + prices.seal * player.seals
    purses = [judge.purse(state, seat) for seat in prices.seats]
    for market in state.markets:
        for index, (seat, space) in enumerate(market.servants):
            deben, free = purses[seat]
            free = min(free + round(COMMITTED * space.bid), deben)
            worths[seat] += judge.prospect(market, index, deben, free)
    return worths
