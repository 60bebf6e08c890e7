"""Draws who holds what, under the rates, and the characters and the deck beside them."""

from game_core import nefertiti as rules
from game_core.nefertiti import SERVANTS, Character, Rate
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.board.controls import Controls, name_control
from web.app.nefertiti.text import explanations, labels, terms
from web.app.nefertiti.turn.aids import Aid
from web.app.nefertiti.turn.turn import Turn
from web.app.table.seats.faces import face_at


def draw(root: Node, turn: Turn, controls: Controls) -> None:
    own, match = controls.among("kind", "holding", "character"), turn.match
    sitters = tuple((face_at(match, seat), level) for seat, level in enumerate(match.levels))
    root.draw(_draw, turn.view, match.names, sitters, Aid.TALLY in turn.aids, own)


def _draw(
    root: Node,
    view: rules.View,
    names: tuple[str, ...],
    sitters: tuple[tuple[str | None, str | None], ...],
    has_tally: bool,
    controls: Controls,
) -> None:
    name_control(root.part("deck"), explanations.cards_left(view), "deck")
    root.part("cards-left").text(view.cards_left)
    kinds, holdings = controls.among("kind"), controls.among("holding")
    for node, rate in root.part("rates").repeat(view.rates):
        node.draw(_draw_rate, rate, view.cards_left_of(rate.kind) if has_tally else None, kinds)
    for row, (seat, player) in root.part("players").repeat(enumerate(view.players)):
        name, has_ankh = names[seat], bool(view.closing) and seat == view.turn
        row.aria(current=seat == view.to_act or None)
        row.draw(_draw_player, seat, name, player.servants, *sitters[seat], has_ankh)
        row.draw(_draw_figures, seat, name, player.deben, player.seals, player.score.total)
        held = tuple((holding.kind, holding.gifts) for holding in player.score.holdings)
        row.draw(_draw_holdings, seat, name, held, holdings)
    cards = view.edition.characters, view.characters
    root.part("characters").draw(_draw_characters, *cards, controls.among("character"))
    supply = labels.supply(view.supply)
    name_control(root.part("supply"), supply, "seals").part("figure").text(view.supply)


def _draw_rate(node: Node, rate: Rate, unseen: int | None, controls: Controls) -> None:
    controls.mark(node, labels.rate(rate, unseen), "kind", rate.kind)
    node.part("unseen").data(cards=unseen)
    symbols.show(node.part("picture"), rate.kind)
    for figure, (column, each) in node.part("points").repeat(enumerate(rate.points)):
        figure.text(f"{each} ").data(lit=column == rate.column)


def _draw_player(
    row: Node, seat: int, name: str, servants: int, face: str | None, level: str | None, ankh: bool
) -> None:
    row.data(seat=seat, face=face).part("name").text(name)
    row.part("computer").show(bool(level) and not face)
    strength = labels.level(level) if face and level else ""
    row.part("strength").text(strength)
    row.part("ankh").show(ankh)
    for servant, number in row.part("servants").repeat(range(SERVANTS)):
        symbols.show(servant, f"servant-{seat if number < servants else 'away'}")
    name_control(row.part("player"), labels.player(name, strength, servants), "player", seat)


def _draw_figures(row: Node, seat: int, name: str, deben: int, seals: int, score: int) -> None:
    figures = {"deben": deben, "seals": seals, "score": score}
    named = labels.figures(name, deben, seals, score)
    for (part, figure), label in zip(figures.items(), named, strict=True):
        node = name_control(row.part(part), label, part, seat)
        node.data(none=not figure).part("figure").text(figure)


def _draw_holdings(
    row: Node, seat: int, name: str, held: tuple[tuple[str, int], ...], controls: Controls
) -> None:
    for cell, kind in row.part("holdings").repeat(rules.KINDS):
        cell.draw(_draw_holding, name, kind, dict(held).get(kind, 0))
        controls.offer(cell.part("holding"), ("holding", seat, kind))


def _draw_holding(cell: Node, name: str, kind: str, gifts: int) -> None:
    cell.part("holding").data(none=not gifts).aria(label=labels.holding(name, kind, gifts))
    symbols.show(cell.part("picture"), kind)
    cell.part("figure").text(gifts)


def _draw_characters(
    root: Node, every: tuple[Character, ...], on_offer: tuple[Character, ...], controls: Controls
) -> None:
    for node, character in root.repeat(dict.fromkeys(card.name for card in every)):
        left = sum(card.name == character for card in on_offer)
        label = labels.character(character, left)
        controls.mark(node, label, "character", character).data(none=not left)
        symbols.show(node.part("picture"), character)
        node.part("name").text(terms.name(character))
        node.part("figure").text(left)
