"""A closed market's servants are settled one by one, from the highest bid down."""

from functools import cache
from itertools import combinations

from game_core.errors import IllegalMove
from game_core.game import Move
from game_core.nefertiti.events import (
    Event,
    Forfeited,
    GiftTaken,
    Income,
    Outcome,
    Paid,
    Received,
    Returned,
)
from game_core.nefertiti.markets import finish_closing
from game_core.nefertiti.moves import Buy, Forfeit, TakeMoney
from game_core.nefertiti.reasons import Rule
from game_core.nefertiti.stalls import Space
from game_core.nefertiti.state import Closing, Market, Player, State

# What a bid buys, as unsealed gifts: without the sealed gift, and along with it.
LOWER_SHARE = (1, 0)
HIGHEST_SHARE = {"red": (1, 0), None: (2, 0), "purple": (3, 1)}
HIGHEST_RULE = {"red": Rule.RED_CHOICE, None: Rule.PLAIN_CHOICE, "purple": Rule.PURPLE_CHOICE}


def choices(state: State) -> list[Move]:
    """What the owner of the next servant may do."""
    market, seat, space, highest = _next_up(state)
    player = state.players[seat]
    buys = _buys(market, seat, space, highest) if player.deben >= space.bid else ()
    if not highest:
        return [*buys, TakeMoney(seat)]
    return [*buys] or [Forfeit(seat, card) for card in dict.fromkeys(player.gifts or (None,))]


def buy(state: State, move: Buy) -> Outcome:
    market, seat, space, highest = _next_up(state)
    player, slots = state.players[seat], tuple(sorted(move.slots))
    if player.deben < space.bid:
        raise IllegalMove(Rule.CANNOT_PAY, bid=space.bid)
    taken = [
        GiftTaken(seat, market.name, slot, card, market.sealed and slot == 0)
        for slot, card in enumerate(market.gifts)
        if card and slot in slots
    ]
    if len(taken) < len(set(slots)):
        raise IllegalMove(Rule.NO_GIFT_THERE)
    if slots not in [option.slots for option in _buys(market, seat, space, highest)]:
        raise IllegalMove(HIGHEST_RULE[space.colour] if highest else Rule.ONE_GIFT)
    seals = player.seals + (market.sealed and 0 in slots)
    player = player.gaining(*[gift.card for gift in taken])._replace(seals=seals)
    events: tuple[Event, ...] = (Paid(seat, market.name, space.bid), *taken)
    idle = 0 if taken else state.idle
    return _settled(state, player, market.without(*slots), -space.bid, events, idle)


def take_money(state: State, move: TakeMoney) -> Outcome:
    market, seat, _, highest = _next_up(state)
    if highest:
        raise IllegalMove(Rule.HIGHEST_NO_MONEY)
    received = Received(seat, market.name, market.half, Income.LOWER_BID)
    return _settled(state, state.players[seat], market, received.deben, (received,), state.idle)


def forfeit(state: State, move: Forfeit) -> Outcome:
    market, seat, space, highest = _next_up(state)
    player = state.players[seat]
    if not highest:
        raise IllegalMove(Rule.ONLY_HIGHEST_FORFEITS)
    if player.deben >= space.bid:
        raise IllegalMove(Rule.HIGHEST_MUST_PAY)
    if move.card not in (player.gifts or (None,)):
        raise IllegalMove(Rule.MUST_FORFEIT)
    if move.card:
        player = player.losing(move.card)
    forfeited = Forfeited(seat, market.name, space.bid, move.card)
    return _settled(state, player, market, 0, (forfeited,), state.idle)


def _next_up(state: State) -> tuple[Market, int, Space, bool]:
    """The closing market, its next servant's owner and space, and whether that bid is highest."""
    assert state.closing, "only a closing has servants to settle"
    market = state.market(state.closing.market)
    seat, space = market.servants[0]
    return market, seat, space, state.closing.settled == 0


def _buys(market: Market, seat: int, space: Space, highest: bool) -> tuple[Buy, ...]:
    share = HIGHEST_SHARE[space.colour] if highest else LOWER_SHARE
    options = _options(seat, tuple(market.unsealed), market.sealed, share)
    # With no gift left, the highest bid is paid for nothing.
    return options or ((Buy(seat, ()),) if highest else ())


@cache
def _options(
    seat: int, unsealed: tuple[int, ...], sealed: bool, share: tuple[int, int]
) -> tuple[Buy, ...]:
    """The whole of an option, or as many unsealed gifts as are left of it."""
    alone, along = (min(number, len(unsealed)) for number in share)
    with_seal = [(0, *slots) for slots in combinations(unsealed, along)] if sealed else []
    without = list(combinations(unsealed, alone)) if unsealed else []
    return tuple(Buy(seat, slots) for slots in with_seal + without)


def _settled(
    state: State, player: Player, market: Market, gain: int, events: tuple[Event, ...], idle: int
) -> Outcome:
    """Move `gain` deben from the reserve to the player, and send their servant home."""
    assert state.closing, "only a closing has servants to settle"
    name, cause, queue, settled = state.closing
    seat, space = queue[settled]
    deben, seals, in_hand, points, held = player
    _, stall, is_open, reserve, gifts, sealed, servants = market
    market = Market(name, stall, is_open, reserve - gain, gifts, sealed, servants[1:])
    state = state._replace(
        players=state.players_with(seat, Player(deben + gain, seals, in_hand + 1, points, held)),
        markets=state.markets_with(market),
        idle=idle,
        closing=Closing(name, cause, queue, settled + 1),
    )
    events += (Returned(seat, name, space),)
    if market.servants:
        return state, events
    state, finished = finish_closing(state, market)
    return state, events + finished
