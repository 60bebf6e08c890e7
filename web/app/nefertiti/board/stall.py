"""Draws a stall of any edition: its true grid, and its closing rule as picture and sentence."""

from game_core.nefertiti import Space, Stall
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.text import conditions, terms


def draw(root: Node, stall: Stall) -> None:
    """Fill in the macro `stall()`, which lies inside `root`."""
    for node, space in lay_out(root, stall):
        draw_space(node.aria(label=terms.space(space)), space)
    draw_condition(root, stall)


def lay_out(root: Node, stall: Stall) -> list[tuple[Node, Space]]:
    """Fill in the macro `grid()`, and pair each space with its element."""
    grid = stall.grid
    size = {"rows": len(grid), "columns": len(grid[0])}
    root.part("stall").style(**size)
    spaces = root.part("grid").data(**size).repeat(stall.spaces.values())
    for node, space in spaces:
        node.draw(_place, space)
    return spaces


def _place(node: Node, space: Space) -> None:
    row, column = space.position
    node.data(row=row, column=column).style(row=row + 1, column=column + 1)


def draw_space(node: Node, space: Space, seat: int | None = None) -> None:
    """With the servant of `seat` on it."""
    node.draw(_draw_space, space, seat)


def _draw_space(node: Node, space: Space, seat: int | None) -> None:
    node.data(colour=space.colour, coin=space.coin, seat=seat).part("bid").text(space.bid)
    pieces = [f"mark-{mark}" for mark in (space.colour, space.coin and "coin") if mark]
    for icon, piece in node.repeat(pieces if seat is None else [*pieces, f"servant-{seat}"]):
        symbols.show(icon, piece)


def draw_condition(root: Node, stall: Stall) -> None:
    symbols.show(root.part("rule-picture"), conditions.picture(stall.closes))
    root.part("rule").text(conditions.sentence(stall.closes))
