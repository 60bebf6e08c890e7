"""Turns whatever picture the browser can decode into a small, upright JPEG."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from web.app.browser.storage.files import Chosen

LONGER_SIDE = 1200
MOST_FILE_BYTES = 200_000_000
# The later ones are for pictures that are all grain.
QUALITIES = (0.8, 0.5, 0.2, 0.05)
# Behind what is transparent: a paper on which both black and white lines show
GROUND = "#e6dcc3"

_SLICE_BYTES = 1 << 20


class Undecodable(Exception):
    """The file is gone, or is no picture that this browser knows."""


async def fingerprint(chosen: Chosen) -> str:
    """The same for the same file, on any device. Plain HTTP has no `crypto.subtle` to do it."""
    if chosen.file.size > MOST_FILE_BYTES:
        raise Undecodable
    digest = sha256()
    try:
        for start in range(0, chosen.file.size, _SLICE_BYTES):
            piece = await chosen.file.slice(start, start + _SLICE_BYTES).arrayBuffer()
            digest.update(piece.to_bytes())
    except JsException as error:
        raise Undecodable from error
    return digest.hexdigest()[:32]


async def scaled(chosen: Chosen, most_bytes: int) -> bytes:
    """The whole picture. Browsers turn it upright as they decode it."""
    canvas = js.document.createElement("canvas")
    try:
        async with _decoded(chosen.file) as (image, scale):
            canvas.width = max(1, round(image.width * scale))
            canvas.height = max(1, round(image.height * scale))
            context = canvas.getContext("2d")
            context.fillStyle, context.imageSmoothingQuality = GROUND, "high"
            context.fillRect(0, 0, canvas.width, canvas.height)
            context.drawImage(image, 0, 0, canvas.width, canvas.height)
        for quality in QUALITIES:
            if (jpeg := await encoded(canvas, quality)) and jpeg.size <= most_bytes:
                return bytes((await jpeg.arrayBuffer()).to_bytes())
        raise Undecodable
    except JsException as error:
        raise Undecodable from error
    finally:
        # Safari frees a canvas late, and allows only so many pixels in all.
        canvas.width = canvas.height = 0


@asynccontextmanager
async def _decoded(file: Any) -> AsyncIterator[tuple[Any, float]]:
    """The picture and the scale for it. Its pixels, 48 MB for a photo, are freed afterwards."""
    if file.type == "image/svg+xml":
        # A drawing makes no bitmap, and is sharp at any size.
        image = js.Image.new()
        image.src = js.URL.createObjectURL(file)
        try:
            await image.decode()
            yield image, LONGER_SIDE / max(1, image.width, image.height)
        finally:
            js.URL.revokeObjectURL(image.src)
    else:
        bitmap = await js.createImageBitmap(file)
        try:
            yield bitmap, min(1, LONGER_SIDE / max(bitmap.width, bitmap.height))
        finally:
            bitmap.close()


async def encoded(canvas: Any, quality: float) -> Any:
    blob: asyncio.Future[Any] = asyncio.get_event_loop().create_future()
    callback = create_proxy(blob.set_result)
    try:
        canvas.toBlob(callback, "image/jpeg", quality)
        return await blob
    finally:
        callback.destroy()
