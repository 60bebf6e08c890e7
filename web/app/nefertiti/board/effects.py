"""Cause and effect, seen and heard: what flies where after a move."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.nefertiti import KIND_OF
from web.app.browser.dom import motion
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.turn import targets
from web.app.nefertiti.turn.targets import Target
from web.app.table.preferences import sound
from web.app.table.preferences.sound import Cue

SILVER_A_GOLD = 2
MOST_PIECES = 6
FLIGHTS_APART = 130  # milliseconds
# The weightiest event of a move gives its sound.
CUES = {
    rules.AkhenatenArrived: Cue.GONG,
    rules.Rolled: Cue.DICE,
    rules.Closed: Cue.GONG,
    rules.GiftTaken: Cue.GIFT,
    rules.Hired: Cue.GIFT,
    rules.Received: Cue.COINS,
    rules.Placed: Cue.SERVANT,
}


class Flight(NamedTuple):
    piece: str
    source: Target
    goal: Target
    copies: int = 1


def show(root: Node, events: Sequence[rules.Event]) -> None:
    kinds = set(map(type, events))
    if cue := next((cue for kind, cue in CUES.items() if kind in kinds), None):
        sound.play(cue)
    flights = (flight for event in events for flight in _flights(event))
    for number, (piece, source, goal, copies) in enumerate(flights):
        start, end = (root.find("target", targets.to_text(each)) for each in (source, goal))
        motion.fly(symbols.of(piece), start, end, copies, number * FLIGHTS_APART)


def _flights(event: rules.Event) -> Iterator[Flight]:
    match event:
        case rules.Placed(seat, market, space):
            yield Flight(f"servant-{seat}", ("player", seat), ("space", market, *space.position))
        case rules.Returned(seat, market):
            yield Flight(f"servant-{seat}", ("condition", market), ("player", seat))
        case rules.Received(seat, market, deben):
            yield from _coins(deben, ("reserve", market), ("deben", seat))
        case rules.Paid(seat, market, deben):
            yield from _coins(deben, ("deben", seat), ("reserve", market))
        case rules.GiftTaken(seat, market, slot, card, sealed):
            yield Flight(card, ("gift", market, slot), _holding(seat, card))
            if sealed:
                yield Flight("seal", ("gift", market, slot), ("seals", seat))
        case rules.Hired(seat, move):
            yield Flight("seal", ("seals", seat), ("seals",))
            yield Flight(move.character, ("character", move.character), ("player", seat))
        case rules.Scored(seat, points):
            yield Flight("points", ("player", seat), ("score", seat), min(points, MOST_PIECES))
        case rules.Discarded(seat, card) | rules.Forfeited(seat, _, _, str(card)):
            yield Flight(card, _holding(seat, card), ("kind", KIND_OF[card]))
        case rules.Swapped(seat, give, opponent, take):
            yield Flight(give, _holding(seat, give), _holding(opponent, give))
            yield Flight(take, _holding(opponent, take), _holding(seat, take))
        case rules.Opened(market, gifts, drawn, _, new_seal):
            for slot in range(len(gifts) - drawn, len(gifts)):
                yield Flight("deck", ("deck",), ("gift", market, slot))
            if new_seal:
                yield Flight("seal", ("seals",), ("gift", market, 0))


def _holding(seat: int, card: str) -> Target:
    return ("holding", seat, KIND_OF[card])


def _coins(deben: int, source: Target, goal: Target) -> Iterator[Flight]:
    gold, silver = divmod(deben, SILVER_A_GOLD)
    if gold:
        yield Flight("gold", source, goal, min(gold, MOST_PIECES))
    if silver:
        yield Flight("silver", source, goal)
