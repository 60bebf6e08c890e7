"""The number pad, for the code of the person whose cover is up."""

from collections.abc import Callable
from dataclasses import dataclass
from string import digits

from game_core import Refusal, stella
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _, explain
from web.app.stella.phones import codes, reception
from web.app.table.table import Table


@dataclass
class Pad:
    table: Table[stella.Event, stella.View]
    receive: Callable[[reception.ReceivedSlate], None]
    _covered: int | None = None
    is_open = False
    _typed = ""
    _refusal: Refusal | None = None

    def close(self) -> None:
        self.is_open, self._typed, self._refusal = False, "", None

    def draw(self, covered: int | None) -> None:
        if covered != self._covered:
            self.close()
        root, self._covered = self.table.root, covered
        name = self.table.match.names[covered] if self.is_open and covered is not None else None
        root.part("board").data(keying=self.is_open)
        root.part("open-pad").show(covered is not None)
        root.part("pad").show(self.is_open)
        root.part("pad-label").text(_("The code on {name}’s phone", name=name) if name else "")
        root.part("pad-refusal").text(explain(self._refusal) if self._refusal else "")
        field = root.part("pad-code").aria(invalid=bool(self._refusal))
        # Writing moves the caret, so only a change is written.
        if field.value != codes.spaced(self._typed):
            field.value = codes.spaced(self._typed)

    def on_open_pad(self, button: Node) -> None:
        self.is_open = True
        self.draw(self._covered)
        self.table.root.part("pad-code").focus()

    def on_close_pad(self, button: Node) -> None:
        self.close()

    def on_digit(self, key: Node) -> None:
        self._type(self._typed + key["digit"])

    def on_erase(self, key: Node) -> None:
        self._type(self._typed[:-1])

    def on_type_code(self, field: Node) -> None:
        self._type(field.value)

    def on_enter_code(self, key: Node) -> None:
        assert self._covered is not None
        try:
            slate = reception.typed(self.table.match, self._covered, self._typed)
        except Refusal as refusal:
            self._refusal = refusal
        else:
            self.close()
            self.receive(slate)

    def _type(self, text: str) -> None:
        typed = "".join(each for each in text if each in digits)
        if self._refusal and len(self._typed) == codes.DIGITS:
            # A digit after a refused code begins a new one.
            typed = typed.removeprefix(self._typed) or typed
        self._typed, self._refusal = typed[: codes.DIGITS], None
