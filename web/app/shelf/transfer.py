"""Export and import: one game as its record, or everything as a backup."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from game_core import Record, Refusal
from game_core.errors import Reason, phrase
from game_core.plain import Plain
from game_core.record import MAX_BYTES as MAX_RECORD_BYTES
from web.app.browser import files, settings
from web.app.browser.database import Database, StorageError
from web.app.nefertiti.editions import library as editions
from web.app.shelf import identity, listing
from web.app.shelf.backup import MAX_BYTES, Backup, Saved, inside
from web.app.shelf.merging import Merge, Outcome
from web.app.stella.packs import library as packs
from web.app.table import entries
from web.app.table.match import now
from web.app.table.saves import Saves

# Told how many games of how many are done
Progress = Callable[[int, int], None]

LIBRARY_STORES = ("editions", "packs", "photos")
GAMES_BETWEEN_PAINTS = 25
# What an editor may put before the first brace: a byte order mark, UTF-16's zeros, white space
PREAMBLE = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"

Item = TypeVar("Item")


class ImportProblem(Reason):
    FOREIGN = phrase("This is neither the record of a game nor a backup.")


@dataclass
class Report:
    """What became of the games, and how much else was new."""

    games: Counter[Outcome] = field(default_factory=Counter)
    packs: int = 0
    editions: int = 0
    settings: int = 0


async def export_game(saves: Saves, id: str) -> tuple[str, bytes]:
    """A file's name and content. Of a damaged save, whatever is left."""
    entry = await saves.entry(id)
    with suppress(Refusal):
        match = entries.read_entry(id, entry)
        return match.file_name, match.record.to_json().encode()
    record = entries.as_fields(entry).get("record")
    text = record if isinstance(record, str) else json.dumps(entry)
    return f"damaged-{identity.safe(id)[:6]}.json", text.encode(errors="backslashreplace")


async def export_all(saves: Saves, progress: Progress) -> tuple[str, bytes, list[str]]:
    """A backup's name and content, and the packs that are too large to go with it.

    Deleted games stay behind. Where storage is denied, it holds the games in memory.
    """
    backup = Backup(settings=settings.everything())
    try:
        items = [item for item in await listing.items(saves) if not item.deleted]
    except StorageError:
        if not (items := listing.held(saves)):
            raise
    else:
        backup.editions = await editions.export_all(saves.database)
        backup.packs = await packs.export_all(saves.database)
    async for item in _telling(progress, sorted(items, key=lambda item: item.id)):
        backup.add(item.id, await saves.entry(item.id), item.played)
    shed = backup.shed_packs()
    # Not `.zip`, which Safari and the Files app would unpack.
    return f"lantern-ankh-{now()[:10]}.lanternbackup", backup.to_bytes(), shed


async def import_file(saves: Saves, file: files.Chosen, progress: Progress) -> Report:
    """Goes by the content, whatever the file is called. Raises a `Refusal`."""
    head = await file.head(1024)
    if head.startswith(b"PK"):
        return await import_backup(saves, await file.read(MAX_BYTES), progress)
    if head.lstrip(PREAMBLE).startswith(b"{"):
        return await import_record(saves, await file.read(MAX_RECORD_BYTES))
    raise Refusal(ImportProblem.FOREIGN)


async def import_record(saves: Saves, content: bytes) -> Report:
    """Raises a `Refusal`, and has then changed nothing."""
    match = entries.checked(Record.from_json(content), {})
    merge = await Merge.begin(saves)
    outcome = await merge.add(match)
    await merge.commit()
    return Report(Counter([outcome]))


async def import_backup(saves: Saves, content: bytes, progress: Progress) -> Report:
    """Raises a `Refusal`, and has then changed nothing."""
    backup, report, database = Backup.from_bytes(content), Report(), saves.database
    for library, named in ((editions, backup.editions), (packs, backup.packs)):
        for name, file in named.items():
            with inside(name):
                library.check_file(file)

    merge = await Merge.begin(saves)
    async for game in _telling(progress, backup.games):
        report.games[await _add(merge, game)] += 1
    for id, entry in backup.damaged.items():
        report.games[await _add_entry(merge, id, entry)] += 1

    before = {store: await database.keys(store) for store in LIBRARY_STORES}
    try:
        for file in backup.editions.values():
            report.editions += await editions.import_file(database, file)
        for file in backup.packs.values():
            report.packs += await packs.import_file(database, file)
        await merge.commit()
    except Refusal:
        await _take_back(database, before)
        raise
    report.settings = settings.adopt(backup.settings)
    return report


async def _add(merge: Merge, game: Saved) -> Outcome:
    """A game that does not replay was damaged when it was backed up. It fails alone."""
    id, entry = identity.id_of(game.record), entries.entry_from(game.record, game.notes)
    if known := await merge.find(id, entry):
        return known
    try:
        match = entries.checked(game.record, game.notes)
    except Refusal:
        return await merge.add_damaged(id, entry)
    return await merge.add(match, game.played)


async def _add_entry(merge: Merge, id: str, entry: Plain) -> Outcome:
    """What one release could not put into a backup as a record, another may be able to read."""
    try:
        match = entries.read_entry(id, entry)
    except Refusal:
        return await merge.add_damaged(id, entry)
    return await merge.add(match)


async def _telling(progress: Progress, items: Sequence[Item]) -> AsyncIterator[Item]:
    for done, item in enumerate(items):
        if done % GAMES_BETWEEN_PAINTS == 0:
            progress(done, len(items))
            await asyncio.sleep(0)
        yield item


async def _take_back(database: Database, before: dict[str, list[str]]) -> None:
    """Packs and editions are never overwritten, so whatever has a new key is all that changed."""
    added = {store: set(await database.keys(store)) - set(before[store]) for store in before}
    await database.delete_all(**{store: sorted(keys) for store, keys in added.items()})
