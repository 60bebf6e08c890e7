"""The keyboard's place on the screen: it moves with the arrow keys, and is never lost."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from web.app.browser.node import Node
from web.app.browser.values import to_js

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
CONTROLS = 'a[href], button:not([tabindex="-1"]), input, select, textarea'
# Where the focus goes when its element has gone, best first
HAVENS = ("[data-focus]", ".button.primary", "h1", CONTROLS)

_by_finger = False


def listen() -> None:
    js.addEventListener("keydown", create_proxy(_on_key))
    js.addEventListener("pointerdown", create_proxy(_on_pointer))


def keep(screen: Node) -> None:
    """After a draw. A finger needs no focus, and looking for one would force a layout."""
    active = js.document.activeElement
    if _by_finger or (active != js.document.body and _is_shown(active)):
        return
    within = js.document.querySelector("dialog[open]") or screen.element
    for selector in HAVENS:
        if haven := next(filter(_is_shown, within.querySelectorAll(selector)), None):
            if not haven.matches(CONTROLS):
                haven.tabIndex = -1
            haven.focus(to_js({"preventScroll": selector == "h1"}))
            return


def _on_pointer(event: Any) -> None:
    global _by_finger
    # A screen reader's tap has no extent, and its user does need the focus.
    _by_finger = event.pointerType == "mouse" or event.width > 1


def _on_key(event: Any) -> None:
    global _by_finger
    _by_finger = False
    arrow = ARROWS.get(getattr(event, "key", ""))  # Autofill sends events without a key.
    if not arrow or not (grid := event.target.closest("[data-grid]")):
        return
    event.preventDefault()
    x, y = Node(event.target).centre
    ahead = []
    for control in filter(_is_shown, grid.querySelectorAll(CONTROLS)):
        other_x, other_y = Node(control).centre
        along = (other_x - x) * arrow[0] + (other_y - y) * arrow[1]
        aside = abs((other_x - x) * arrow[1]) + abs((other_y - y) * arrow[0])
        # Keeping to the row or column counts for more than being near.
        if along > 4:
            ahead.append((along + 8 * aside, control))
    if ahead:
        min(ahead, key=lambda each: each[0])[1].focus()


def _is_shown(element: Any) -> bool:
    return bool(element.getClientRects().length)
