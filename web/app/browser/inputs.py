"""Listens at the root, so that handlers outlive a change of language."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from web.app.browser.node import Node

# The attribute that names the handler for each kind of event
ATTRIBUTES = {"click": "data-do", "input": "data-edit", "change": "data-pick"}
HOLD_KEYS = (" ", "Enter")


def listen(handle: Callable[[str, Node], None]) -> None:
    """Call `handle` with the action's name and the element that names it."""
    held: list[Node] = []

    def act(event: Any) -> None:
        attribute = ATTRIBUTES[event.type]
        if element := event.target.closest(f"[{attribute}]"):
            handle(element.getAttribute(attribute), Node(element))

    def press(event: Any) -> None:
        if held or (event.type == "keydown" and event.key not in HOLD_KEYS):
            return
        if element := event.target.closest("[data-hold]"):
            held.append(Node(element))
            handle(element.getAttribute("data-hold"), held[0])

    def release(_: Any) -> None:
        if held:
            handle("release", held.pop())

    for listener, events in (
        (act, tuple(ATTRIBUTES)),
        (press, ("pointerdown", "keydown")),
        (release, ("pointerup", "pointercancel", "keyup", "blur")),
    ):
        proxy = create_proxy(listener)
        for event in events:
            js.addEventListener(event, proxy)
