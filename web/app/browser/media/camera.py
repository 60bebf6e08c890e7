"""The front camera, as a reader of QR codes. It is read only while its preview can be seen."""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

import js
from pyodide.ffi import JsException

from game_core import Reason, Refusal, phrase
from web.app.browser import extras
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.values import to_js

WISH = {"audio": False, "video": {"facingMode": "user", "width": 640, "height": 480}}
PAUSE_SECONDS = 0.2


class CameraProblem(Reason):
    REFUSED = phrase(
        "The browser does not allow the camera. "
        "Allow it in the site’s settings, or enter the digits."
    )
    ABSENT = phrase("No camera was found. Enter the digits instead.")
    BUSY = phrase(
        "The camera does not start. Another app may be using it. Enter the digits instead."
    )


CAUSES = {
    "NotAllowedError": CameraProblem.REFUSED,
    "SecurityError": CameraProblem.REFUSED,
    "NotFoundError": CameraProblem.ABSENT,
}


def is_offered() -> bool:
    """Not on plain HTTP."""
    return hasattr(js.navigator, "mediaDevices")


class State(Enum):
    OFF = auto()
    ON = auto()
    # Held, but giving no frames. An iPad would ask again for a camera that was let go.
    PAUSED = auto()
    # By the device, as for a call or beside another app
    MUTED = auto()


class Camera:
    """Calls `on_look` five times a second, with the text of a QR code in sight, or with none."""

    def __init__(
        self, on_look: Callable[[str], None], on_failure: Callable[[Refusal], None]
    ) -> None:
        self._on_look, self._on_failure = on_look, on_failure
        self._preview: Node | None = None
        self._is_wanted = False
        self._stream: Any = None
        self._task: asyncio.Task[None] | None = None

    @property
    def state(self) -> State:
        if not (self._stream and self._stream.active):
            return State.OFF
        [track] = self._stream.getTracks()
        if not track.enabled:
            return State.PAUSED
        return State.MUTED if track.muted else State.ON

    def show_in(self, preview: Node) -> None:
        """Read frames, and show them in this `<video>`."""
        self._preview, self._is_wanted = preview, True
        if not self._task or self._task.done():
            self._task = page.begin(self._watch())

    def pause(self) -> None:
        """Until `show_in`."""
        self.blind()
        self._preview = None

    def turn_off(self) -> None:
        self._is_wanted = False
        self.pause()

    def blind(self) -> None:
        """No frames from now on, until the preview is in sight again."""
        # A hidden page cannot show that it holds the camera.
        is_kept = self._is_wanted and not page.is_hidden()
        for track in self._stream.getTracks() if self._stream else ():
            track.enabled = False
            if not is_kept:
                track.stop()
        if self._preview:
            self._preview.element.srcObject = None

    async def _watch(self) -> None:
        try:
            decode = (await extras.script("qr/decode.js")).decodeQR
            while self._preview:
                self._on_look(await self._next_text(decode))
                await asyncio.sleep(PAUSE_SECONDS)
        except Refusal as refusal:
            self._on_failure(refusal)

    async def _next_text(self, decode: Any) -> str:
        if self._in_sight() and self.state is State.OFF:
            self._stream = await _ask()
        # The question may have stayed open for long.
        if not (preview := self._in_sight()):
            self.blind()
            return ""
        self._stream.getTracks()[0].enabled = True
        return self._look(preview.element, decode) if self.state is State.ON else ""

    def _in_sight(self) -> Node | None:
        return None if page.is_hidden() or page.has_dialog() else self._preview

    def _look(self, video: Any, decode: Any) -> str:
        if video.srcObject != self._stream:
            video.srcObject = self._stream
        if not video.videoWidth:
            return ""
        canvas = js.document.createElement("canvas")
        width, height = canvas.width, canvas.height = video.videoWidth, video.videoHeight
        try:
            context = canvas.getContext("2d", to_js({"willReadFrequently": True}))
            context.drawImage(video, 0, 0)
            return str(decode(context.getImageData(0, 0, width, height)))
        except JsException:
            return ""  # That is how the library says that it found no code.
        finally:
            canvas.width = canvas.height = 0  # No frame is kept.


async def _ask() -> Any:
    try:
        return await js.navigator.mediaDevices.getUserMedia(to_js(WISH))
    except JsException as error:
        raise Refusal(CAUSES.get(error.name, CameraProblem.BUSY)) from error
