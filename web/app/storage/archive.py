"""ZIP files, written and read piece by piece. Nothing is unpacked beyond a stated size."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game_core import BadData, Reason, phrase
from web.app.browser.storage import blobs
from web.app.browser.storage.blobs import PIECE_BYTES, Content, Spool

MAX_FILES = 20_000
# How much a file can shrink when somebody packs it again, and what a small one may hold anyhow
SHRINKS, SLACK_BYTES = 40, 20_000_000

# The directory ends a ZIP file, and a header with two fields of up to 64 kB begins each entry.
_DIRECTORY_BYTES, _HEADER_BYTES = 300 * MAX_FILES, 140_000
_DIRECTORY_ENTRY = b"PK\x01\x02"
# All that `zipfile` raises for a broken or locked file
_BREAKS = (BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError)


class ZipProblem(Reason):
    BROKEN = phrase("The ZIP file is damaged, incomplete or locked with a password.")
    CROWDED = phrase("The ZIP file holds more than {most} files.")
    BOMB = phrase("This file unpacks to far more than one of its size can hold.")
    MISSING = phrase("“{name}” is missing from the ZIP file.")
    TOO_LARGE = phrase("“{name}” is too large: {most} MB is the limit.")


class Archive:
    """A ZIP file that may come from anywhere. Every call raises `BadData` if it is not sound."""

    def __init__(self, window: "_Window") -> None:
        self._window, self._room = window, SHRINKS * len(window.content) + SLACK_BYTES
        # Counted beforehand, since `zipfile` would be slow over so many.
        if window.fetched.count(_DIRECTORY_ENTRY) > MAX_FILES:
            raise BadData(ZipProblem.CROWDED, most=MAX_FILES)
        with _sound():
            self._zip = ZipFile(window)
        # In a backup that was cut short, `zipfile` finds the last pack and takes it for the whole.
        if min((entry.header_offset for entry in self._zip.infolist()), default=0):
            raise BadData(ZipProblem.BROKEN)

    @classmethod
    async def open(cls, content: Content) -> Self:
        window = _Window(content)
        await window.fetch(max(0, len(content) - _DIRECTORY_BYTES), _DIRECTORY_BYTES)
        return cls(window)

    @property
    def names(self) -> list[str]:
        return self._zip.namelist()

    def folder_of(self, name: str) -> str | None:
        """Where `name` lies. Unpacking and packing again puts a folder around everything."""
        paths = [path for path in self.names if path.rpartition("/")[2] == name]
        return min(paths, key=len).removesuffix(name) if paths else None

    def admit(self, names: Iterable[str], most_bytes: int) -> int:
        """Call before reading several files: their size in all, known without unpacking."""
        size = sum(self._entry(name, most_bytes).file_size for name in names)
        self._room -= size
        if self._room < 0:
            raise BadData(ZipProblem.BOMB)
        return size

    async def read(self, name: str, most_bytes: int) -> bytes:
        return await blobs.read(await self.extract(name, most_bytes))

    async def extract(self, name: str, most_bytes: int) -> Content:
        entry, window, spool = self._entry(name, most_bytes), self._window, Spool()
        # `zipfile` cannot bound what the other methods unpack.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadData(ZipProblem.BROKEN)
        await window.fetch(entry.header_offset, _HEADER_BYTES)
        with _sound():
            file = self._zip.open(entry)
        # One more, so that the checksum is reached even for an empty file
        start, length = window.tell(), min(entry.file_size + 1, PIECE_BYTES)
        while True:
            await window.fetch(window.tell(), length + _HEADER_BYTES)
            with _sound():
                piece = file.read(length)
            # What is stored as it is needs no copy, only its checksum checked.
            if entry.compress_type == ZIP_DEFLATED or entry.file_size < PIECE_BYTES:
                await spool.add(piece)
            if len(piece) < length:
                return await spool.finish() or window.content[start : start + entry.file_size]

    def _entry(self, name: str, most_bytes: int) -> ZipInfo:
        try:
            entry = self._zip.getinfo(name)
        except KeyError:
            raise BadData(ZipProblem.MISSING, name=name[:80]) from None
        if entry.file_size > most_bytes:
            raise BadData(ZipProblem.TOO_LARGE, name=name[:80], most=most_bytes / 1e6)
        return entry


class ArchiveWriter:
    """The same files always give the same bytes. Not compressed, so never taken for a zip bomb."""

    def __init__(self) -> None:
        self._spool, self._tap = Spool(), _Tap()
        self._zip = ZipFile(self._tap, "w")

    async def add(self, name: str, content: Content) -> None:
        # `zipfile` writes the header again when it has seen the content. Only that one is kept.
        with self._zip.open(ZipInfo(name), "w") as file:
            for start in range(0, len(content), PIECE_BYTES):
                file.write(await blobs.read(content[start : start + PIECE_BYTES]))
                self._tap.take()
            self._tap.take()
        await self._spool.add(self._tap.take())
        await self._spool.add(content)

    async def finish(self) -> Content:
        self._zip.close()
        await self._spool.add(self._tap.take())
        return await self._spool.finish()


class _File:
    """As much of a file as `zipfile` asks for."""

    position = size = 0

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self.position

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self.position = offset + (0, self.position, self.size)[whence]
        return self.position


class _Window(_File):
    """`zipfile` cannot wait for the browser, so it reads what was fetched, and nothing beyond."""

    def __init__(self, content: Content) -> None:
        self.content, self.size = content, len(content)
        self.fetched, self._start = b"", 0

    async def fetch(self, start: int, length: int) -> None:
        if start < self._start or min(start + length, self.size) > self._start + len(self.fetched):
            ahead = self.content[start : start + max(length, PIECE_BYTES)]
            self.fetched, self._start = await blobs.read(ahead), start

    def read(self, size: int = -1, /) -> bytes:
        at = self.position - self._start
        found = self.fetched[at : None if size < 0 else at + size] if at >= 0 else b""
        self.position += len(found)
        return found


class _Tap(_File):
    """Catches what `zipfile` writes."""

    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, data: bytes, /) -> int:
        self._written.append(data)
        self.position += len(data)
        return len(data)

    def flush(self) -> None:
        pass

    close = flush

    def take(self) -> bytes:
        written, self._written = self._written, []
        return b"".join(written)


@contextmanager
def _sound() -> Iterator[None]:
    try:
        yield
    except _BREAKS:
        raise BadData(ZipProblem.BROKEN) from None
