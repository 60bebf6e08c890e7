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


def forecast(view: rules.View, move: Move, names: Sequence[str]) -> Forecast:
    preview, name = rules.preview(view, move), names[move.seat]
    first, *rest = preview.events
    gains = score_changes(preview, names)
    match first:
        case rules.Placed():
            return _placement(first, preview, name)
        case rules.Closed():
            question = _("{name}, close {market}?", name=name, market=terms.name(first.market))
            return Forecast(question, open_bids(preview.players[move.seat]), _("Close the market"))
        case rules.Hired():
            hireling = sentences.hireling(first.move)
            question = _("{name}, hire {character} for a seal?", name=name, character=hireling)
            outcome = f"{sentences.tell(rest, names)} {_balance(view, preview, move.seat, names)}"
            return Forecast(question, outcome.strip(), _("Hire"))
        case rules.Paid():
            return _purchase(first, rest, name, gains)
        case rules.Received():
            question = _("{name}, take {n} deben from the reserve?", name=name, n=first.deben)
            outcome = f"{_no_purchase(view)} {gains}".strip()
            return Forecast(question, outcome, _("Yes, take {n} deben", n=first.deben))
        case rules.Forfeited(card=str(card)):
            question = _("{name}, give up {card}?", name=name, card=terms.cards([card]))
            why = _("You cannot pay your bid of {bid}.", bid=first.bid)
            return Forecast(question, f"{why} {gains}", _("Give it up"))
    return Forecast(
        sentences.tell([first], names), _("There is no gift to give up."), _("Carry on")
    )


def open_bids(player: PlayerView) -> str:
    bids = sentences.roll([bid.space.bid for bid in player.bids]) or "0"
    return _("Open bids: {bids}. You then have {deben} deben.", bids=bids, deben=player.deben)


def _placement(placed: rules.Placed, preview: rules.Preview, name: str) -> Forecast:
    space, player = placed.space, preview.players[placed.seat]
    market = terms.name(placed.market)
    question = _("{name}, bid {bid} in {market}?", name=name, bid=space.bid, market=market)
    if preview.closes:
        question, parts = question + " " + _("This closes the market!"), []
    elif preview.odds:
        parts = [
            _("Then you roll. Chance of closing: {odds}.", odds=conditions.chance(preview.odds))
        ]
    else:
        parts = [_("The market stays open.")]
    if income := sum(event.deben for event in preview.events if isinstance(event, rules.Received)):
        parts.append(_("You get {n} deben.", n=income))
    if space.colour:
        parts.append(_(COLOURS[space.colour]))
    warning = ""
    if player.owed > player.deben:
        warning = _("You could not pay all your highest bids.")
    return Forecast(question, " ".join([*parts, open_bids(player)]), _("Place servant"), warning)


def _purchase(paid: rules.Paid, events: Sequence[rules.Event], name: str, gains: str) -> Forecast:
    gifts = [event for event in events if isinstance(event, rules.GiftTaken)]
    if not gifts:
        question = _("{name}, no gift is left, but the highest bid must be paid.", name=name)
        return Forecast(question, gains, _("Pay {bid} deben", bid=paid.deben))
    question = _("{name}, buy {cards}?", name=name, cards=terms.haul(gifts))
    label = ngettext(
        "Pay {bid}, take {n} gift", "Pay {bid}, take {n} gifts", len(gifts), bid=paid.deben
    )
    return Forecast(question, gains, label)


def _no_purchase(view: rules.View) -> str:
    """Why a lower bid has no gift to choose instead of the money, if that is so."""
    assert view.closing
    seat, space = view.closing.servants[view.closing.settled]
    if not any(view.market(view.closing.market).gifts):
        return _("No gift is left.")
    if view.players[seat].deben < space.bid:
        return _("You cannot pay your bid of {bid}.", bid=space.bid)
    return ""


def _balance(view: rules.View, preview: rules.Preview, seat: int, names: Sequence[str]) -> str:
    """A hire moves several parts of a score at once, and they may cancel out."""
    old, new = view.players[seat].score, preview.players[seat].score
    parts = (
        (phrase("{points} scored"), new.played - old.played),
        (phrase("{points} in gifts"), new.for_gifts - old.for_gifts),
        (phrase("{points} in deben"), new.for_deben - old.for_deben),
        (phrase("{points} for the seal"), new.for_seals - old.for_seals),
    )
    how = ", ".join(_(part, points=sentences.signed(points)) for part, points in parts if points)
    own = f"{_change(names[seat], preview.gains[seat])} ({how})"
    others = [_change(names[n], gain) for n, gain in enumerate(preview.gains) if gain and n != seat]
    return _("Scores: {changes}.", changes=", ".join([own, *others]))


def gift_value(value: rules.GiftValue, names: Sequence[str]) -> str:
    changes = ((value.seat, value.gain), *value.others)
    listed = ", ".join(_change(names[seat], points) for seat, points in changes)
    return _("If {name} gets it: {changes}", name=names[value.seat], changes=listed)


def _change(name: str, points: int) -> str:
    return f"{name}\u00a0{sentences.signed(points)}"


def score_changes(preview: rules.Preview, names: Sequence[str]) -> str:
    changes = [_change(name, gain) for name, gain in zip(names, preview.gains, strict=True) if gain]
    if not changes:
        return _("The scores stay as they are.")
    return _("Scores: {changes}.", changes=", ".join(changes))
