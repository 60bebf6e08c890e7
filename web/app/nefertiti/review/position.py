"""Draws the board as it was. At a turning point both moves are marked on it."""

from collections.abc import Mapping

from game_core import nefertiti as rules
from game_core.nefertiti import MarketView
from game_core.nefertiti.bots.coach import TurningPoint
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import stall, symbols
from web.app.nefertiti.text import conditions, explanations, terms
from web.app.nefertiti.turn import targets
from web.app.nefertiti.turn.targets import Target
from web.app.shell.i18n import _

Marks = Mapping[Target, str]


def marks_of(point: TurningPoint, view: rules.View) -> Marks:
    """Whether a piece is part of the move `played`, of the `better` one, or of `both`."""
    played, better = (targets.of(move, view) for move in (point.played, point.better))
    marks = dict.fromkeys(played, "played")
    return marks | {target: "both" if target in played else "better" for target in better}


def draw(root: Node, view: rules.View, names: tuple[str, ...], marks: Marks) -> None:
    for node, market in root.part("markets").repeat(view.markets):
        _draw_market(node, market, view, marks)
        _draw_stall(node, market, view, names, marks)
    for cell, rate in root.part("rates").repeat(view.rates):
        cell.data(mark=marks.get(("kind", rate.kind))).part("each").text(rate.each)
        symbols.show(cell.part("picture").aria(label=terms.name(rate.kind)), rate.kind)
    for row, (seat, player) in root.part("players").repeat(enumerate(view.players)):
        row.data(seat=seat).aria(current=seat == view.to_act or None).part("name").text(names[seat])
        row.part("deben").text(player.deben)
        row.part("seals").text(player.seals)
        row.part("score").text(player.score.total)
        held = {holding.kind: holding.gifts for holding in player.score.holdings}
        for cell, kind in row.repeat(rules.KINDS):
            cell.data(mark=marks.get(("holding", seat, kind))).text(held.get(kind, ""))


def _draw_market(node: Node, market: MarketView, view: rules.View, marks: Marks) -> None:
    name, is_settling = market.name, bool(view.closing and view.closing.market == market.name)
    node.data(market=name, shut=not (market.is_open or is_settling))
    is_aside = bool(marks) and not any(name in target for target in marks)
    node.data(involved=bool(marks) and not is_aside, aside=is_aside).aria(label=terms.name(name))
    symbols.show(node.part("scene"), name)
    node.part("title").data(mark=marks.get(("market", name))).part("name").text(terms.name(name))
    node.part("status").text(explanations.status(market, view)).show(not market.is_open)
    reserve = _("Reserve of {market}: {n} deben", market=terms.name(name), n=market.reserve)
    node.part("reserve").data(mark=marks.get(("reserve", name))).aria(label=reserve)
    node.part("deben").text(market.reserve)
    for gift, (slot, card) in node.part("gifts").repeat(enumerate(market.gifts)):
        is_sealed = market.sealed and slot == 0
        label = terms.name(card) if card else _("Empty slot")
        gift.aria(label=_("{gift} with a seal", gift=label) if is_sealed else label)
        gift.data(card=card, sealed=is_sealed, mark=marks.get(("gift", name, slot)))
        symbols.show(gift.part("picture"), card)


def _draw_stall(
    node: Node, market: MarketView, view: rules.View, names: tuple[str, ...], marks: Marks
) -> None:
    owners = {servant.space: servant.seat for servant in market.servants}
    for tile, space in stall.lay_out(node, market.stall):
        owner, label = owners.get(space), terms.space(space)
        if owner is not None:
            label += ", " + _("servant of {name}", name=names[owner])
        stall.draw_space(tile, space, owner)
        mark = marks.get(("space", market.name, *space.position))
        tile.data(mark=mark).aria(label=label)
    stall.draw_condition(node, market.stall)
    node.part("progress").text(conditions.progress(market.progress) if market.is_open else "")
