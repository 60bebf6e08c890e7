"""Cause and effect, shown: short, never in the way of a tap, and off for those who ask."""

import js

from web.app.browser.dom.node import Node
from web.app.browser.values import to_js

FLIGHT = 700
STAGGER = 110


def is_reduced() -> bool:
    return bool(js.matchMedia("(prefers-reduced-motion: reduce)").matches)


def fly(symbol: str, source: Node, target: Node, count: int = 1, delay: int = 0) -> None:
    """Send `count` copies of the drawing `symbol` from one element to another."""
    if is_reduced():
        return
    sky = js.document.getElementById("flights")
    original = sky.querySelector("template").content.firstElementChild
    (x0, y0), (x1, y1) = _perch(source).centre, _perch(target).centre
    for n in range(count):
        piece = sky.appendChild(js.document.importNode(original, True))
        piece.dataset.drawing = symbol
        swerve = 36 * (n - (count - 1) / 2) / max(1, count / 3)
        path = [
            {"transform": f"translate({x0}px, {y0}px) scale(.4)", "opacity": 0},
            {"transform": f"translate({x0 + swerve}px, {y0 - 30}px) scale(1.3)", "opacity": 1},
            {"transform": f"translate({x1}px, {y1}px) scale(.7)", "opacity": 1},
            {"transform": f"translate({x1}px, {y1}px) scale(.4)", "opacity": 0},
        ]
        path[1] |= {"offset": 0.3}
        path[2] |= {"offset": 0.94}
        timing = {"duration": FLIGHT, "delay": delay + n * STAGGER, "easing": "ease-in-out"}
        flight = piece.animate(*to_js([path, timing]))
        flight.onfinish = flight.oncancel = piece.remove.bind(piece)


def _perch(node: Node) -> Node:
    """The picture beside a figure, if there is one: a piece on the figure would hide a digit."""
    picture = node.element.querySelector(":scope > .icon:has(+ b)")
    return Node(picture) if picture else node
