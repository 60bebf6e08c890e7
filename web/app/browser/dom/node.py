"""An element that remembers what it was told, so that only changes reach the DOM."""

from collections.abc import Callable, Iterable
from typing import Any, Self, TypeVar, TypeVarTuple

import js

Item = TypeVar("Item")
Values = TypeVarTuple("Values")
Value = str | int | float | bool | None

UNSET = object()


class Node:
    """Sets text, attributes and CSS variables, and clones templates. It never parses markup."""

    __slots__ = ("_is_verbatim", "_parts", "_written", "element")

    def __init__(self, element: Any, is_verbatim: bool = False) -> None:
        self.element = element
        self._is_verbatim = is_verbatim
        self._written: dict[object, Any] = {"#clones": ()}
        self._parts: dict[str, Node] = {}

    def __getitem__(self, name: str) -> str:
        """The value of `data-name`, here or on the nearest ancestor that has it."""
        return str(self.element.closest(f"[data-{name}]").getAttribute(f"data-{name}"))

    def has(self, name: str) -> bool:
        """Whether this element has `data-name`."""
        return bool(self.element.hasAttribute(f"data-{name}"))

    @property
    def value(self) -> str:
        """What this field holds, without any half of an emoji, which could not be encoded."""
        return str(self.element.value).encode(errors="ignore").decode()

    @value.setter
    def value(self, value: str) -> None:
        self.element.value = value

    @property
    def centre(self) -> tuple[float, float]:
        box = self.element.getBoundingClientRect()
        return box.x + box.width / 2, box.y + box.height / 2

    def part(self, name: str) -> "Node":
        """The first descendant with this `data-part`."""
        if name not in self._parts:
            if not (element := self.element.querySelector(f'[data-part="{name}"]')):
                raise LookupError(f"The template has no part called {name!r}.")
            self._parts[name] = Node(element, self._is_verbatim)
        return self._parts[name]

    def find(self, name: str, value: str) -> "Node":
        """The first descendant, not itself hidden, whose `data-name` has this value."""
        if not (element := self.element.querySelector(f'[data-{name}="{value}"]:not([hidden])')):
            raise LookupError(f"Nothing is shown whose {name} is {value!r}.")
        return Node(element)

    def draw(self, how: Callable[["Node", *Values], object], *values: *Values) -> None:
        """Call `how(self, *values)`, unless these are the values of last time.

        So `how` must depend on nothing else, and the values must be immutable.
        """
        if self._written.get(how) != values:
            how(self, *values)
            self._written[how] = values

    def repeat(self, items: Iterable[Item]) -> list[tuple["Node", Item]]:
        """Pair each item with a clone of this element's `<template>` child.

        Clones are kept from one draw to the next, and so are their focus and transitions.
        """
        listed, clones = list(items), self._written["#clones"]
        if len(clones) != len(listed):
            for spare in clones[len(listed) :]:
                spare.element.remove()
            clones = (*clones[: len(listed)], *self._add_clones(len(listed) - len(clones)))
            self._written["#clones"] = clones
        return list(zip(clones, listed, strict=True))

    def clone(self, index: int) -> "Node":
        """One of the clones that `repeat` made."""
        clone: Node = self._written["#clones"][index]
        return clone

    def text(self, text: str | int) -> Self:
        """Any text may hold a name or an own word, so the browser must not translate it."""
        if self._written.get("#text") != (text := str(text)):
            self._written["#text"] = text
            self.element.textContent = text
            self.verbatim()
        return self

    def verbatim(self) -> Self:
        """Keep the browser from translating this. Its parts and clones then need no such mark."""
        if not self._is_verbatim:
            self._is_verbatim = True
            self.attr(translate="no")
        return self

    def attr(self, **attributes: Value) -> Self:
        """Set attributes. `True` sets an empty one; `False` and `None` remove it."""
        return self._set("", attributes)

    def data(self, **attributes: Value) -> Self:
        return self._set("data-", attributes)

    def aria(self, **attributes: Value) -> Self:
        """As `attr`, but ARIA spells out "true" and "false"."""
        if "label" in attributes:
            self.verbatim()
        return self._set("aria-", attributes)

    def style(self, **variables: str | float) -> Self:
        """Set CSS variables; the security policy forbids `style` attributes."""
        for name, value in variables.items():
            if self._written.get(key := f"--{name}") != value:
                self._written[key] = value
                self.element.style.setProperty(key.replace("_", "-"), str(value))
        return self

    def show(self, shown: bool) -> Self:
        return self.attr(hidden=not shown)

    def offers(self, control: "Node") -> bool:
        """Whether `control` is inside this element, and not hidden."""
        element = control.element
        return bool(self.element.contains(element)) and not element.closest("[hidden]")

    def values(self) -> dict[str, str]:
        """What this form would submit."""
        return {name: str(value) for name, value in js.FormData.new(self.element)}

    def drop_stand_in(self) -> None:
        """Remove the option that kept this select's remembered value until Python was up."""
        if option := self.element.querySelector(".stand-in"):
            option.remove()

    def fields(self, prefix: str) -> list["Node"]:
        """This form's fields whose names start with `prefix`."""
        return [Node(field) for field in self.element.querySelectorAll(f'[name^="{prefix}"]')]

    def options(self) -> list["Node"]:
        """This select's options."""
        return [Node(option) for option in self.element.querySelectorAll("option")]

    def focus(self) -> None:
        self.element.focus()

    @property
    def is_open(self) -> bool:
        return bool(self.element.open)

    def open(self) -> None:
        """Show this dialog, unless its screen has been left meanwhile."""
        if self.element.isConnected and not self.is_open:
            self.element.showModal()

    def close(self) -> None:
        self.element.close()

    def scroll_to_top(self) -> None:
        """Have the page begin with this element."""
        self.element.scrollIntoView()

    def rewind(self) -> None:
        """Scroll what is inside this element back to its start."""
        self.element.scrollTop = 0

    def scroll_to_page(self, index: int) -> None:
        """In a strip of pages as wide as this element, jump to one."""
        self.element.scrollLeft = index * self.element.clientWidth

    def turn_page(self, by: int) -> None:
        self.scroll_to_page(round(self.element.scrollLeft / self.element.clientWidth) + by)

    def _add_clones(self, count: int) -> list["Node"]:
        if count <= 0:
            return []
        template = self.element.querySelector(":scope > template")
        original = template.content.firstElementChild
        elements = [js.document.importNode(original, True) for _ in range(count)]
        template.before(*elements)
        return [Node(element, self._is_verbatim) for element in elements]

    def _set(self, prefix: str, attributes: dict[str, Value]) -> Self:
        for name, value in attributes.items():
            last = self._written.get(key := prefix + name, UNSET)
            # To Python, seat 0 equals `False`.
            if last != value or type(last) is not type(value):
                self._written[key] = value
                self._write(key.replace("_", "-"), value)
        return self

    def _write(self, name: str, value: Value) -> None:
        if isinstance(value, bool) and name.startswith("aria-"):
            self.element.setAttribute(name, str(value).lower())
        elif value is None or value is False:
            self.element.removeAttribute(name)
        else:
            self.element.setAttribute(name, "" if value is True else str(value))
