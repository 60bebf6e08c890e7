"""What each move is worth to a person, in points of lead: the ground of hints and reviews.

It is the judgement of `normal`, with a closer look at what `normal` only guesses: naming a
market, a bid that cannot be paid, and the last settlement of the game.
"""

from game_core.game import Move
from game_core.nefertiti.bots.coach.expectations import expect, settle
from game_core.nefertiti.bots.evaluation.judge import Judge, Rated
from game_core.nefertiti.bots.evaluation.playouts import prospects
from game_core.nefertiti.bots.evaluation.prices import lead
from game_core.nefertiti.moves import Close, Place
from game_core.nefertiti.pieces import GIFTS_ON, KIND_OF
from game_core.nefertiti.rules import play
from game_core.nefertiti.scoring import scores
from game_core.nefertiti.stalls import Servant
from game_core.nefertiti.state import State


def rated_moves(judge: Judge, state: State) -> Rated:
    """The legal moves other than hires, the best first."""
    rated = [(_worth(judge, state, move, glance), move) for glance, move in judge.moves(state)]
    return sorted(rated, key=lambda option: -option[0])


def rated_hires(judge: Judge, state: State) -> Rated:
    """The legal hires, the best first. Keeping the seal is worth 0."""
    return sorted(judge.hires(state), key=lambda option: -option[0])


def _worth(judge: Judge, state: State, move: Move, glance: float) -> float:
    if isinstance(move, Close):
        after = expect(judge, state, move).after._replace(waiting=state.waiting)
        return lead(prospects(judge, after), move.seat)
    if isinstance(move, Place) and _counts_on_a_default(state, move):
        return min(glance, _as_it_stands(judge, state, move))
    if not any(market.is_open for market in state.markets):
        state, _ = play(state, move)
        *_, end = state, *(after for _, _, after in settle(judge, state))
        return lead([score.total for score in scores(end)], move.seat)
    return glance


def _counts_on_a_default(state: State, move: Place) -> bool:
    """`normal` expects its lower bids to share in a highest one that it cannot pay itself."""
    market = state.market(move.market)
    if all(servant.seat != move.seat for servant in market.servants):
        return False
    servants = (*market.servants, Servant(move.seat, market.stall.spaces[move.space]))
    top = max(servants, key=lambda servant: servant.space.bid)
    return top.seat == move.seat and top.space.bid > state.players[move.seat].deben


def _as_it_stands(judge: Judge, state: State, move: Place) -> float:
    """What the placement adds if nobody else comes to its market."""
    prices, seat, market = judge.prices, move.seat, state.market(move.market)
    seen, (deben, free) = expect(judge, state, move), judge.purse(state, seat)
    worth = sum(prices.gain(seat, card) for card in seen.goods.cards)
    worth += prices.money(free + seen.after.players[seat].deben - deben) - prices.money(free)
    for card in seen.forfeit.cards if seen.forfeit else ():
        worth += prices.shift(seat, KIND_OF[card], {seat: -GIFTS_ON[card]})
    own = (index for index, servant in enumerate(market.servants) if servant.seat == seat)
    return worth - sum(judge.prospect(market, index, deben, free) for index in own)
