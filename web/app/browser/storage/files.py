"""Files on their way out of the page and into it."""

from asyncio import Future
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from game_core import Reason, Refusal, phrase
from web.app.browser import values
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage.blobs import Blob, Content


class FileProblem(Reason):
    TOO_LARGE = phrase("“{name}” is too large: {most} MB is the limit.")
    GONE = phrase("“{name}” could not be read. Has it been moved or deleted?")


class Chosen:
    """A file that somebody picked."""

    def __init__(self, file: Any) -> None:
        self.file = file
        self.name = str(file.name)
        self.size = int(file.size)
        self.content = Blob(file, Refusal(FileProblem.GONE, name=self.name))

    def within(self, most_bytes: int) -> Blob:
        """Its content. Raises a `Refusal` if there is more."""
        if self.size > most_bytes:
            raise Refusal(FileProblem.TOO_LARGE, name=self.name, most=most_bytes / 1e6)
        return self.content

    async def read(self, most_bytes: int) -> bytes:
        """Raises a `Refusal`."""
        return await self.within(most_bytes).read()

    async def head(self, length: int) -> bytes:
        """The first bytes, which tell what kind of file it is. Raises a `Refusal`."""
        return await self.content[:length].read()


def chosen(picker: Node) -> list[Chosen]:
    """Empty a file input, so that the same file can be picked again."""
    files = [Chosen(file) for file in picker.element.files]
    picker.value = ""
    return files


def offer(name: str, media_type: str, content: Content) -> None:
    """Offer a file to download, or to share where that works.

    Sharing is refused when too long has passed since the tap, so it takes a tap of its own.
    """
    global _address
    part = content.blob if isinstance(content, Blob) else to_js(content)
    file = js.File.new(js.Array.of(part), name, values.to_js({"type": media_type}))
    _shared.files = js.Array.of(file)
    dialog = page.dialog("file")
    link = dialog.part("download")
    js.URL.revokeObjectURL(_address)
    _address = js.URL.createObjectURL(file)
    link.attr(href=_address, download=name)
    dialog.part("file-name").text(name)
    is_image = media_type.startswith("image/")
    dialog.part("preview").show(is_image).attr(src=is_image and _address)
    share = dialog.part("share").show(_can_share(media_type))
    share.element.onclick = _share_proxy
    # A download is unreliable in the installed iPad app.
    if getattr(js.navigator, "standalone", False) and _can_share(media_type):
        link.element.before(share.element)
        link.element.classList.remove("primary")
        share.element.classList.add("primary")
    dialog.open()


def _can_share(media_type: str) -> bool:
    # Chrome on Android says yes to any file, and then refuses all of our types but JPEG.
    is_refused = "Android" in js.navigator.userAgent and media_type != "image/jpeg"
    if is_refused or not hasattr(js.navigator, "canShare"):
        return False
    return bool(js.navigator.canShare(_shared))


def _share(event: Any) -> None:
    js.navigator.share(_shared).add_done_callback(_download_if_refused)


def _download_if_refused(sharing: Future[None]) -> None:
    # The share sheet was closed, or is still open.
    harmless = ("AbortError", "InvalidStateError")
    if (error := sharing.exception()) and getattr(error, "name", "") not in harmless:
        page.dialog("file").part("download").element.click()


_address = ""
_shared = js.Object.new()
_share_proxy = create_proxy(_share)
