"""Listens at the root, so that handlers outlive a change of language."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from web.app.browser.dom import page
from web.app.browser.dom.node import Node

Handle = Callable[[str, Node], None]

# The attribute that names the handler for each kind of event
ATTRIBUTES = {"click": "data-do", "input": "data-edit", "change": "data-pick"}
HOLD_SECONDS = 0.4
LONG_PASTE = 20_000

_pasted: list[str] = []


class Hold:
    """A long press on a `data-hold`. A short one is a tap like any other."""

    def __init__(self, handle: Handle) -> None:
        self.has_ended = False
        self._handle = handle
        self._timer: page.Timer | None = None
        self._held: Node | None = None

    def press(self, event: Any) -> None:
        self.release(event)
        self.has_ended = False
        if element := event.target.closest("[data-hold]"):
            self._timer = page.after(HOLD_SECONDS, lambda: self._begin(Node(element)))

    def release(self, event: Any) -> None:
        if self._timer:
            self._timer.cancel()
        if self._held:
            self._handle("release", self._held)
            self._held, self.has_ended = None, True

    def _begin(self, control: Node) -> None:
        self._held = control
        self._handle(control["hold"], control)


def held_back() -> str:
    """The list that was pasted into a `data-paste`. It does not enter the field."""
    return _pasted.pop() if _pasted else ""


def listen(handle: Handle) -> None:
    """Call `handle` with the action's name and the element that names it."""
    hold = Hold(handle)

    def act(event: Any) -> None:
        # Lifting the finger from a long press clicks as well.
        if event.type == "click" and event.detail and hold.has_ended:
            return
        attribute = ATTRIBUTES[event.type]
        if element := event.target.closest(f"[{attribute}]"):
            handle(element.getAttribute(attribute), Node(element))

    def hold_back(event: Any) -> None:
        field = event.target.closest("[data-paste]")
        text = (event.data or "") if field else ""
        # Laying out a huge line would take the browser many seconds.
        if len(text.strip().splitlines()) > 1 or len(text) > LONG_PASTE:
            event.preventDefault()
            _pasted[:] = [text]
            handle(field.getAttribute("data-paste"), Node(field))

    for listener, events in (
        (hold_back, ("beforeinput",)),
        (act, tuple(ATTRIBUTES)),
        (hold.press, ("pointerdown",)),
        (hold.release, ("pointerup", "pointercancel", "blur")),
    ):
        proxy = create_proxy(listener)
        for event in events:
            js.addEventListener(event, proxy)
