"""Markets close, switch stalls and open, until Akhenaten arrives."""

from game_core.nefertiti.events import (
    AkhenatenArrived,
    Closed,
    Ended,
    Event,
    Opened,
    Outcome,
    Switched,
    TradeDried,
    TurnBegan,
)
from game_core.nefertiti.pieces import AKHENATEN, SLOTS
from game_core.nefertiti.scoring import leaders, scores
from game_core.nefertiti.stalls import Cause
from game_core.nefertiti.state import Closing, Market, Phase, State

IDLE_LIMIT = 8


def close_market(state: State, market: Market, cause: Cause) -> Outcome:
    """The highest bid is settled first; of equal bids, the earlier one."""
    queue = tuple(sorted(market.servants, key=lambda servant: -servant.space.bid))
    state = state._replace(
        phase=Phase.SETTLE,
        placements=0,
        markets=state.markets_with(market._replace(is_open=False, servants=queue)),
        idle=state.idle + 1,
        closing=Closing(market.name, cause, queue, 0),
    )
    return state, (Closed(state.turn, market.name, cause, queue),)


def finish_closing(state: State, market: Market) -> Outcome:
    """The settled market switches stalls and waits, and the one that was waiting opens."""
    side = "right" if market.stall.side == "left" else "left"
    markets = state.markets_with(market._replace(stall=state.edition.stalls[market.name][side]))
    opening, turn = state.waiting, (state.turn + 1) % len(state.players)
    state = state._replace(
        phase=Phase.TURN,
        turn=turn,
        placements=1,
        markets=markets,
        waiting=opening and market.name,
        closing=None,
    )
    events: tuple[Event, ...] = (Switched(market.name, side),)
    if opening and state.idle >= IDLE_LIMIT:
        state = state._replace(waiting=None)
        events += (TradeDried(opening, state.idle),)
    elif opening:
        state, opened = open_market(state, state.market(opening))
        events += opened
    elif not any(market.is_open for market in markets):
        winners = leaders(state.players, scores(state))
        return state._replace(phase=Phase.OVER, placements=0), (*events, Ended(winners))
    return state, (*events, TurnBegan(turn))


def open_market(state: State, market: Market) -> Outcome:
    """Leftover gifts move up, the deck fills the rest, and the top gift gets a seal."""
    leftover = tuple(filter(None, market.gifts))
    drawn = state.deck[: SLOTS - len(leftover)]
    if AKHENATEN in drawn:
        drawn = drawn[: drawn.index(AKHENATEN)]
        market = market._replace(gifts=(leftover + drawn + (None,) * SLOTS)[:SLOTS])
        deck = state.deck[len(drawn) + 1 :]
        state = state._replace(markets=state.markets_with(market), deck=deck, waiting=None)
        return state, (AkhenatenArrived(market.name),)
    gifts = leftover + drawn
    new_seal = not market.sealed and state.supply > 0
    market = market._replace(is_open=True, gifts=gifts, sealed=market.sealed or new_seal)
    state = state._replace(
        markets=state.markets_with(market),
        supply=state.supply - new_seal,
        deck=state.deck[len(drawn) :],
    )
    return state, (Opened(market.name, gifts, len(drawn), market.sealed, new_seal),)
