"""What happens, in plain sentences that use the players' names."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from game_core import nefertiti as rules
from game_core import phrase
from game_core.nefertiti import Income
from web.app.nefertiti.text import terms
from web.app.shell.i18n import _, ngettext
from web.app.table.ending import results

CAUSES = {
    rules.Cause.CROWD: phrase("Enough servants have come."),
    rules.Cause.COLOURS: phrase("Enough colours have come."),
    rules.Cause.TOTAL: phrase("The bids have reached the total."),
    rules.Cause.CONNECTED: phrase("Enough servants stand edge to edge."),
    rules.Cause.LINE: phrase("The servants stand in a line."),
    rules.Cause.DICE: phrase("The roll has hit a bid."),
    rules.Cause.FULL: phrase("Every space is taken."),
    rules.Cause.NAMED: phrase("A player had no servant left."),
}
INCOME = {
    Income.FIRST_SERVANT: phrase("{name} gets {deben} deben for coming first."),
    Income.COIN_SPACE: phrase("{name} gets {deben} deben for the coin space."),
    Income.LOWER_BID: phrase("{name} takes {deben} deben from the reserve."),
    Income.TREASURER: phrase("{name} takes {deben} deben from {market}."),
}


def tell(events: Iterable[rules.Event], names: Sequence[str], *, briefly: bool = False) -> str:
    """A player's cards are gathered into one sentence. Told `briefly`, a closing has no cause."""
    told: list[str | None] = []
    for _key, group in groupby(events, _gathering):
        first, *more = run = list(group)
        if more and isinstance(first, rules.Discarded):
            told.append(_("{name} discards {n} cards.", name=names[first.seat], n=len(run)))
        elif more and isinstance(first, rules.GiftTaken):
            cards = terms.haul([gift for gift in run if isinstance(gift, rules.GiftTaken)])
            told.append(_("{name} takes {card}.", name=names[first.seat], card=cards))
        else:
            told += [describe(event, names, briefly=briefly) for event in run]
    return " ".join(filter(None, told))


def _gathering(event: rules.Event) -> tuple[object, ...]:
    return type(event), getattr(event, "seat", None)


def describe(event: rules.Event, names: Sequence[str], *, briefly: bool = False) -> str | None:
    said: dict[str, object] = {}
    if (seat := getattr(event, "seat", None)) is not None:
        said["name"] = names[seat]
    if market := getattr(event, "market", None):
        said["market"] = terms.name(market)
    if card := getattr(event, "card", None):
        said["card"] = terms.cards([card])

    match event:
        case rules.Placed():
            return _("{name} bids {bid} in {market}.", bid=event.space.bid, **said)
        case rules.Received():
            return _(INCOME[event.why], deben=event.deben, **said)
        case rules.Paid():
            return _("{name} pays {deben} deben.", deben=event.deben, **said)
        case rules.GiftTaken():
            return _("{name} takes {card}.", name=names[event.seat], card=terms.haul([event]))
        case rules.Hired():
            return _("{name} hires {character}.", character=hireling(event.move), **said)
        case rules.Scored():
            return ngettext(
                "{name} scores {n} point.", "{name} scores {n} points.", event.points, **said
            )
        case rules.Discarded():
            return _("{name} discards {card}.", **said)
        case rules.Swapped():
            said |= {"give": terms.cards([event.give]), "take": terms.cards([event.take])}
            return _("{name} gives {other} {give} for {take}.", other=names[event.opponent], **said)
        case rules.Rolled(closes=True):
            return _("{name} rolls {roll}: a hit!", roll=roll(event.dice), **said)
        case rules.Rolled():
            return _("{name} rolls {roll}, and {market} stays open.", roll=roll(event.dice), **said)
        case rules.Closed():
            closing = _("{name} closes {market}.", **said)
            return closing if briefly else closing + " " + cause(event.cause)
        case rules.Forfeited(card=None):
            return _("{name} cannot pay {bid} deben and gets nothing.", bid=event.bid, **said)
        case rules.Forfeited():
            return _("{name} cannot pay {bid} deben and gives up {card}.", bid=event.bid, **said)
        case rules.Opened():
            return _("{market} opens.", **said)
        case rules.AkhenatenArrived():
            return _("Akhenaten arrives! No market opens again.")
        case rules.TradeDried():
            return _("{n} markets in a row sold nothing, so none opens again.", n=event.closings)
        case rules.Ended():
            return results.verdict(names, event.winners)
    return None


def cause(of_closing: rules.Cause) -> str:
    return _(CAUSES[of_closing])


def hireling(move: rules.Hire) -> str:
    """The scribe (+3)."""
    character = terms.character(move.character)
    if isinstance(move, rules.HireScribe | rules.HireVizier):
        return f"{character} (+{move.strength})"
    return character


def roll(dice: Sequence[int]) -> str:
    """2 + 5 = 7."""
    return " + ".join(map(str, dice)) + (f" = {sum(dice)}" if len(dice) > 1 else "")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"
