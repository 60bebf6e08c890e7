"""Makes a backup, and says what it holds and what it leaves out."""

import json
from contextlib import suppress
from functools import partial
from typing import Any

from game_core import BadData, Plain
from web.app.browser import intl
from web.app.browser.storage.database import Denied
from web.app.shelf.backup import settings
from web.app.shelf.backup.file import DAMAGED, BackupWriter, kinds
from web.app.shelf.backup.progress import Progress, telling
from web.app.shell.i18n import _, all_of
from web.app.shell.screen import Visit
from web.app.storage import collection, moments
from web.app.storage.collection import Collection
from web.app.storage.kind import File, Kind, as_fields
from web.app.storage.merging import Outcome
from web.app.storage.overview import Sentence
from web.app.table.saves.kind import SAVES
from web.app.table.saves.summaries import Summary

# More than these are only counted.
MOST_NAMED = 5


class Packing:
    def __init__(self, progress: Progress) -> None:
        self._progress, self._writer = progress, BackupWriter(settings.portable())
        self._holds: list[Sentence] = []
        self._damaged: list[Sentence] = []
        self._leaves_out: list[Sentence] = []
        self.damaged_ids: set[str] = set()

    async def finish(self, visit: Visit) -> File:
        """Raises a `Refusal` rather than write a backup that lacks something unsaid."""
        for kind in kinds():
            await self._add(collection.of(visit, kind))
        # Not `.zip`, which Safari and the Files app would unpack.
        return File(f"lantern-ankh-{intl.today()}.lanternbackup", await self._writer.finish())

    @property
    def is_whole(self) -> bool:
        return not self._damaged and not self._leaves_out

    def account(self) -> str:
        holds = all_of([*(thing() for thing in self._holds), _("the settings")])
        sentences = [_("The backup holds {things}.", things=holds)]
        if damaged := [thing() for thing in self._damaged]:
            sentences.append(_(Outcome.DAMAGED.value, things="; ".join(damaged)))
        if left_out := [thing() for thing in self._leaves_out]:
            sentences.append(_("It leaves out: {things}.", things="; ".join(left_out)))
        return " ".join(sentences)

    async def _add(self, things: Collection[Any]) -> None:
        kind, labels, stored, deleted = things.kind, {}, set(), set()
        with suppress(Denied):
            labels = await kind.labels(things.database)
            stored = set(await things.database.keys(kind.store))
            deleted = await things.deleted() & stored
        played = {id: moments.read(labels.get(id, {}).get("played")) for id in stored - deleted}
        played |= dict.fromkeys(things.held, moments.now())
        newest_first = sorted(sorted(played), key=played.__getitem__, reverse=True)
        # Their titles, where they have one
        damaged: dict[str, str] = {}
        left_out: dict[str, str] = {}
        async for id in telling(self._progress, newest_first):
            if len(left_out) >= MOST_NAMED and self._writer.is_full(kind.store):
                left_out[id] = ""
                continue
            item = things.item(id, entry := await things.entry(id))
            if not await self._pack(things, id, entry, played[id]):
                left_out[id] = _title(kind, item.value, labels.get(id))
            elif item.problem:
                damaged[id] = _title(kind, None, labels.get(id))
        if packed := len(played) - len(left_out):
            self._holds.append(partial(kind.count, packed))
        if damaged:
            self.damaged_ids |= damaged.keys()
            self._damaged.append(partial(_named, kind, [*damaged.values()]))
        if kind is SAVES and len(left_out) > MOST_NAMED and [*left_out] == newest_first[packed:]:
            self._leaves_out.append(partial(_oldest, len(left_out)))
        elif left_out:
            self._leaves_out.append(partial(_without_room, kind, [*left_out.values()]))
        if deleted:
            self._leaves_out.append(partial(_deleted, kind, len(deleted)))
        for draft in things.drafts.all().values():
            self._leaves_out.append(partial(_draft, draft.get("name", "")))

    async def _pack(self, things: Collection[Any], id: str, entry: object, played: str) -> bool:
        """As its own kind of file, or else as it is stored. False if it does not fit."""
        kind = things.kind
        with suppress(BadData):
            file = await kind.pack(things.database, id, entry)
            file = file._replace(details={"id": id, "played": played, **file.details})
            if self._writer.suits(kind.store, file):
                return await self._writer.add(kind.store, file)
        if kind.has_attachments(entry):
            self._leaves_out.append(lambda: _("the photos of a pack that cannot be opened"))
        content, details = json.dumps(as_fields(entry)).encode(), {"id": id, "store": kind.store}
        return await self._writer.add(DAMAGED, File(f"{kind.store}.json", content, details))


def _title(kind: Kind[Any], value: object, label: Plain | None) -> str:
    """A damaged game is still known by its summary."""
    if value:
        return kind.title(value)
    return summary.about if (summary := Summary.read(label)) else ""


def _named(kind: Kind[Any], titles: list[str]) -> str:
    named = [_("“{name}”", name=title) for title in titles if title][:MOST_NAMED]
    if len(named) == len(titles):
        return all_of(named)
    if named:
        return _("{things}, among them {some}", things=kind.count(len(titles)), some=all_of(named))
    return kind.count(len(titles))


def _without_room(kind: Kind[Any], titles: list[str]) -> str:
    return _("{things}, for lack of room (export singly)", things=_named(kind, titles))


def _oldest(n: int) -> str:
    return _("the {n} oldest games, for lack of room", n=n)


def _deleted(kind: Kind[Any], n: int) -> str:
    return _("{things} in “Deleted”", things=kind.count(n))


def _draft(name: str) -> str:
    return _("the unsaved changes to “{name}”", name=name) if name else _("unsaved changes")
