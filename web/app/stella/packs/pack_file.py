"""A pack as one file: a zip of `pack.json` and `photos/HASH.jpg`."""

import json
import re
import sys
from collections.abc import AsyncIterable
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from game_core import Refusal
from game_core.errors import Reason, phrase
from game_core.plain import parse_json
from web.app.stella.packs.pack import MOST_JPEG_BYTES, Pack, PackProblem
from web.app.storage.archive import Archive

MANIFEST = "pack.json"
MOST_MANIFEST_BYTES = 2_000_000

# Plain drawings do compress.
_SLACK_BYTES = 20_000_000
_JPEG = b"\xff\xd8\xff"


class PackFileProblem(Reason):
    OVERSIZED = phrase("This file holds far more than a pack can, so it was not unpacked.")
    NO_JPEG = phrase("This pack file is damaged: “{entry}” is not a JPEG.")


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
            raise Refusal(PackProblem.FOREIGN)
        self._archive = Archive(content)
        if (folder := self._archive.folder_of(MANIFEST)) is None:
            raise Refusal(PackProblem.FOREIGN)
        self._folder = folder
        manifest = self._archive.read(folder + MANIFEST, MOST_MANIFEST_BYTES)
        self.pack = Pack.from_plain(parse_json(manifest))
        sizes = [
            self._archive.size(folder + _entry(each), sys.maxsize) for each in self.pack.photos
        ]
        # JPEGs hardly compress, so whatever swells this much is a zip bomb.
        if max(sizes, default=0) > MOST_JPEG_BYTES or sum(sizes) > 2 * len(content) + _SLACK_BYTES:
            raise Refusal(PackFileProblem.OVERSIZED)
        for photo in self.pack.photos:
            if not self.jpeg(photo).startswith(_JPEG):
                raise Refusal(PackFileProblem.NO_JPEG, entry=_entry(photo))

    def jpeg(self, photo: str) -> bytes:
        return self._archive.read(self._folder + _entry(photo), MOST_JPEG_BYTES)


def _entry(photo: str) -> str:
    return f"photos/{photo}.jpg"
