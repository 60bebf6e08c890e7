"""Why a rival's move changed a player's score."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.nefertiti import KIND_OF, KINDS, Holding
from web.app.nefertiti.text import terms
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.shell.i18n import _

# Without one of these, a move leaves the scores of all other players alone.
GIFTS_MOVE = (rules.GiftTaken, rules.Discarded, rules.Swapped, rules.Forfeited)


class ScoreChange(NamedTuple):
    why: str
    points: int


def of(match: NefertitiMatch, index: int, seat: int) -> Iterator[ScoreChange]:
    """What the move of this index, which a rival made, did to the score of `seat`. It adds up."""
    move, events = match.history()[index]
    if not any(isinstance(event, GIFTS_MOVE) for event in events):
        return
    before, after = match.view(after=index), match.view(after=index + 1)
    taken, how = _taken(events, seat, match.names[move.seat])
    points = 0
    for kind, old, new in zip(KINDS, before.rates, after.rates, strict=True):
        was, now = _held(before, seat, kind), _held(after, seat, kind)
        if kind in taken:
            points += now.points - was.points
        elif now.points != was.points:
            (rival,) = set(old.holders) ^ set(new.holders)
            why = _rate(match.names[rival], rival in new.holders, was, now)
            yield ScoreChange(why, now.points - was.points)
    if taken:
        yield ScoreChange(how, points)


def _held(view: rules.View, seat: int, kind: str) -> Holding:
    holdings = view.players[seat].score.holdings
    return next((held for held in holdings if held.kind == kind), Holding(kind, 0, 0))


def _taken(events: Sequence[rules.Event], seat: int, name: str) -> tuple[set[str], str]:
    """The kinds in which a rival's character has changed the gifts of `seat`, and how."""
    for event in events:
        if isinstance(event, rules.Discarded) and event.seat == seat:
            card = terms.cards([event.card])
            return {KIND_OF[event.card]}, _("{name} made you discard {card}", name=name, card=card)
        if isinstance(event, rules.Swapped) and event.opponent == seat:
            give, take = terms.cards([event.give]), terms.cards([event.take])
            why = _("{name} gave you {give} for {take}", name=name, give=give, take=take)
            return {KIND_OF[event.give], KIND_OF[event.take]}, why
    return set(), ""


def _rate(name: str, has_joined: bool, was: Holding, now: Holding) -> str:
    gifts = terms.gifts(now.kind)
    if has_joined:
        why = _("{name} now holds {gifts} too", name=name, gifts=gifts)
    else:
        why = _("{name} no longer holds {gifts}", name=name, gifts=gifts)
    if now.each < was.each:
        return _("{why}: yours fall from {old} to {new} each", why=why, old=was.each, new=now.each)
    return _("{why}: yours rise from {old} to {new} each", why=why, old=was.each, new=now.each)
