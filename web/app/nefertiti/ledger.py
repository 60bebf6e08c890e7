"""Draws who holds what, under the rates, and the characters and the deck beside them."""

from game_core import nefertiti as rules
from game_core.nefertiti import Character
from game_core.nefertiti.pieces import SERVANTS
from game_core.nefertiti.scoring import Holding, Rate
from game_core.nefertiti.views import PlayerView
from web.app.browser.node import Node
from web.app.i18n import _, ngettext
from web.app.nefertiti import explanations, symbols, terms
from web.app.nefertiti.controls import Controls
from web.app.nefertiti.sitting import Sitting


def draw(root: Node, sitting: Sitting, controls: Controls) -> None:
    view = sitting.view
    controls.mark(root.part("deck"), explanations.cards_left(view), "deck")
    root.part("cards-left").text(view.cards_left)
    root.part("rates").draw(_draw_rates, view.rates, controls.among("kind"))
    figures = controls.among("player", "deben", "seals", "score")
    holdings = controls.among("holding")
    names, levels = sitting.match.names, sitting.match.levels
    for row, (seat, player) in root.part("players").repeat(enumerate(view.players)):
        row.data(seat=seat).aria(current=seat == view.to_act or None)
        row.part("computer").show(bool(levels[seat]))
        row.part("ankh").show(bool(view.closing) and seat == view.turn)
        row.draw(_draw_player, seat, names[seat], player, figures)
        row.draw(_draw_holdings, seat, names[seat], player.score.holdings, holdings)
    cards = view.edition.characters, view.characters
    root.part("characters").draw(_draw_characters, *cards, controls.among("character"))
    supply = _("Seals: {n} in the supply", n=view.supply)
    controls.mark(root.part("supply"), supply, "seals").part("figure").text(view.supply)


def _draw_rates(root: Node, rates: tuple[Rate, ...], controls: Controls) -> None:
    for node, rate in root.repeat(rates):
        _draw_rate(node, rate, controls)


def _draw_rate(node: Node, rate: Rate, controls: Controls) -> None:
    points = ", ".join(map(str, rate.points))
    label = _(
        "{kind}: rates {points}, now {n}", kind=terms.name(rate.kind), points=points, n=rate.each
    )
    controls.mark(node, label, "kind", rate.kind)
    symbols.show(node.part("picture"), rate.kind)
    for figure, (column, each) in node.part("points").repeat(enumerate(rate.points)):
        figure.text(f"{each} ").data(lit=column == rate.column)


def _draw_player(row: Node, seat: int, name: str, player: PlayerView, controls: Controls) -> None:
    row.part("name").text(name)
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


def _draw_holdings(
    row: Node, seat: int, name: str, holdings: tuple[Holding, ...], controls: Controls
) -> None:
    held = {holding.kind: holding.gifts for holding in holdings}
    for cell, kind in row.part("holdings").repeat(rules.KINDS):
        gifts = held.get(kind, 0)
        label = f"{name}: {gifts} × {terms.name(kind)}"
        controls.mark(cell.part("holding"), label, "holding", seat, kind).data(none=not gifts)
        symbols.show(cell.part("picture"), kind)
        cell.part("figure").text(gifts)


def _draw_characters(
    root: Node, every: tuple[Character, ...], on_offer: tuple[Character, ...], controls: Controls
) -> None:
    for node, character in root.repeat(dict.fromkeys(card.name for card in every)):
        left, name = sum(card.name == character for card in on_offer), terms.name(character)
        label = _("{character}: {n} on offer", character=name, n=left)
        controls.mark(node, label, "character", character).data(none=not left)
        symbols.show(node.part("picture"), character)
        node.part("name").text(name)
        node.part("figure").text(left)
