"""Packs as a kind of thing to keep. A photo is stored once, however many packs hold it.

A pack's file is a ZIP of `pack.json` and `photos/HASH.jpg`.
"""

import json
import re
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress

from game_core import BadData, Field, Plain, Refusal, parse_json
from web.app.browser.storage import blobs
from web.app.browser.storage.blobs import Content
from web.app.browser.storage.database import Change, Conflict, Database
from web.app.browser.storage.photo_store import STORE as PHOTO_STORE
from web.app.shell.i18n import ngettext
from web.app.stella.packs import labels
from web.app.stella.packs.pack import (
    MOST_JPEG_BYTES,
    MOST_PHOTOS,
    PHOTO_NAME,
    PHOTOS,
    Pack,
    PackProblem,
)
from web.app.storage import names
from web.app.storage.archive import Archive, ArchiveWriter
from web.app.storage.collection import Collection
from web.app.storage.kind import Budget, EntryProblem, File, Kind, Parcel, as_fields

MANIFEST = "pack.json"
MOST_MANIFEST_BYTES = 2_000_000
MOST_BYTES = MOST_PHOTOS * MOST_JPEG_BYTES + 1_000_000


class Packs(Kind[Pack]):
    store, label_prefix, drafts_setting = "packs", "packs/", "word-drafts"
    budget = Budget(MOST_BYTES, 500, 4 * MOST_BYTES)

    def read(self, id: str, entry: Field) -> Pack:
        return Pack.from_plain(entry.data)._replace(id=id)

    def write(self, id: str, pack: Pack) -> Plain:
        return pack._replace(id=names.original(id)).to_plain()

    async def pack(self, database: Database, id: str, entry: object) -> File:
        """The same pack always gives the same bytes. It lists only the photos that are here."""
        pack = self.open(id, entry)
        archive, found = ArchiveWriter(), []
        for photo in pack.photos:
            if jpeg := (await database.get_bytes(PHOTO_STORE, [photo])).get(photo):
                await archive.add(f"photos/{photo}.jpg", jpeg)
                found.append(photo)
        plain = self.write(id, pack._replace(items=tuple(found)) if pack.photos else pack)
        await archive.add(MANIFEST, json.dumps(plain, ensure_ascii=False, indent=1).encode())
        stem = re.sub(r'[\s<>:"/\\|?*.]+', "-", pack.name).strip("-") or pack.kind
        # Not `.zip`, which Safari and the Files app would unpack.
        return File(f"{stem}-{id[:6]}.lanternpack", await archive.finish())

    async def unpack(self, content: Content, details: Plain) -> Parcel:
        archive = await Archive.open(content) if await blobs.read(content[:2]) == b"PK" else None
        if not archive or (folder := archive.folder_of(MANIFEST)) is None:
            is_album = archive and _is_album(archive.names)
            raise BadData(PackProblem.LOOSE_PHOTOS if is_album else PackProblem.FOREIGN)
        manifest = await archive.read(folder + MANIFEST, MOST_MANIFEST_BYTES)
        pack = Pack.from_plain(parse_json(manifest))
        paths = {photo: f"{folder}photos/{photo}.jpg" for photo in pack.photos}
        archive.admit(paths.values(), MOST_JPEG_BYTES)
        return Parcel(pack.id, pack.to_plain(), attachments=_photos(archive, paths))

    def title(self, pack: Pack) -> str:
        return labels.title(pack)

    def count(self, n: int) -> str:
        return ngettext("{n} pack", "{n} packs", n)

    def covers(self, one: Pack, other: Pack) -> bool:
        is_akin = one.name == other.name or names.original(one.id) == names.original(other.id)
        return is_akin and (one.kind, set(one.items)) == (other.kind, set(other.items))

    def has_attachments(self, entry: object) -> bool:
        return bool(as_fields(entry).get(PHOTOS))

    async def tidy(self, database: Database) -> None:
        # By the entries as they are, so that a pack which we cannot read keeps its photos too.
        photos, needed = await database.keys(PHOTO_STORE), str(await database.all(self.store))
        await database.write([Change(PHOTO_STORE, each) for each in photos if each not in needed])


PACKS = Packs()


def _is_album(paths: list[str]) -> bool:
    """An office document is a ZIP file too, and may hold a picture among its XML."""
    return any(map(PHOTO_NAME.fullmatch, paths)) and not any(p.endswith(".xml") for p in paths)


async def _photos(archive: Archive, paths: Mapping[str, str]) -> AsyncIterator[Change]:
    for photo, path in paths.items():
        if not (jpeg := await archive.read(path, MOST_JPEG_BYTES)).startswith(b"\xff\xd8\xff"):
            raise BadData(PackProblem.NO_JPEG, entry=path)
        yield Change(PHOTO_STORE, photo, jpeg)


async def change(
    packs: Collection[Pack],
    pack: Pack,
    edit: Callable[[Pack], Pack],
    photos: Mapping[str, bytes] = {},
) -> Pack:
    """Edit the pack as it is stored now, perhaps by another tab, and store `photos` with it."""
    while True:
        try:
            stored = await packs.load(pack.id)
        except Refusal as refusal:
            if refusal.reason is not EntryProblem.MISSING:
                raise
            # If it is no longer stored, then neither are its photos.
            stored = pack._replace(items=()) if pack.photos else pack
        with suppress(Conflict):
            attachments = (Change(PHOTO_STORE, *photo) for photo in photos.items())
            await packs.save(pack.id, edited := edit(stored), *attachments)
            return edited
