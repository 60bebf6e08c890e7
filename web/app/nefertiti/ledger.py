"""Draws who holds what, under the rates, and the characters and the deck beside them."""

from game_core import nefertiti as rules
from game_core.nefertiti.pieces import SERVANTS
from game_core.nefertiti.scoring import Rate
from web.app.browser.node import Node
from web.app.i18n import _, ngettext
from web.app.nefertiti import explanations, symbols, terms
from web.app.nefertiti.controls import Controls
from web.app.nefertiti.sitting import Sitting


def draw(root: Node, sitting: Sitting, controls: Controls) -> None:
    view = sitting.view
    controls.mark(root.part("deck"), explanations.cards_left(view), "deck")
    root.part("cards-left").text(view.cards_left)
    for node, rate in root.part("rates").repeat(view.rates):
        _draw_rate(node, rate, controls)
    for row, seat in root.part("players").repeat(range(len(view.players))):
        _draw_player(row, seat, sitting, controls)
        _draw_holdings(row, seat, sitting, controls)
    _draw_characters(root, view, controls)


def _draw_rate(node: Node, rate: Rate, controls: Controls) -> None:
    points = ", ".join(map(str, rate.points))
    label = _(
        "{kind}: rates {points}, now {n}", kind=terms.name(rate.kind), points=points, n=rate.each
    )
    controls.mark(node, label, "kind", rate.kind)
    symbols.show(node.part("picture"), rate.kind)
    for figure, (column, each) in node.part("points").repeat(enumerate(rate.points)):
        figure.text(f"{each} ").data(lit=column == rate.column)


def _draw_player(row: Node, seat: int, sitting: Sitting, controls: Controls) -> None:
    view, name = sitting.view, sitting.match.names[seat]
    player = view.players[seat]
    row.data(seat=seat).aria(current=seat == view.to_act or None)
    row.part("name").text(name)
    row.part("computer").show(bool(sitting.match.levels[seat]))
    row.part("ankh").show(bool(view.closing) and seat == view.turn)
    for servant, number in row.part("servants").repeat(range(SERVANTS)):
        servant.data(away=number >= player.servants)
    in_hand = ngettext("{n} servant in hand", "{n} servants in hand", player.servants)
    controls.mark(row.part("player"), f"{name}: {in_hand}", "player", seat)
    total = player.score.total
    for part, figure, label in (
        ("deben", player.deben, _("{n} deben", n=player.deben)),
        ("seals", player.seals, ngettext("{n} seal", "{n} seals", player.seals)),
        ("score", total, ngettext("{n} point", "{n} points", total)),
    ):
        node = controls.mark(row.part(part), f"{name}: {label}", part, seat)
        node.data(none=not figure).part("figure").text(figure)


def _draw_holdings(row: Node, seat: int, sitting: Sitting, controls: Controls) -> None:
    name, player = sitting.match.names[seat], sitting.view.players[seat]
    held = {holding.kind: holding.gifts for holding in player.score.holdings}
    for cell, kind in row.part("holdings").repeat(rules.KINDS):
        gifts = held.get(kind, 0)
        label = f"{name}: {gifts} × {terms.name(kind)}"
        controls.mark(cell.part("holding"), label, "holding", seat, kind).data(none=not gifts)
        symbols.show(cell.part("picture"), kind)
        cell.part("figure").text(gifts)


def _draw_characters(root: Node, view: rules.View, controls: Controls) -> None:
    in_edition = dict.fromkeys(card.name for card in view.edition.characters)
    for node, character in root.part("characters").repeat(in_edition):
        left, name = sum(card.name == character for card in view.characters), terms.name(character)
        label = _("{character}: {n} on offer", character=name, n=left)
        controls.mark(node, label, "character", character).data(none=not left)
        symbols.show(node.part("picture"), character)
        node.part("name").text(name)
        node.part("figure").text(left)
    supply = _("Seals: {n} in the supply", n=view.supply)
    controls.mark(root.part("supply"), supply, "seals").part("figure").text(view.supply)
