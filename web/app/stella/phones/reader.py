"""Reads the codes that phones hold up to the camera, once the table has asked for that."""

from collections.abc import Callable
from functools import partial

from game_core import Refusal, stella
from web.app.browser.dom.node import Node
from web.app.browser.media import camera
from web.app.browser.media.camera import State
from web.app.shell.i18n import _
from web.app.stella.phones import reception
from web.app.table.table import Table

# A code that is held up counts once. After so many looks without it, it may be shown anew.
LOOKS_TO_FORGET = 15


class Reader:
    def __init__(
        self,
        table: Table[stella.Event, stella.View],
        receive: Callable[[reception.ReceivedSlate], None],
    ) -> None:
        self.camera = camera.Camera(self._on_look, self._on_failure)
        self._is_chosen = False
        self._table, self._receive = table, receive
        self._is_on, self._drawn = False, State.OFF
        self._looks_left: dict[str, int] = {}

    def draw(self, *, wanted: bool) -> None:
        """A chosen camera is held until the game's last marks are in, and read only if `wanted`."""
        root, self._is_on = self._table.root, wanted and self._is_chosen
        if self._is_on:
            self.camera.show_in(root.part("preview"))
        elif self._is_chosen and _has_marking_left(self._table.match.view()):
            self.camera.pause()
        else:
            self.camera.turn_off()
        if not self._is_on:
            self._looks_left.clear()
        state = self._drawn = self.camera.state
        root.part("start-camera").show(camera.is_offered() and not self._is_chosen)
        root.part("stop-camera").show(self._is_on).data(on=state is State.ON)
        root.part("camera-state").text(_label(state) if self._is_on else "")
        root.part("camera-paused").show(not self._is_on and state is State.PAUSED)

    def turn_off(self) -> None:
        self._is_chosen = False
        self.camera.turn_off()

    def on_start_camera(self, button: Node) -> None:
        self._is_chosen = True

    def on_stop_camera(self, button: Node) -> None:
        self.turn_off()

    def _on_look(self, text: str) -> None:
        if self.camera.state is not self._drawn:
            self._table.visit.run(lambda: None)
        if self.camera.state is not State.ON:
            return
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


def _has_marking_left(view: stella.View) -> bool:
    return view.phase is stella.Phase.ASSOCIATE or view.round < stella.ROUNDS - 1


def _label(state: State) -> str:
    return {
        State.OFF: _("Camera starting"),
        State.ON: _("Camera on"),
        State.PAUSED: _("Camera paused"),
        State.MUTED: _("Camera interrupted"),
    }[state]
