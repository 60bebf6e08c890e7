"""A turning point in plain words: both moves, what each would bring, and the difference."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game_core import Move
from game_core import nefertiti as rules
from game_core.nefertiti import Goods
from game_core.nefertiti.bots.coach import Expectation, TurningPoint, expectation, explain
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.text import forecasts, sentences, terms
from web.app.shell.i18n import _, translated


class Side(NamedTuple):
    """One of the two moves. It brings `pieces`, costs the `lost` ones, and changes the purse."""

    title: str
    text: str
    pieces: tuple[str, ...]
    lost: tuple[str, ...]
    deben: int


def headline(point: TurningPoint, names: Sequence[str]) -> str:
    name, loss = names[point.played.seat], round(point.loss)
    return _("This cost {name} about {n} points against the others.", name=name, n=loss)


def sides(point: TurningPoint, names: Sequence[str]) -> tuple[Side, Side]:
    """The move that was played, with what it promised, and the better one, with its reason."""
    played, better = (_side(point.seen, move, names) for move in (point.played, point.better))
    title = better.title
    if point.missed_hire:
        title = _("First: {move}", move=title)
    elif isinstance(point.played, rules.Hire) and not isinstance(point.better, rules.Hire):
        title = _("Keep the seal. {move}", move=title)
    why = explain(point.seen, point.better).told(translated)
    return played, better._replace(title=title, text=why)


def spoken(point: TurningPoint, names: Sequence[str]) -> str:
    played, better = sides(point, names)
    moves = ((_("The move"), played), (_("Better"), better))
    return " ".join([headline(point, names), *(f"{h}: {s.title}. {s.text}" for h, s in moves)])


def draw(root: Node, point: TurningPoint, names: Sequence[str]) -> None:
    root.part("headline").text(headline(point, names))
    for part, side in zip(("played", "better"), sides(point, names), strict=True):
        card = root.part(part)
        card.part("title").text(side.title)
        card.part("text").text(side.text)
        for icon, (number, piece) in card.part("pieces").repeat(enumerate(side.pieces + side.lost)):
            symbols.show(icon.data(lost=number >= len(side.pieces)), piece)
        card.part("money").show(bool(side.deben)).part("deben").text(sentences.signed(side.deben))


def _side(view: rules.View, move: Move, names: Sequence[str]) -> Side:
    then = rules.preview(view, move)
    before, after = view.players[move.seat], then.players[move.seat]
    deben = after.deben - before.deben
    if isinstance(move, rules.Place | rules.Close):
        ahead = expectation(view, move)
        deben += ahead.goods.deben - ahead.price
        lost = ahead.forfeit.cards if ahead.forfeit else ()
        return Side(_title(move, then), _promise(move, ahead), ahead.goods.cards, lost, deben)
    had, has = (Counter(each.gifts + ("seal",) * each.seals) for each in (before, after))
    told = sentences.tell(then.events[1:], names) if isinstance(move, rules.Hire) else ""
    text = f"{told} {forecasts.score_changes(then, names)}".strip()
    pieces, lost = tuple((has - had).elements()), tuple((had - has).elements())
    return Side(_title(move, then), text, pieces, lost, deben)


def _title(move: Move, then: rules.Preview) -> str:
    first, *rest = then.events
    match first:
        case rules.Placed():
            return _("Bid {bid} in {market}", bid=first.space.bid, market=terms.name(first.market))
        case rules.Closed():
            return _("Close {market}", market=terms.name(first.market))
        case rules.Hired():
            return _("Hire {character}", character=sentences.hireling(first.move))
        case rules.Paid():
            cards = tuple(gift.card for gift in rest if isinstance(gift, rules.GiftTaken))
            return _("Pay {bid} for {goods}", bid=first.deben, goods=Goods(cards).told(translated))
        case rules.Received():
            return _("Take {n} deben", n=first.deben)
    assert isinstance(move, rules.Forfeit) and move.card, "with no gift there is no choice"
    return _("Give up {card}", card=terms.cards([move.card]))


def _promise(move: rules.Place | rules.Close, ahead: Expectation) -> str:
    top, goods = ahead.top.space.bid, ahead.goods.told(translated)
    is_placed = isinstance(move, rules.Place) and move.space == ahead.top.space.position
    said = [_("This closes the market.")] if ahead.closes else []
    if ahead.forfeit is not None:
        said.append(_("With {n} deben you cannot pay your bid of {top}.", n=ahead.purse, top=top))
        if ahead.forfeit.cards:
            said.append(_("You stand to lose {cost}.", cost=ahead.forfeit.told(translated)))
    elif is_placed or (ahead.closes and ahead.top.seat == move.seat):
        said.append(_("Your bid of {top} leads, and you can expect {goods}.", top=top, goods=goods))
        if not ahead.holds:
            said.append(_("But it is likely to be outbid."))
    else:
        said.append(_("Behind a bid of {top}, you can expect {goods}.", top=top, goods=goods))
    if ahead.price and ahead.price <= ahead.purse and (ahead.holds or not is_placed):
        said.append(_("That costs {price} of your {n} deben.", price=ahead.price, n=ahead.purse))
    return " ".join(said)
