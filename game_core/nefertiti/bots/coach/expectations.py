"""What a player's servants bring if their market is settled as it stands."""

from collections.abc import Iterator
from typing import NamedTuple

from game_core.nefertiti.bots.evaluation.judge import Judge
from game_core.nefertiti.bots.evaluation.outbidding import fates
from game_core.nefertiti.events import Event, Forfeited, GiftTaken, Paid, Received
from game_core.nefertiti.markets import close_market
from game_core.nefertiti.moves import Close, Place
from game_core.nefertiti.remarks import Goods
from game_core.nefertiti.rules import play
from game_core.nefertiti.stalls import Cause, Servant
from game_core.nefertiti.state import State
from game_core.nefertiti.views import View, imagine

LIKELY = 0.5


class Expectation(NamedTuple):
    """The mover gets `goods` for a `price`, if everybody chooses what looks best to them.

    After a closing these are for all their servants there, or else for the one just placed.
    """

    closes: bool  # Whether the move itself closes the market
    top: Servant
    holds: bool  # Whether the top bid is likely to stay the highest
    purse: int  # The mover's deben when the settlement begins
    goods: Goods
    price: int
    forfeit: Goods | None  # What the mover gives up, if theirs is a highest bid that is too high
    after: State


def expectation(seen: View, move: Place | Close) -> Expectation:
    state = imagine(seen)
    return expect(Judge(state), state, move)


def expect(judge: Judge, state: State, move: Place | Close) -> Expectation:
    # No market is to open afterwards: its cards would be a guess.
    state, _ = play(state._replace(waiting=None), move)
    market, purse = state.market(move.market), state.players[move.seat].deben
    top = max(market.servants, key=lambda servant: servant.space.bid)
    holds = closes = bool(state.closing)
    if not closes:
        outlook = fates(market.stall, market.servants, market.servants.index(top), gifts=0)
        holds = sum(fate.chance for fate in outlook if fate.highest) >= LIKELY
        state, _ = close_market(state, market, Cause.NAMED)

    steps, own = list(settle(judge, state)), list[Event]()
    for (seat, space), events, _after in steps:
        if seat == move.seat:
            counts = closes or move == Place(seat, move.market, space.position)
            own += [event for event in events if counts or isinstance(event, Forfeited)]
    cards = tuple(event.card for event in own if isinstance(event, GiftTaken))
    goods = Goods(cards, sum(event.deben for event in own if isinstance(event, Received)))
    price = sum(event.deben for event in own if isinstance(event, Paid))
    lost = (Goods((e.card,) if e.card else ()) for e in own if isinstance(e, Forfeited))
    return Expectation(closes, top, holds, purse, goods, price, next(lost, None), steps[-1][2])


def settle(judge: Judge, state: State) -> Iterator[tuple[Servant, tuple[Event, ...], State]]:
    """Each servant still to be settled, what its owner's likeliest choice brings, and the state."""
    while closing := state.closing:
        _, choice = max(judge.moves(state), key=lambda option: option[0])
        state, events = play(state, choice)
        yield closing.servants[closing.settled], events, state
