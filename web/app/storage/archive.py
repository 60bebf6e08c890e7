"""ZIP files that may come from anywhere: nothing is unpacked beyond a stated size."""

import zlib
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game_core import BadData
from game_core.errors import Reason, phrase

MAX_FILES = 20_000
# How much a file can shrink when somebody packs it again, and what a small one may hold anyhow
SHRINKS, SLACK_BYTES = 40, 20_000_000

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
    """Every call raises `BadData` for a file that is not sound."""

    def __init__(self, content: bytes) -> None:
        self._room = SHRINKS * len(content) + SLACK_BYTES
        # Counted beforehand, since `zipfile` would take minutes over millions of entries.
        if content.count(_DIRECTORY_ENTRY) > MAX_FILES:
            raise BadData(ZipProblem.CROWDED, most=MAX_FILES)
        try:
            self._zip = ZipFile(BytesIO(content))
        except _BREAKS:
            raise BadData(ZipProblem.BROKEN) from None
        # In a backup that was cut short, `zipfile` finds the last pack and takes it for the whole.
        if min((entry.header_offset for entry in self._zip.infolist()), default=0):
            raise BadData(ZipProblem.BROKEN)

    def folder_of(self, name: str) -> str | None:
        """Where `name` lies. Unpacking and packing again puts a folder around everything."""
        paths = [path for path in self._zip.namelist() if path.rpartition("/")[2] == name]
        return min(paths, key=len).removesuffix(name) if paths else None

    def admit(self, names: Iterable[str], most_bytes: int) -> int:
        """Call before reading several files: their size in all, known without unpacking."""
        size = sum(self._size(name, most_bytes) for name in names)
        self._room -= size
        if self._room < 0:
            raise BadData(ZipProblem.BOMB)
        return size

    def _size(self, name: str, most_bytes: int) -> int:
        if (size := self._entry(name).file_size) > most_bytes:
            raise BadData(ZipProblem.TOO_LARGE, name=name[:80], most=most_bytes / 1e6)
        return size

    def read(self, name: str, most_bytes: int) -> bytes:
        size, entry = self._size(name, most_bytes), self._entry(name)
        # `zipfile` cannot bound what the other methods unpack.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadData(ZipProblem.BROKEN)
        try:
            with self._zip.open(entry) as file:
                # One more, so that the checksum is reached even for an empty file
                return file.read(size + 1)
        except _BREAKS:
            raise BadData(ZipProblem.BROKEN) from None

    def _entry(self, name: str) -> ZipInfo:
        try:
            return self._zip.getinfo(name)
        except KeyError:
            raise BadData(ZipProblem.MISSING, name=name[:80]) from None
