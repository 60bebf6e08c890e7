"""The story of a game of Nefertiti. It goes by events and scores alone, so by any edition."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.nefertiti import CARDS, PlayerView
from web.app.nefertiti.board import symbols
from web.app.nefertiti.ending import postcard
from web.app.nefertiti.text import terms
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.shell.i18n import _, all_of, ngettext
from web.app.table.ending.story import Moment, Picture, Story, foremost, who


class Purchase(NamedTuple):
    """`gain` is what it added to the buyer's score at the time, with the price taken off."""

    seat: int
    market: str
    deben: int
    cards: tuple[str, ...]
    gain: int


def tell(match: NefertitiMatch, names: Sequence[str]) -> Story:
    view, purchases = match.view(), list(_purchases(match))
    highlights = (_bargain(purchases, names), _dearest(purchases, names), _lead(match, names))
    return Story(
        [_offering(view.players[seat], names[seat]) for seat in view.winners],
        [moment for moment in highlights if moment],
        [_mention(player) for player in view.players],
        postcard.scene,
    )


def _offering(winner: PlayerView, name: str) -> Moment:
    title = _("{name} before the queen", name=name)
    if not winner.gifts:
        return Moment(title, _("With empty hands"), ())
    gifts = sum(held.gifts for held in winner.score.holdings)
    points = _points(winner.score.for_gifts)
    sentence = ngettext("{n} gift worth {points}", "{n} gifts worth {points}", gifts, points=points)
    cards = sorted(winner.gifts, key=CARDS.index)
    return Moment(title, sentence, [_drawn(card, terms.name(card)) for card in cards])


def _purchases(match: NefertitiMatch) -> Iterator[Purchase]:
    for before, (_move, events) in enumerate(match.history()):
        cards = tuple(event.card for event in events if isinstance(event, rules.GiftTaken))
        for paid in events:
            if isinstance(paid, rules.Paid) and cards:
                old, new = (match.standing(n).scores[paid.seat] for n in (before, before + 1))
                yield Purchase(paid.seat, paid.market, paid.deben, cards, new - old)


def _bargain(purchases: Sequence[Purchase], names: Sequence[str]) -> Moment | None:
    if not (best := foremost(purchases, lambda purchase: purchase.gain)):
        return None
    points = _points(best[0].gain)
    gained = _("That gained {points}.", points=points)
    summary = _(
        "{names}: {count} purchases that gained {points} each.",
        names=who((purchase.seat for purchase in best), names),
        count=len(best),
        points=points,
    )
    captions = [f"{_receipt(purchase, names)} {gained}" for purchase in best]
    return _highlight(_("The best bargain"), best, captions, summary)


def _dearest(purchases: Sequence[Purchase], names: Sequence[str]) -> Moment | None:
    """By the price of one card."""
    if not (dearest := foremost(purchases, lambda purchase: purchase.deben / len(purchase.cards))):
        return None
    smallest = min(dearest, key=lambda purchase: len(purchase.cards))
    summary = ngettext(
        "{names}: {count} purchases at {deben} deben a card.",
        "{names}: {count} purchases at {deben} deben for {n} cards.",
        len(smallest.cards),
        deben=smallest.deben,
        names=who((purchase.seat for purchase in dearest), names),
        count=len(dearest),
    )
    captions = [_receipt(purchase, names) for purchase in dearest]
    return _highlight(_("The dearest gift"), dearest, captions, summary)


def _highlight(
    title: str, purchases: Sequence[Purchase], captions: Sequence[str], summary: str
) -> Moment:
    pictures = [
        _drawn(card, caption)
        for purchase, caption in zip(purchases, captions, strict=True)
        for card in purchase.cards
    ]
    seats = sorted({purchase.seat for purchase in purchases})
    return Moment(title, captions[0] if len(purchases) == 1 else summary, pictures, seats)


def _receipt(purchase: Purchase, names: Sequence[str]) -> str:
    return _(
        "In {market}, {name} paid {deben} deben for {cards}.",
        market=terms.name(purchase.market),
        name=names[purchase.seat],
        deben=purchase.deben,
        cards=terms.cards(purchase.cards),
    )


def _lead(match: NefertitiMatch, names: Sequence[str]) -> Moment:
    winners = match.view().winners
    history = [events for _move, events in match.history()]
    closings = [
        (number, event.market)
        for number, events in enumerate(history, 1)
        for event in events
        if isinstance(event, rules.Switched)
    ]
    since = _led_since(match)
    # The game ends with a closing, so one is still to come or has just been settled.
    ordinal, (settled, market) = next(
        (ordinal, closing) for ordinal, closing in enumerate(closings, 1) if closing[0] >= since
    )
    hires = [event for event in history[since - 1] if isinstance(event, rules.Hired)]
    place = {"ordinal": ordinal, "closings": len(closings), "market": terms.name(market)}
    piece, leaders = "ankh", who(winners, names)
    if since == 0:
        when = _("at the very start")
    elif since == settled:
        piece, when = market, _("when {market} closed (closing {ordinal} of {closings})", **place)
    elif hires:
        piece = hires[0].move.character
        hired = {"name": names[hires[0].seat], "character": terms.character(piece)}
        when = _("when {name} hired {character}", **hired)
    else:
        when = _("before closing {ordinal} of {closings}", **place)
    sentence = ngettext(
        "{names} took the lead for good {when}.",
        "{names} came to share the lead for good {when}.",
        len(winners),
        names=leaders,
        when=when,
    )
    return Moment(_("Ahead for good"), sentence, [_drawn(piece, sentence)], winners)


def _led_since(match: NefertitiMatch) -> int:
    """After how many moves the winners led, and no others ever again.

    A closing counts as one step, as its servants are settled in no order of merit.
    """
    winners, since = match.view().winners, match.length
    for number in reversed(range(match.length)):
        view = match.view(after=number)
        if view.closing:
            continue
        if winners != view.leaders:
            break
        since = number
    return since


def _mention(player: PlayerView) -> str:
    """What brought them the most points: a kind of gift, or their characters."""
    sources = {terms.gifts(held.kind): held.points for held in player.score.holdings}
    sources[_("characters")] = player.score.played
    if not (best := foremost(sources, lambda source: sources[source])):
        return _("Kept {deben} deben", deben=player.deben)
    points, kinds = _points(sources[best[0]]), all_of(best)
    return ngettext(
        "{points} for {kinds}", "{points} each for {kinds}", len(best), points=points, kinds=kinds
    )


def _points(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


def _drawn(piece: str, caption: str) -> Picture:
    return Picture(caption, drawing=symbols.of(piece))
