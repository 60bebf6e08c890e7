"""Steps through a game on its real board, which shows what the table knew at the time."""

from typing import Generic, TypeVar

from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.table.match import Match

Event = TypeVar("Event")
View = TypeVar("View")


class Replay(Generic[Event, View]):
    def __init__(self, whole: Match[Event, View]) -> None:
        self.whole = whole

    def at(self, length: int) -> Match[Event, View]:
        return self.whole.until(max(0, min(length, self.whole.length)))

    def draw(self, root: Node, length: int, game_address: str) -> None:
        root.part("replay-end").attr(href=game_address)
        place = _("Move {move} of {moves}", move=length, moves=self.whole.length)
        root.part("replay-place").text(place)
        root.part("scrubber").attr(max=self.whole.length).value = str(length)
