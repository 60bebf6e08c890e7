"""Drawing ahead of time: what nodes would write is worked out now, and written later or never."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

Memory = dict[object, Any]

UNSET = object()


class Rehearsal:
    """It can be performed only while nothing else has been drawn on its nodes."""

    def __init__(self) -> None:
        self.notes: list[tuple[Memory, object, object, object]] = []  # With the old and new value
        self.changes: list[tuple[Callable[..., object], tuple[object, ...]]] = []

    def perform(self) -> None:
        for memory, key, _old, new in self.notes:
            memory[key] = new
        for method, arguments in self.changes:
            method(*arguments)


_current: Rehearsal | None = None


@contextmanager
def rehearse() -> Iterator[Rehearsal]:
    """What is drawn meanwhile leaves no trace, in the document or in its nodes' memories."""
    global _current
    _current = rehearsal = Rehearsal()
    try:
        yield rehearsal
    finally:
        _current = None
        for memory, key, old, _new in reversed(rehearsal.notes):
            memory[key] = old


def remember(memory: Memory, key: object, value: object) -> None:
    if _current:
        _current.notes.append((memory, key, memory.get(key, UNSET), value))
    memory[key] = value


def change(method: Callable[..., object], *arguments: object) -> None:
    """Call a method that changes the document."""
    if _current:
        _current.changes.append((method, arguments))
    else:
        method(*arguments)
