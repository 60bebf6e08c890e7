"""Steps through a game on its real board, which shows what the table knew at the time."""

from collections.abc import Callable
from typing import Generic, TypeVar

from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.shell.screen import harmless
from web.app.table.match import Match

Event = TypeVar("Event")
View = TypeVar("View")


class Replay(Generic[Event, View]):
    """`show` puts the match, as it stood at some time, on the board."""

    def __init__(
        self, whole: Match[Event, View], show: Callable[[Match[Event, View]], None]
    ) -> None:
        self.whole, self._show, self._length = whole, show, 0

    def go_to(self, length: int) -> None:
        self._length = max(0, min(length, self.whole.length))
        self._show(self.whole.until(self._length))

    @harmless
    def on_step(self, button: Node) -> None:
        self.go_to(self._length + int(button["by"]))

    @harmless
    def on_scrub(self, slider: Node) -> None:
        self.go_to(int(slider.value))

    def draw(self, root: Node) -> None:
        root.part("replay-end").attr(href=f"#{self.whole.address}")
        place = _("Move {move} of {moves}", move=self._length, moves=self.whole.length)
        root.part("replay-place").text(place)
        root.part("scrubber").attr(max=self.whole.length).value = str(self._length)
