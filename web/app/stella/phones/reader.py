"""Reads the codes that phones hold up to the camera, once the table has asked for that."""

from collections.abc import Callable
from functools import partial

from game_core import Refusal, stella
from web.app.browser.dom.node import Node
from web.app.browser.media import camera
from web.app.stella.phones import reception
from web.app.table.table import Table

# A code that is held up counts once. After so many looks without it, it may be shown anew.
LOOKS_TO_FORGET = 15


class Reader:
    def __init__(
        self, table: Table[stella.Event, stella.View], receive: Callable[[reception.Slate], None]
    ) -> None:
        self.camera = camera.Camera(self._on_look, self._on_failure)
        self._is_chosen = False
        self._table, self._receive = table, receive
        self._is_on = False
        self._looks_left: dict[str, int] = {}

    def draw(self, *, wanted: bool) -> None:
        """The choice lasts while this table is shown, but the camera runs only when `wanted`."""
        root, self._is_on = self._table.root, wanted and self._is_chosen
        root.part("start-camera").show(camera.is_offered() and not self._is_chosen)
        root.part("stop-camera").show(self._is_on)
        self.camera.show_in(root.part("preview") if self._is_on else None)
        if not self._is_on:
            self._looks_left.clear()

    def on_start_camera(self, button: Node) -> None:
        self._is_chosen = True

    def on_stop_camera(self, button: Node) -> None:
        self._is_chosen = False

    def _on_look(self, text: str) -> None:
        is_new = text and text not in self._looks_left
        self._looks_left = {each: left - 1 for each, left in self._looks_left.items() if left}
        if text:
            self._looks_left[text] = LOOKS_TO_FORGET
        if is_new:
            self._table.visit.run(partial(self._read, text))

    def _read(self, text: str) -> None:
        # A tap may have ended the marking while this waited its turn.
        if self._is_on and (slate := reception.seen(self._table.match, text)):
            self._receive(slate)

    def _on_failure(self, refusal: Refusal) -> None:
        def explain() -> None:
            raise refusal

        self._is_chosen = False
        self._table.visit.run(explain)
