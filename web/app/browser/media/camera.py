"""The front camera, as a reader of QR codes. It runs only while its preview can be seen."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from game_core import Refusal
from game_core.errors import Reason, phrase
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


class Camera:
    """Calls `on_look` after each frame, with the text of the QR code in it or with nothing."""

    def __init__(
        self, on_look: Callable[[str], None], on_failure: Callable[[Refusal], None]
    ) -> None:
        self._on_look, self._on_failure = on_look, on_failure
        self._preview: Node | None = None
        self._stream: Any = None
        self._task: asyncio.Task[None] | None = None

    def show_in(self, preview: Node | None) -> None:
        """Without a `<video>` to show it in, the camera is off."""
        if not preview:
            self.pause()
        self._preview = preview
        if preview and (not self._task or self._task.done()):
            self._task = page.begin(self._watch())

    def pause(self) -> None:
        """Off at once, until the preview is in sight again."""
        stream, self._stream = self._stream, None
        for track in stream.getTracks() if stream else ():
            track.stop()
        if self._preview:
            self._preview.element.srcObject = None

    async def _watch(self) -> None:
        try:
            decode = (await extras.script("qr/decode.js")).decodeQR
            while self._preview:
                if page.is_hidden() or page.has_dialog():
                    self.pause()
                elif self._stream and self._stream.active:
                    self._on_look(self._look(self._preview.element, decode))
                else:
                    # The question may stay open for long, so all is checked again after it.
                    self._stream = await _ask()
                    if not self._preview or page.is_hidden() or page.has_dialog():
                        continue
                await asyncio.sleep(PAUSE_SECONDS)
        except Refusal as refusal:
            self._on_failure(refusal)
        finally:
            self.pause()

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
