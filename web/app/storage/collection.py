"""Games, packs and editions are all kept the same way."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Generic, NamedTuple

from game_core import BadData, Field, Plain, Refusal, phrase
from web.app.browser.dom import page
from web.app.browser.storage.blobs import Content
from web.app.browser.storage.database import Change, Conflict, Denied, StorageError
from web.app.shell.i18n import _
from web.app.shell.screen import Visit
from web.app.storage import moments, names
from web.app.storage.drafts import Drafts
from web.app.storage.kind import EntryProblem, File, Kind, Parcel, T, revision_of
from web.app.storage.merging import Outcome, Report, merging
from web.app.storage.spares import Spares

RETRY_SECONDS = 3
KEPT_AS_COPY = phrase("Another tab has changed this too, so yours is kept as a copy.")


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
        self.spares = Spares(visit.database, kind.store)
        # What is not in the database yet, and why it could not be saved
        self.held: dict[str, T] = {}
        self.failures: dict[str, Refusal] = {}
        # What another tab saved first, and whether ours was kept as a copy
        self.overtaken: dict[str, bool] = {}
        self._revisions: dict[str, int] = {}
        # What is held, as it is to be stored
        self._entries: dict[str, Plain] = {}
        # A single step gives way to another tab; what has had to wait is worth a copy.
        self._has_waited: set[str] = set()
        self._writing = asyncio.Lock()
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

    async def has(self, id: str) -> bool:
        """Be it deleted or damaged."""
        with suppress(Denied):
            return id in self.held or bool(await self.database.get(self.kind.store, id))
        return False

    async def load(self, id: str) -> T:
        """To be changed and saved again. Raises a `Refusal` if it is missing, damaged or newer."""
        if id in self.held:
            return self.held[id]
        self.overtaken.pop(id, None)
        value = self.kind.open(id, entry := await self.entry(id))
        self._revisions[id] = revision_of(entry)
        return value

    async def export(self, id: str, edited: T | None = None) -> File:
        """Of an entry that cannot be opened, whatever is left."""
        entry = await self.entry(id) if edited is None else self.kind.write(id, edited)
        if self.item(id, entry).problem and edited is None:
            text = self.kind.remains(entry).encode(errors="backslashreplace")
            return File(f"damaged-{names.safe(id)[:6]}.json", text)
        return await self.kind.export(self.database, id, entry)

    async def save(self, id: str, value: T, *attachments: Change) -> None:
        """Replace what was last loaded or saved here. Raises `Conflict` if that has changed."""
        await self._replace(id, value, self.kind.write(id, value), *attachments)

    async def save_or_copy(self, id: str, value: T) -> None:
        """As `save`, but what another tab has saved meanwhile stays, and ours is put beside it."""
        await self._replace_or_copy(id, value, self.kind.write(id, value))

    async def _replace(self, id: str, value: T, entry: Plain, *attachments: Change) -> None:
        revision, label = self._revisions.get(id, 0), self.kind.label(id, value, moments.now())
        await self.database.write([*attachments, *self.kind.changes(id, entry, label, revision)])
        self._revisions[id] = revision + 1

    async def _replace_or_copy(self, id: str, value: T, entry: Plain) -> None:
        try:
            await self._replace(id, value, entry)
        except Conflict:
            outcome = await self._merge(Parcel(id, entry, moments.now()))
            stored = (await self.database.get(self.kind.store, id)).get(id)
            if self.kind.essence(stored) == self.kind.essence(entry):
                self._revisions[id] = revision_of(stored)
                return
            self.overtaken[id] = self.overtaken.get(id, False) or outcome is Outcome.COPIED
            if outcome is Outcome.COPIED:
                page.toast(_(KEPT_AS_COPY))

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
        """Keep it until `flush` has saved it: in memory, and as a spare that outlasts a reload."""
        self.held[id], self._entries[id] = value, self.kind.write(id, value)
        self._keep_spare(id)

    def hold_new(self, id: str, value: T) -> None:
        """As `hold`, but it replaces nothing, though its id may have been here before."""
        self._forget(id)
        self.hold(id, value)

    def recover(self) -> None:
        """Hold what the last visit could not save. A spare that cannot be opened is left alone."""
        for id, entry in self.spares.entries():
            with suppress(BadData):
                value = self.kind.open(id, entry)
                self._revisions[id] = revision_of(entry)
                self._has_waited.add(id)
                self.hold(id, value)
        if self.held:
            self._visit.meanwhile(self.flush)

    async def flush(self) -> bool:
        """Save all that is held, and say whether there is news in `failures` or `overtaken`.

        What fails is tried again by itself.
        """
        async with self._writing:
            ids, before = list(self.held), self._causes()
            for id in ids:
                await self._flush(id)
            if self._retry:
                self._retry.cancel()
            if not all(isinstance(each, Denied) for each in self.failures.values()):
                self._retry = page.after(RETRY_SECONDS, lambda: self._visit.meanwhile(self.flush))
            return self._causes() != before or any(id in self.overtaken for id in ids)

    async def _flush(self, id: str) -> None:
        """Play goes on meanwhile, so something newer may be held by the time it is written."""
        while entry := self._entries.get(id):
            has_waited = id in self._has_waited
            try:
                write = self._replace_or_copy if has_waited else self._replace
                await write(id, self.held[id], entry)
            except (StorageError, Conflict) as failure:
                if isinstance(failure, Conflict) and not has_waited:
                    self.overtaken.setdefault(id, False)
                    self._release(id)
                else:
                    self.failures[id] = failure
                    self._has_waited.add(id)
                return
            if self._entries[id] is entry:
                self._release(id)
            else:
                self._keep_spare(id)

    def _causes(self) -> object:
        return {id: failure.reason for id, failure in self.failures.items()}

    def _keep_spare(self, id: str) -> None:
        self.spares.keep(id, self._entries[id], self._revisions.get(id, 0))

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
            changes = [Change(self.kind.store, id), self.kind.relabel(id, None)]
            async with self._writing:
                with suppress(Denied):
                    await self.database.write(changes)
                self._release(id)
                self._forget(id)
            self.drafts.keep(id, None)
        with suppress(StorageError):
            await self.kind.tidy(self.database)
        await self.flush()

    def _forget(self, id: str) -> None:
        self._revisions.pop(id, None)
        self.overtaken.pop(id, None)

    def _release(self, id: str) -> None:
        if self._entries.pop(id, None):
            del self.held[id]
            self.spares.drop(id)
        self.failures.pop(id, None)
        self._has_waited.discard(id)


_collections: dict[object, Collection[Any]] = {}


def of(visit: Visit, kind: Kind[T]) -> Collection[T]:
    """The same throughout a visit."""
    if (visit, kind) not in _collections:
        _collections[visit, kind] = Collection(visit, kind)
        _collections[visit, kind].recover()
    return _collections[visit, kind]
