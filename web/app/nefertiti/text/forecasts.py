"""What a chosen move would bring, said before it is confirmed."""

from collections.abc import Sequence
from typing import NamedTuple

from game_core import Move, phrase
from game_core import nefertiti as rules
from game_core.nefertiti import PlayerView
from web.app.nefertiti.text import conditions, sentences, terms
from web.app.shell.i18n import _, ngettext

COLOURS = {
    "red": phrase("Red: as the highest bid, only one gift."),
    "purple": phrase("Purple: as the highest bid, one gift more."),
}


class Forecast(NamedTuple):
    """`label` is for the button that confirms."""

    question: str
    outcome: str
    label: str
    warning: str = ""


def forecast(view: rules.View, move: Move, names: Sequence[str], *, briefly: bool) -> Forecast:
    """Told `briefly`, it leaves a space's colour unexplained."""
    preview, name = rules.preview(view, move), names[move.seat]
    first, *rest = preview.events
    gains = score_changes(preview, names)
    match first:
        case rules.Placed():
            return _placement(first, preview, name, briefly=briefly)
        case rules.Closed():
            question = _("{name}, close {market}?", name=name, market=terms.name(first.market))
            return Forecast(question, _open_bids(preview.players[move.seat]), _("Close the market"))
        case rules.Hired():
            hireling = sentences.hireling(first.move)
            question = _("{name}, hire {character} for a seal?", name=name, character=hireling)
            changes = _changes(preview, names) or _change(name, 0)
            balance = _("Scores, with the seal spent: {changes}.", changes=changes)
            return Forecast(question, f"{sentences.tell(rest, names)} {balance}".strip(), _("Hire"))
        case rules.Paid():
            return _purchase(first, rest, name, gains)
        case rules.Received():
            question = _("{name}, take {n} deben from the reserve?", name=name, n=first.deben)
            return Forecast(question, gains, _("Yes, take {n} deben", n=first.deben))
    assert isinstance(first, rules.Forfeited)
    assert first.card  # With no gift to give up, there is no choice.
    question = _("{name}, give up {card}?", name=name, card=terms.cards([first.card]))
    why = _("You cannot pay your bid of {bid}.", bid=first.bid)
    return Forecast(question, f"{why} {gains}", _("Give it up"))


def forced(view: rules.View, move: Move, names: Sequence[str]) -> str:
    """What is about to happen, after the reason why nothing else can."""
    told = sentences.tell(rules.preview(view, move).events, names, briefly=True)
    if isinstance(move, rules.Close):
        return _("No servant is left to place.") + f" {told}"
    if view.closing and not any(view.market(view.closing.market).gifts):
        return _("No gift is left.") + f" {told}"
    if view.closing and isinstance(move, rules.TakeMoney):
        bid = view.closing.servants[view.closing.settled].space.bid
        return _("There is not enough money for the bid of {bid}.", bid=bid) + f" {told}"
    return told


def _open_bids(player: PlayerView) -> str:
    bids = sum(bid.space.bid for bid in player.bids)
    return _("Your bids: {bids} in all. Your deben: {deben}.", bids=bids, deben=player.deben)


def _placement(
    placed: rules.Placed, preview: rules.Preview, name: str, *, briefly: bool
) -> Forecast:
    space, player = placed.space, preview.players[placed.seat]
    market = terms.name(placed.market)
    question = _("{name}, bid {bid} in {market}?", name=name, bid=space.bid, market=market)
    parts = []
    if preview.closes:
        question += " " + _("This closes the market!")
    elif preview.odds:
        odds = conditions.chance(preview.odds)
        parts.append(_("Then you roll. Chance of closing: {odds}.", odds=odds))
    if income := sum(event.deben for event in preview.events if isinstance(event, rules.Received)):
        parts.append(_("You get {n} deben.", n=income))
    parts.append(_open_bids(player))
    if space.colour and not briefly:
        parts.append(_(COLOURS[space.colour]))
    warning = _("You could not pay all your highest bids.") if player.owed > player.deben else ""
    return Forecast(question, " ".join(parts), _("Place servant"), warning)


def _purchase(paid: rules.Paid, events: Sequence[rules.Event], name: str, gains: str) -> Forecast:
    gifts = [event for event in events if isinstance(event, rules.GiftTaken)]
    question = _("{name}, buy {cards}?", name=name, cards=terms.haul(gifts))
    label = ngettext(
        "Pay {bid}, take {n} gift", "Pay {bid}, take {n} gifts", len(gifts), bid=paid.deben
    )
    return Forecast(question, gains, label)


def gift_value(value: rules.GiftValue, names: Sequence[str]) -> str:
    changes = ((value.seat, value.gain), *value.others)
    listed = ", ".join(_change(names[seat], points) for seat, points in changes)
    return _("If {name} gets it: {changes}", name=names[value.seat], changes=listed)


def _change(name: str, points: int) -> str:
    return f"{name}\u00a0{sentences.signed(points)}"


def _changes(preview: rules.Preview, names: Sequence[str]) -> str:
    gains = zip(names, preview.gains, strict=True)
    return ", ".join(_change(name, gain) for name, gain in gains if gain)


def score_changes(preview: rules.Preview, names: Sequence[str]) -> str:
    changes = _changes(preview, names)
    return (
        _("Scores: {changes}.", changes=changes) if changes else _("The scores stay as they are.")
    )
