"""Bytes that may be too many for Python's memory, which never shrinks. The browser holds them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from game_core import Reason, Refusal, phrase

# As much as Python holds at a time
PIECE_BYTES = 2_000_000
# Safari keeps a stream in the page's memory until it has ended.
STREAM_BYTES = 50_000_000


class BlobProblem(Reason):
    NO_ROOM = phrase("This device has no room for so large a file just now.")


class Blob:
    """`failure` is raised if the browser no longer has the bytes."""

    def __init__(self, blob: Any, failure: Refusal) -> None:
        self.blob, self._failure, self._size = blob, failure, int(blob.size)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, span: slice) -> "Blob":
        return Blob(self.blob.slice(*span.indices(self._size)[:2]), self._failure)

    async def read(self) -> bytes:
        try:
            return bytes((await self.blob.arrayBuffer()).to_bytes())
        except JsException as error:
            raise self._failure from error


Content = bytes | Blob


async def read(content: Content) -> bytes:
    """All of it, so slice what may be large. Raises a `Refusal`."""
    return await content.read() if isinstance(content, Blob) else content


class Spool:
    """Joins pieces into one content, which is `bytes` if it is small. Raises a `Refusal`."""

    def __init__(self) -> None:
        self._pending = bytearray()
        self._blobs: list[Any] = []
        self._stream: _Stream | None = None

    async def add(self, piece: Content) -> None:
        if isinstance(piece, Blob):
            await self._hand_over(ends=True)
            self._blobs.append(piece.blob)
            return
        self._pending += piece
        if len(self._pending) > PIECE_BYTES:
            await self._hand_over(ends=False)

    async def finish(self) -> Content:
        if not self._blobs and not self._stream:
            return bytes(self._pending)
        await self._hand_over(ends=True)
        return Blob(js.Blob.new(js.Array.of(*self._blobs)), Refusal(BlobProblem.NO_ROOM))

    async def _hand_over(self, *, ends: bool) -> None:
        with _needing_room():
            self._stream = self._stream or _Stream()
            await self._stream.write(self._pending)
            self._pending.clear()
            if ends or self._stream.size > STREAM_BYTES:
                self._blobs.append(await self._stream.end())
                self._stream = None


class _Stream:
    """Chromium keeps a blob that is made of buffers in memory, and one from a stream on disk."""

    def __init__(self) -> None:
        pipe, self.size = js.TransformStream.new(), 0
        self._blob = js.Response.new(pipe.readable).blob()
        self._writer = pipe.writable.getWriter()

    async def write(self, piece: bytearray) -> None:
        self.size += len(piece)
        await self._writer.write(to_js(piece))

    async def end(self) -> Any:
        await self._writer.close()
        return await self._blob


@contextmanager
def _needing_room() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise Refusal(BlobProblem.NO_ROOM) from error
