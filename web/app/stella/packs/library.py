"""The packs on this device. A photo is stored once, however many packs hold it."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from itertools import count

from game_core import Refusal
from web.app.browser import photo_store
from web.app.browser.database import Conflict, Database, StorageError
from web.app.stella.packs import pack_file
from web.app.stella.packs.pack import LONGEST_NAME, MOST_JPEG_BYTES, MOST_PHOTOS, PHOTOS, Pack

STORE = "packs"
# The largest file that a pack can become
MAX_BYTES = MOST_PHOTOS * MOST_JPEG_BYTES + 1_000_000


async def packs(database: Database) -> list[Pack]:
    """By name. A damaged entry is left out alone."""
    readable, _causes = await survey(database)
    return readable


async def survey(database: Database) -> tuple[list[Pack], list[Refusal]]:
    """The packs by name, and why each of the other entries cannot be opened."""
    readable, causes = [], []
    for entry in await database.all(STORE):
        try:
            readable.append(Pack.from_plain(entry))
        except Refusal as cause:
            causes.append(cause)
    return sorted(readable, key=lambda pack: pack.name.casefold()), causes


async def find(database: Database, id: str) -> Pack | None:
    return _readable(await database.get(STORE, id))


async def change(database: Database, pack: Pack, edit: Callable[[Pack], Pack]) -> Pack:
    """Edit the pack as it is stored now, perhaps by another tab, or `pack` if it is not stored."""
    if pack.photos:
        # If it is no longer stored, then neither are its photos.
        pack = pack._replace(items=())
    while True:
        entry = await database.get(STORE, pack.id)
        edited = edit(Pack.from_plain(entry) if entry else pack)
        with suppress(Conflict):
            revision = entry.get("revision", 0) if entry else 0
            await database.revise(STORE, pack.id, edited.to_plain(), revision)
            return edited


async def free_name(database: Database, pack: Pack, name: str) -> str:
    """`name`, with a number if another pack of this kind has it."""
    others = (each for each in await packs(database) if each.id != pack.id)
    taken = {each.name for each in others if each.kind == pack.kind}
    numbered = (f"{name[: LONGEST_NAME - 6].rstrip()} ({number})" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name


async def add_photo(database: Database, pack: Pack, photo: str, jpeg: bytes) -> Pack:
    def extend(pack: Pack) -> Pack:
        return pack._replace(items=tuple(dict.fromkeys((*pack.items, photo))))

    try:
        await photo_store.put(database, photo, jpeg)
        return await change(database, pack, extend)
    except StorageError:
        await _drop_unused(database, [photo])
        raise


async def remove_photos(database: Database, pack: Pack, photos: set[str]) -> Pack:
    def shorten(pack: Pack) -> Pack:
        return pack._replace(items=tuple(photo for photo in pack.items if photo not in photos))

    pack = await change(database, pack, shorten)
    await _drop_unused(database, photos)
    return pack


async def delete(database: Database, id: str) -> None:
    if pack := await find(database, id):
        await database.delete(STORE, id)
        await _drop_unused(database, pack.photos)


async def export(database: Database, pack: Pack) -> tuple[str, bytes]:
    """The file's name and content."""

    async def photos() -> AsyncIterator[tuple[str, bytes]]:
        for photo in pack.photos:
            if jpeg := await photo_store.get(database, photo):
                yield photo, jpeg

    return pack_file.file_name(pack), await pack_file.write(pack, photos())


async def export_all(database: Database) -> dict[str, bytes]:
    exported: dict[str, bytes] = {}
    for pack in await packs(database):
        name, content = await export(database, pack)
        # A file's name holds only the start of the id, and not every sign of the pack's name.
        exported[f"{pack.id}-{name}" if name in exported else name] = content
    return exported


def check_file(content: bytes) -> None:
    """Raises the `Refusal` that `import_file` would, without writing anything."""
    pack_file.PackFile(content)


async def import_file(database: Database, content: bytes) -> bool:
    """False if the same pack is here already. Raises a `Refusal`, and then changes nothing.

    A pack that differs from ours of the same id is kept beside it.
    """
    file = pack_file.PackFile(content)
    pack = file.pack
    copy_id = sha256(repr((pack.id, sorted(pack.items))).encode()).hexdigest()[:24]
    is_known = any(
        (ours.kind, set(ours.items)) == (pack.kind, set(pack.items))
        and (ours.id in (pack.id, copy_id) or ours.name == pack.name)
        for ours in await packs(database)
    )
    try:
        for photo in pack.photos:
            await photo_store.put(database, photo, file.jpeg(photo))
        if not is_known:
            while await database.get(STORE, pack.id):
                pack = pack._replace(id=copy_id)
                copy_id = sha256(copy_id.encode()).hexdigest()[:24]
            pack = pack._replace(name=await free_name(database, pack, pack.name))
            await database.revise(STORE, pack.id, pack.to_plain(), 0)
    except StorageError:
        await _drop_unused(database, pack.photos)
        raise
    return not is_known


async def _drop_unused(database: Database, photos: Iterable[str]) -> None:
    # By the entries as they are, so that a pack which we cannot read keeps its photos too.
    entries = [entry for entry in await database.all(STORE) if isinstance(entry, dict)]
    held = str([entry.get(PHOTOS) for entry in entries])
    await photo_store.delete(database, [photo for photo in photos if photo not in held])


def _readable(entry: object) -> Pack | None:
    try:
        return Pack.from_plain(entry)
    except Refusal:
        return None
