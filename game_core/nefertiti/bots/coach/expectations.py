"""What becomes of a bid among players who play well. It is learned from their games."""

from math import exp
from random import Random
from typing import NamedTuple

from game_core.nefertiti.bots.evaluation.features import DEBEN_A_STEP, Features
from game_core.nefertiti.bots.evaluation.prospects import after_roll
from game_core.nefertiti.bots.evaluation.weights import network
from game_core.nefertiti.bots.search import Search
from game_core.nefertiti.events import Event, Forfeited, GiftTaken, Received
from game_core.nefertiti.moves import Place
from game_core.nefertiti.rules import play
from game_core.nefertiti.state import Phase, State


class Expectation(NamedTuple):
    holds: float  # The chance of being the highest bid at the closing
    gift: float  # The chance of buying one
    forfeit: float  # The chance of being the highest bid, and too high to pay
    deben: float  # What is taken from the reserve, if it comes to that

    @classmethod
    def of(cls, is_highest: bool, events: tuple[Event, ...]) -> "Expectation":
        """What did become of a bid, by the events of its settlement."""
        gift = any(isinstance(event, GiftTaken) for event in events)
        deben = events[0].deben if isinstance(events[0], Received) else 0
        return cls(is_highest, gift, isinstance(events[0], Forfeited), deben)

    @property
    def money(self) -> float:
        """The chance of taking money, which only a lower bid can."""
        return max(min(1 - self.holds, 1 - self.gift - self.forfeit), 0)


def expect(state: State, bid: Place) -> Expectation:
    """For the servant that `bid` has put into a market, which may be closing."""
    if state.phase is Phase.ROLL:
        ways = [(chance, expect(then, bid)) for chance, then in after_roll(state)]
        holds, gift, forfeit = (sum(chance * way[n] for chance, way in ways) for n in range(3))
        money = sum(chance * way.money for chance, way in ways)
        deben = sum(chance * way.money * way.deben for chance, way in ways)
        return Expectation(holds, gift, forfeit, deben / money if money else 0)
    return _settled(state, bid) if state.closing else _estimated(state, bid)


def _settled(state: State, bid: Place) -> Expectation:
    """Each player chooses what looks best to them."""
    while closing := state.closing:
        seat, space = closing.servants[closing.settled]
        state, events = play(state, Search(state, Random(0)).moves[0])
        if bid == Place(seat, closing.market, space.position):
            return Expectation.of(not closing.settled, events)
    raise LookupError("No such servant is being settled.")


def _estimated(state: State, bid: Place) -> Expectation:
    _, seats = Features().of(state)
    *odds, deben = network("outcomes", seats[bid.seat].bids[bid])
    holds, gift, forfeit = (1 / (1 + exp(-each)) for each in odds)
    market = state.market(bid.market)
    space = market.stall.spaces[bid.space]
    # What the rules settle is not left to an estimate.
    if space != max(market.servants, key=lambda servant: servant.space.bid).space:
        holds = 0
    elif all(other.bid <= space.bid for other in market.stall.spaces.values()):
        holds = 1
    gift *= any(market.gifts)
    return Expectation(holds, gift, min(forfeit, holds), max(deben * DEBEN_A_STEP, 0))
