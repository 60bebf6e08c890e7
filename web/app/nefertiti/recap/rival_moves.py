"""What one player did over several moves, in few words: "bids 5 in Giza, closes the market"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game_core import nefertiti as rules
from web.app.nefertiti.text import sentences, terms
from web.app.shell.i18n import _, ngettext


class Clause(NamedTuple):
    text: str
    market: str | None = None  # Where it happened


class Part(NamedTuple):
    """Of a sentence. One with a `market` is that market's name."""

    text: str
    market: str | None = None


def of(moves: Sequence[Sequence[rules.Event]], names: Sequence[str]) -> tuple[Part, ...]:
    """From the events of each move. A market is named only where the scene changes."""
    parts, words, scene = [], "", None
    clauses = (clause for events in moves for clause in _of_move(events, names))
    for number, (text, market) in enumerate(clauses):
        words += ", " if number else ""
        if market and market != scene:
            scene, place = market, terms.name(market)
            there = _("{action} in {market}", action=text, market=place)
            before, _place, after = there.rpartition(place)
            parts += [Part(words + before), Part(place, market)]
            words = after
        else:
            words += text
    return (*parts, Part(f"{words}."))


def _of_move(events: Sequence[rules.Event], names: Sequence[str]) -> Iterator[Clause]:
    gifts = [event for event in events if isinstance(event, rules.GiftTaken)]
    for event in events:
        match event:
            case rules.Placed():
                yield Clause(_("bids {bid}", bid=event.space.bid), event.market)
                if deben := sum(each.deben for each in events if isinstance(each, rules.Received)):
                    yield Clause(_("gets {deben} deben", deben=deben))
            case rules.Rolled():
                yield Clause(_("rolls {roll}", roll=sum(event.dice)), event.market)
            case rules.Closed():
                yield Clause(_("closes the market"), event.market)
            case rules.Paid():
                yield Clause(_purchase(event.deben, gifts), event.market)
            case rules.Received(why=rules.Income.LOWER_BID | rules.Income.TREASURER):
                yield Clause(_("takes {deben} deben", deben=event.deben), event.market)
            case rules.Forfeited(card=str(card)):
                text = _(
                    "cannot pay {bid} and loses {card}", bid=event.bid, card=terms.cards([card])
                )
                yield Clause(text, event.market)
            case rules.Forfeited():
                yield Clause(_("cannot pay {bid}", bid=event.bid), event.market)
            case rules.Hired():
                yield Clause(_hire(event.move))
            case rules.GiftTaken() if isinstance(events[0], rules.Hired):
                yield Clause(_("takes {card}", card=terms.cards([event.card])), event.market)
            case rules.Scored():
                yield Clause(ngettext("scores {n} point", "scores {n} points", event.points))
            case rules.Swapped():
                give, take = terms.cards([event.give]), terms.cards([event.take])
                other = names[event.opponent]
                yield Clause(
                    _("gives {other} {give} for {take}", other=other, give=give, take=take)
                )


def _purchase(deben: int, gifts: Sequence[rules.GiftTaken]) -> str:
    if not gifts:
        return _("pays {deben} for nothing", deben=deben)
    return _("buys {cards} for {deben}", cards=terms.haul(gifts), deben=deben)


def _hire(move: rules.Hire) -> str:
    who = sentences.hireling(move)
    if isinstance(move, rules.HireScribe):
        return _("hires {character} for {gifts}", character=who, gifts=terms.gifts(move.kind))
    if isinstance(move, rules.HireRoyalServant):
        return _("hires {character} against {gifts}", character=who, gifts=terms.gifts(move.kind))
    return _("hires {character}", character=who)
