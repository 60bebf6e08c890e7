"""The seven characters. Each can be hired only where it has an effect."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from game_core.errors import IllegalMove
from game_core.nefertiti.bidding import named_market
from game_core.nefertiti.edition import Character
from game_core.nefertiti.events import (
    Discarded,
    GiftTaken,
    Hired,
    Income,
    Outcome,
    Received,
    Scored,
    Swapped,
)
from game_core.nefertiti.moves import (
    Hire,
    HireForeman,
    HireMerchant,
    HireRoyalServant,
    HireScribe,
    HireThief,
    HireTreasurer,
    HireVizier,
)
from game_core.nefertiti.pieces import KIND_OF, KINDS
from game_core.nefertiti.reasons import Rule
from game_core.nefertiti.scoring import gifts_of, rates
from game_core.nefertiti.state import Phase, State

FOREMAN_PLACES = 2

# There can be a hundred swaps on offer, so each is built only once.
_swap = cache(HireMerchant)


def hires(state: State) -> Iterator[Hire]:
    """Every way to use a character on offer, for a player who has a seal."""
    seat = state.turn
    player = state.players[seat]
    others = [(other, rival) for other, rival in enumerate(state.players) if other != seat]
    for name, strength in dict.fromkeys(state.characters):
        match name:
            case "scribe":
                yield from [HireScribe(seat, strength, kind) for kind in player.kinds]
            case "vizier" if player.gifts:
                yield HireVizier(seat, strength)
            case "treasurer":
                yield from [
                    HireTreasurer(seat, market.name) for market in state.markets if market.reserve
                ]
            case "foreman" if player.servants >= FOREMAN_PLACES:
                yield HireForeman(seat)
            case "thief":
                yield from [
                    HireThief(seat, market.name, slot)
                    for market in state.markets
                    if market.is_open
                    for slot in market.unsealed
                ]
            case "merchant":
                yield from [
                    _swap(seat, give, other, take)
                    for give in dict.fromkeys(player.gifts)
                    for other, rival in others
                    for take in dict.fromkeys(rival.gifts)
                    if KIND_OF[give] != KIND_OF[take]
                ]
            case "royal_servant":
                held = {KIND_OF[card] for _, rival in others for card in rival.gifts}
                yield from [HireRoyalServant(seat, kind) for kind in KINDS if kind in held]


def hire(state: State, move: Hire) -> Outcome:
    """The seal returns to the supply, and the character leaves the game."""
    player = state.players[move.seat]
    strength = move.strength if isinstance(move, HireScribe | HireVizier) else 0
    if state.phase is not Phase.TURN:
        raise IllegalMove(Rule.ONE_HIRE)
    if not player.seals:
        raise IllegalMove(Rule.NO_SEAL)
    if (card := Character(move.character, strength)) not in state.characters:
        raise IllegalMove(Rule.NOT_ON_OFFER)
    index = state.characters.index(card)
    state = state._replace(
        phase=Phase.PLACE,
        players=state.players_with(move.seat, player._replace(seals=player.seals - 1)),
        characters=state.characters[:index] + state.characters[index + 1 :],
        supply=state.supply + 1,
    )
    state, events = EFFECTS[type(move)](state, move)
    return state, (Hired(move.seat, move), *events)


def _scribe(state: State, move: HireScribe) -> Outcome:
    player = state.players[move.seat]
    if not (cards := player.cards_of(move.kind)):
        raise IllegalMove(Rule.SCRIBE_NEEDS_GIFTS)
    points = gifts_of(player, move.kind) * (rates(state)[move.kind].each + move.strength)
    player = player.losing(*cards)._replace(points=player.points + points)
    discards = [Discarded(move.seat, card) for card in cards]
    players = state.players_with(move.seat, player)
    return state._replace(players=players), (Scored(move.seat, points), *discards)


def _vizier(state: State, move: HireVizier) -> Outcome:
    player = state.players[move.seat]
    if not player.gifts:
        raise IllegalMove(Rule.VIZIER_NEEDS_GIFTS)
    points = move.strength * len(player.kinds)
    players = state.players_with(move.seat, player._replace(points=player.points + points))
    return state._replace(players=players), (Scored(move.seat, points),)


def _treasurer(state: State, move: HireTreasurer) -> Outcome:
    player, market = state.players[move.seat], named_market(state, move.market)
    if not market.reserve:
        raise IllegalMove(Rule.RESERVE_EMPTY)
    state = state._replace(
        players=state.players_with(move.seat, player._replace(deben=player.deben + market.half)),
        markets=state.markets_with(market._replace(reserve=market.reserve - market.half)),
    )
    return state, (Received(move.seat, market.name, market.half, Income.TREASURER),)


def _foreman(state: State, move: HireForeman) -> Outcome:
    if state.players[move.seat].servants < FOREMAN_PLACES:
        raise IllegalMove(Rule.FOREMAN_NEEDS_TWO)
    return state._replace(placements=FOREMAN_PLACES), ()


def _thief(state: State, move: HireThief) -> Outcome:
    market = named_market(state, move.market)
    card = market.gifts[move.slot] if market.is_open and move.slot in market.unsealed else None
    if card is None:
        raise IllegalMove(Rule.THIEF_UNSEALED)
    state = state._replace(
        players=state.players_with(move.seat, state.players[move.seat].gaining(card)),
        markets=state.markets_with(market.without(move.slot)),
    )
    return state, (GiftTaken(move.seat, market.name, move.slot, card, sealed=False),)


def _merchant(state: State, move: HireMerchant) -> Outcome:
    seat, give, opponent, take = move.seat, move.give, move.opponent, move.take
    players = list(state.players)
    if opponent == seat or opponent not in range(len(players)):
        raise IllegalMove(Rule.MERCHANT_OPPONENT)
    if give not in players[seat].gifts or take not in players[opponent].gifts:
        raise IllegalMove(Rule.MERCHANT_CARDS)
    if KIND_OF[give] == KIND_OF[take]:
        raise IllegalMove(Rule.MERCHANT_KINDS)
    players[seat] = players[seat].losing(give).gaining(take)
    players[opponent] = players[opponent].losing(take).gaining(give)
    return state._replace(players=tuple(players)), (Swapped(seat, give, opponent, take),)


def _royal_servant(state: State, move: HireRoyalServant) -> Outcome:
    players = list(state.players)
    discards = tuple(
        Discarded(seat, cards[0])
        for seat, player in enumerate(players)
        if seat != move.seat and (cards := player.cards_of(move.kind))
    )
    if not discards:
        raise IllegalMove(Rule.NO_OTHER_HOLDER)
    for seat, card in discards:
        players[seat] = players[seat].losing(card)
    return state._replace(players=tuple(players)), discards


EFFECTS: dict[type[Hire], Callable[[State, Any], Outcome]] = {
    HireScribe: _scribe,
    HireVizier: _vizier,
    HireTreasurer: _treasurer,
    HireForeman: _foreman,
    HireThief: _thief,
    HireMerchant: _merchant,
    HireRoyalServant: _royal_servant,
}
