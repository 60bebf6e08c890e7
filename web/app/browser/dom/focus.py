"""The keyboard's place on the screen is never lost.

When its element has gone, it falls back to where Enter does nothing: a `data-rest` or the heading.
"""

from typing import Any

import js
from pyodide.ffi import create_proxy

from web.app.browser.dom import keys
from web.app.browser.dom.node import Node

HAVENS = ("[data-rest]", "h1")

_tapped: Any = None


def listen() -> None:
    for event, listener in (keys.LISTENERS | {"click": _on_click}).items():
        js.addEventListener(event, create_proxy(listener))


def keep(screen: Node) -> None:
    """After a draw has been painted."""
    global _tapped
    if _tapped and not _tapped.isConnected:
        _tapped = None  # It would keep the whole of its screen alive.
    place = js.document.activeElement
    # Safari focuses no button that is tapped, and a screen reader must not be pulled off it.
    if place == js.document.body:
        place = None if keys.in_use() else _tapped
    if not (place and place.getClientRects().length):
        rest(screen)


def rest(screen: Node) -> None:
    if dialog := js.document.querySelector("dialog[open]"):
        keys.focus_first(dialog, (keys.CONTROLS,))
        return
    for heading in screen.element.querySelectorAll("h1:not([tabindex])"):
        heading.tabIndex = -1
    keys.focus_first(screen.element, HAVENS)


def let_go(screen: Node) -> None:
    """After a move: the button that made it may be about to make the next player's."""
    if js.document.activeElement.closest(".board .actions"):
        rest(screen)


def take_from(place: Node, screen: Node) -> None:
    """Where the focus is within `place` would tell the next player what was chosen there."""
    if place.element.contains(js.document.activeElement):
        rest(screen)


def lead_to(control: Node) -> None:
    """Save the keyboard the way there."""
    if keys.in_use():
        control.focus()


def _on_click(event: Any) -> None:
    global _tapped
    _tapped = event.target.closest(keys.CONTROLS) or event.target
