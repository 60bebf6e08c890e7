"""Everything on its way into a backup and out of one. No kind can be forgotten: all are asked."""

import asyncio
import json
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from game_core import BadData, Refusal
from game_core.plain import Plain
from web.app.browser import intl
from web.app.browser.storage import settings
from web.app.browser.storage.database import Denied
from web.app.browser.storage.files import Chosen
from web.app.shelf import backup
from web.app.shelf.backup import DAMAGED, DAMAGED_BUDGET, Backup
from web.app.shell.i18n import _, all_of
from web.app.shell.screen import Visit
from web.app.storage import collection, moments
from web.app.storage.collection import Collection
from web.app.storage.kind import Budget, File, Kind, T, as_fields
from web.app.storage.merging import Merge, Report
from web.app.storage.overview import Sentence
from web.app.table.games import GAMES
from web.app.table.saves.kind import SAVES

# Told how many things of how many are done
Progress = Callable[[int, int], None]

BETWEEN_PAINTS = 25
# What an editor may put before the first brace: a byte order mark, UTF-16's zeros, white space
PREAMBLE = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"


def kinds() -> list[Kind[Any]]:
    return [SAVES, *(kind for game in GAMES.values() for kind in game.kinds())]


class Packing:
    """A backup in the making, and an account of all that it holds and leaves out."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._parts: dict[str, list[File]] = {DAMAGED: []}
        self.holds: list[Sentence] = []
        self.leaves_out: list[Sentence] = []

    async def finish(self, visit: Visit) -> File:
        """Raises a `Refusal` rather than write a backup that lacks something unnamed."""
        for kind in kinds():
            await self._add(collection.of(visit, kind))
        content = backup.write(self._parts, settings.everything())
        Backup(content, kinds())  # Raises if an import would
        # Not `.zip`, which Safari and the Files app would unpack.
        return File(f"lantern-ankh-{intl.today()}.lanternbackup", content)

    def account(self) -> str:
        holds = all_of([*(thing() for thing in self.holds), _("the settings")])
        account = _("The backup holds {things}.", things=holds)
        left_out = "; ".join(thing() for thing in self.leaves_out)
        return (
            f"{account} " + _("It leaves out: {things}.", things=left_out) if left_out else account
        )

    async def _add(self, things: Collection[Any]) -> None:
        kind, ids, deleted, labels = things.kind, set(things.held), set(), {}
        with suppress(Denied):
            labels, stored = (
                await kind.labels(things.database),
                await things.database.keys(kind.store),
            )
            deleted = await things.deleted() & set(stored)
            ids |= set(stored) - deleted
        self._parts[kind.store], packed = [], 0
        async for id in _telling(self._progress, sorted(ids)):
            played = moments.read(labels.get(id, {}).get("played"))
            packed += await self._pack(things, id, {"id": id, "played": played})
        if packed:
            self.holds.append(partial(kind.count, packed))
        if deleted:
            self.leaves_out.append(
                lambda: _("{things} in “Deleted”", things=kind.count(len(deleted)))
            )
        for draft in things.drafts.all().values():
            self.leaves_out.append(partial(_draft, draft.get("name", "")))

    async def _pack(self, things: Collection[Any], id: str, details: Plain) -> bool:
        kind, entry = things.kind, await things.entry(id)
        with suppress(BadData):
            file = await kind.pack(things.database, id, entry)
            if backup.fits(file := file._replace(details=details | {**file.details}), kind.budget):
                return self._take(kind.store, kind.budget, file, file.name)
        if kind.has_attachments(entry):
            self.leaves_out.append(lambda: _("the photos of a pack that cannot be opened"))
        content = json.dumps(as_fields(entry)).encode()
        file = File(f"{kind.store}.json", content, {"id": id, "store": kind.store})
        return self._take(DAMAGED, DAMAGED_BUDGET, file, id)

    def _take(self, part: str, budget: Budget, file: File, name: str) -> bool:
        files = [*self._parts[part], file]
        size = sum(len(each.content) for each in files)
        if len(files) > budget.files or size > budget.total or len(file.content) > budget.each:
            self.leaves_out.append(
                lambda: _("“{name}”, which does not fit (export it singly)", name=name)
            )
            return False
        self._parts[part] = files
        return True


async def import_file(visit: Visit, file: Chosen, progress: Progress) -> Report:
    """Goes by the content, whatever the file is called. Raises a `Refusal`, and changes nothing."""
    saves, head = collection.of(visit, SAVES), await file.head(1024)
    if head.lstrip(PREAMBLE).startswith(b"{"):
        return await saves.import_file(await file.read(SAVES.budget.each))
    if not head.startswith(b"PK"):
        raise Refusal(backup.BackupProblem.FOREIGN)
    parcels = list((opened := Backup(await file.read(backup.MAX_BYTES), kinds())).parcels())
    await saves.flush()
    merges = {kind: await Merge.begin(kind, visit.database) for kind in kinds()}
    report = Report(Counter())
    moved: dict[str, str] = {}
    async for kind, parcel in _telling(progress, parcels):
        outcome, id = await merges[kind].add(parcel)
        report.tally[outcome, kind] += 1
        moved |= {} if kind is SAVES else {parcel.id: id}
    await visit.database.write(
        [each for merge in merges.values() for each in merge.changes.values()]
    )
    ours = settings.everything()
    new = {name: value for name, value in opened.settings.items() if ours.get(name) is None}
    return report._replace(
        settings=[settings.put(name, _following(new[name], moved)) for name in new]
    )


def _following(setting: object, moved: dict[str, str]) -> object:
    """A form's choice, `ID` or `pack:ID`, follows the thing to the id that it has here."""
    if not isinstance(setting, dict):
        return setting
    choices = {field: choice.rpartition(":") for field, choice in setting.items()}
    return {field: kind + colon + moved.get(id, id) for field, (kind, colon, id) in choices.items()}


def _draft(name: str) -> str:
    return _("the unsaved changes to “{name}”", name=name) if name else _("unsaved changes")


async def _telling(progress: Progress, items: Sequence[T]) -> AsyncIterator[T]:
    for done, item in enumerate(items):
        if done % BETWEEN_PAINTS == 0:
            progress(done, len(items))
            await asyncio.sleep(0)
        yield item
