"""Games, packs and editions are all kept the same way."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from game_core import BadData, Field, Refusal
from web.app.browser.dom import page
from web.app.browser.storage import updates
from web.app.browser.storage.blobs import Content
from web.app.browser.storage.database import Change, Conflict, Denied, StorageError
from web.app.shell.i18n import _
from web.app.shell.screen import Visit
from web.app.storage import moments, names
from web.app.storage.drafts import Drafts
from web.app.storage.kind import EntryProblem, File, Kind, Parcel, T, revision_of
from web.app.storage.merging import Outcome, Report, merging

RETRY_SECONDS = 3


class Item(NamedTuple, Generic[T]):
    """What cannot be opened has a `problem` and no `value`. It fails alone, and stays untouched."""

    id: str
    value: T | None
    problem: Refusal | None = None
    deleted: bool = False


class Collection(Generic[T]):
    """Every call may raise `StorageError`: a read that fails never passes for an empty list."""

    def __init__(self, visit: Visit, kind: Kind[T]) -> None:
        self.kind, self.database, self._visit = kind, visit.database, visit
        self.drafts = Drafts(kind.drafts_setting)
        # What is in memory alone, and why it could not be saved
        self.held: dict[str, T] = {}
        self.failures: dict[str, StorageError] = {}
        # What another tab saved first, and whether ours was kept as a copy
        self.overtaken: dict[str, bool] = {}
        self._revisions: dict[str, int] = {}
        self._retry: page.Timer | None = None

    async def items(self) -> list[Item[T]]:
        entries = await self.database.all(self.kind.store) | self.held
        deleted = await self.deleted()
        return [
            self.item(id, entry)._replace(deleted=id in deleted) for id, entry in entries.items()
        ]

    def item(self, id: str, entry: object) -> Item[T]:
        try:
            return Item(id, self.held[id] if id in self.held else self.kind.open(id, entry))
        except BadData as problem:
            return Item(id, None, problem)

    def titles(self, values: Mapping[str, T]) -> dict[str, str]:
        """What lists call each. No two are called the same."""
        titles: dict[str, str] = {}
        for id, value in values.items():
            titles[id] = names.free(self.kind.title(value), titles.values())
        return titles

    async def deleted(self) -> set[str]:
        labels = await self.kind.labels(self.database)
        return {id for id in labels if labels[id].get("deleted")} - self.held.keys()

    async def entry(self, id: str) -> object:
        """As it is stored, or would be, damaged or not. Raises a `Refusal` if there is none."""
        if id in (in_memory := {**self.kind.built_in(), **self.held}):
            return self.kind.write(id, in_memory[id])
        if id not in (found := await self.database.get(self.kind.store, id)):
            raise Refusal(EntryProblem.MISSING)
        return found[id]

    async def load(self, id: str) -> T:
        """To be changed and saved again. Raises a `Refusal` if it is missing, damaged or newer."""
        if self.overtaken.pop(id, None) is not None:
            self._release(id)
        if id in self.held:
            return self.held[id]
        value = self.kind.open(id, entry := await self.entry(id))
        self._revisions[id] = revision_of(entry)
        return value

    async def export(self, id: str, edited: T | None = None) -> File:
        """Of an entry that cannot be opened, whatever is left."""
        entry = await self.entry(id) if edited is None else self.kind.write(id, edited)
        if self.item(id, entry).problem and edited is None:
            text = self.kind.remains(entry).encode(errors="backslashreplace")
            return File(f"damaged-{names.safe(id)[:6]}.json", text)
        return await self.kind.pack(self.database, id, entry)

    async def save(self, id: str, value: T, *attachments: Change) -> None:
        """Replace what was last loaded or saved here. Raises `Conflict` if that has changed."""
        revision, label = self._revisions.get(id, 0), self.kind.label(id, value, moments.now())
        changes = self.kind.changes(id, self.kind.write(id, value), label, revision)
        await self.database.write([*attachments, *changes])
        self._revisions[id] = revision + 1

    async def save_or_copy(self, id: str, value: T) -> None:
        """As `save`, but what another tab has saved meanwhile stays, and ours is put beside it."""
        try:
            await self.save(id, value)
        except Conflict:
            outcome = await self._merge(Parcel(id, self.kind.write(id, value), moments.now()))
            self.overtaken[id] = outcome is Outcome.COPIED
            if self.overtaken[id]:
                page.toast(_("Another tab has changed this too, so yours is kept as a copy."))

    async def _merge(self, parcel: Parcel) -> Outcome:
        async with merging(self.database, self.kind) as merges:
            outcome, _id = await merges[self.kind].add(parcel)
        return outcome

    async def import_file(self, content: Content) -> Report:
        """Raises a `Refusal`, and has then changed nothing."""
        parcel = await self.kind.unpack(content, {})
        self.kind.read(parcel.id, Field(parcel.entry, "entry"))
        await self.flush()
        return Report(Counter([(await self._merge(parcel), self.kind)]))

    def hold(self, id: str, value: T) -> None:
        """Keep it in memory until `flush` has saved it."""
        self.held[id] = value
        updates.postpone(self, True)

    async def flush(self) -> None:
        """Save all that is held. What finds no room is tried again by itself."""
        for id, value in list(self.held.items()):
            try:
                # A single step gives way to another tab; what has had to wait is worth a copy.
                await (self.save_or_copy if id in self.failures else self.save)(id, value)
            except StorageError as failure:
                self.failures[id] = failure
                continue
            except Conflict:
                if id in self.failures:
                    continue
                self.overtaken[id] = False
            self._release(id)
        if self._retry:
            self._retry.cancel()
        if not all(isinstance(each, Denied) for each in self.failures.values()):
            self._retry = page.after(RETRY_SECONDS, lambda: self._visit.run(self.flush))

    async def set_deleted(self, id: str, deleted: bool) -> None:
        """Only the label is touched, so it can be taken back. Raises a `Refusal`."""
        await self.flush()
        if id in self.failures:
            raise self.failures[id]
        await self.entry(id)
        label = (await self.kind.labels(self.database)).get(id, {})
        await self.database.write([self.kind.relabel(id, label | {"deleted": deleted})])

    async def erase(self, ids: Iterable[str]) -> None:
        """For good. It needs no room, and makes some."""
        for id in ids:
            with suppress(Denied):
                await self.database.write(
                    [Change(self.kind.store, id), self.kind.relabel(id, None)]
                )
            self._release(id)
            self.drafts.keep(id, None)
        with suppress(StorageError):
            await self.kind.tidy(self.database)
        await self.flush()

    def _release(self, id: str) -> None:
        self.held.pop(id, None)
        self.failures.pop(id, None)
        updates.postpone(self, bool(self.held))


_collections: dict[object, Collection[Any]] = {}


def of(visit: Visit, kind: Kind[T]) -> Collection[T]:
    """The same throughout a visit."""
    if (visit, kind) not in _collections:
        _collections[visit, kind] = Collection(visit, kind)
    return _collections[visit, kind]
