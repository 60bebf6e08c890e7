"""A pack as one file: a zip of `pack.json` and `photos/HASH.jpg`."""

import json
import re
import zlib
from collections.abc import AsyncIterable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game_core import Refusal
from game_core.errors import Reason, phrase
from game_core.plain import parse_json
from web.app.browser.photos import MOST_JPEG_BYTES
from web.app.packs.pack import MOST_PHOTOS, Flaw, Pack

MANIFEST = "pack.json"
MOST_MANIFEST_BYTES = 2_000_000
MOST_BYTES = MOST_PHOTOS * MOST_JPEG_BYTES + 2 * MOST_MANIFEST_BYTES
MOST_ENTRIES = 4 * MOST_PHOTOS

_DIRECTORY_ENTRY = b"PK\x01\x02"
_JPEG = b"\xff\xd8\xff"
# What `zipfile` raises for a broken or encrypted archive
_BROKEN = (BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError)


class Damage(Reason):
    BROKEN = phrase("This pack file is damaged or incomplete. Export it again.")
    OVERSIZED = phrase("This file holds far more than a pack can, so it was not unpacked.")
    NO_PHOTO = phrase("This pack file is damaged: {entry} is missing or is not a JPEG.")


def file_name(pack: Pack) -> str:
    """Not `.zip`, which Safari and the Files app would unpack."""
    stem = re.sub(r'[\s<>:"/\\|?*.]+', "-", pack.name).strip("-") or pack.kind
    return f"{stem}-{pack.id[:6]}.lanternpack"


async def write(pack: Pack, photos: AsyncIterable[tuple[str, bytes]]) -> bytes:
    """The same pack always gives the same bytes. It lists only the photos that it is given."""
    buffer, written = BytesIO(), []
    with ZipFile(buffer, "w") as archive:
        async for photo, jpeg in photos:
            archive.writestr(ZipInfo(_entry(photo)), jpeg)
            written.append(photo)
        plain = (pack._replace(items=tuple(written)) if pack.photos else pack).to_plain()
        archive.writestr(ZipInfo(MANIFEST), json.dumps(plain, ensure_ascii=False, indent=1))
    return buffer.getvalue()


class PackFile:
    """Opening one checks all of it, and raises a `Refusal`."""

    def __init__(self, content: bytes) -> None:
        if not content.startswith(b"PK"):
            raise Refusal(Flaw.FOREIGN)
        # Counted beforehand, since listing a million entries would take a minute.
        if len(content) > MOST_BYTES or content.count(_DIRECTORY_ENTRY) > MOST_ENTRIES:
            raise Refusal(Damage.OVERSIZED)
        try:
            self._archive = ZipFile(BytesIO(content))
        except _BROKEN:
            raise Refusal(Damage.BROKEN) from None
        names = set(self._archive.namelist())
        if MANIFEST not in names:
            raise Refusal(Flaw.FOREIGN)
        # JPEGs hardly compress, so whatever swells this much is a zip bomb.
        unpacked = sum(entry.file_size for entry in self._archive.infolist())
        if unpacked > 2 * len(content) + MOST_MANIFEST_BYTES:
            raise Refusal(Damage.OVERSIZED)
        self.pack = Pack.from_plain(parse_json(self._read(MANIFEST, MOST_MANIFEST_BYTES)))
        for photo in self.pack.photos:
            if _entry(photo) not in names or not self.jpeg(photo).startswith(_JPEG):
                raise Refusal(Damage.NO_PHOTO, entry=_entry(photo))

    def jpeg(self, photo: str) -> bytes:
        return self._read(_entry(photo), MOST_JPEG_BYTES)

    def _read(self, name: str, most_bytes: int) -> bytes:
        entry = self._archive.getinfo(name)
        if entry.file_size > most_bytes:
            raise Refusal(Damage.OVERSIZED)
        # Only these two stop at the size asked for, whatever the entry claims.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refusal(Damage.BROKEN)
        try:
            with self._archive.open(entry) as file:
                return file.read(most_bytes + 1)
        except _BROKEN:
            raise Refusal(Damage.BROKEN) from None


def _entry(photo: str) -> str:
    return f"photos/{photo}.jpg"
