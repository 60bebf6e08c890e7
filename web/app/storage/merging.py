"""Brings things onto this device without losing anything, of theirs or of ours."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager, suppress
from enum import Enum
from typing import Any, Generic, NamedTuple, Self

from game_core import BadData, Plain, Refusal, phrase
from web.app.browser.storage.database import (
    Change,
    Conflict,
    Database,
    StorageError,
    StorageProblem,
)
from web.app.shell.i18n import _, all_of
from web.app.storage import names
from web.app.storage.kind import Kind, Parcel, T, revision_of


class Outcome(Enum):
    ADDED = phrase("Added: {things}.")
    CONTINUED = phrase("Continued: {things}.")
    COPIED = phrase("Different from what is here, so kept as a copy: {things}.")
    RESTORED = phrase("Back from “Deleted”: {things}.")
    KNOWN = phrase("Already here: {things}.")
    # A later release may be able to read it.
    DAMAGED = phrase("Cannot be opened, but kept unchanged: {things}.")


class Report(NamedTuple):
    """What became of the things in a file, and a sentence about its settings."""

    tally: Counter[tuple[Outcome, Kind[Any]]]
    remark: str = ""

    def sentence(self, name: str) -> str:
        news = []
        for outcome in Outcome:
            if things := [kind.count(n) for (o, kind), n in self.tally.items() if o is outcome]:
                news.append(_(outcome.value, things=all_of(things)))
        if self.remark:
            news.append(_(self.remark))
        return _(
            "“{name}”: {news}", name=name, news=" ".join(news) or _("There was nothing new in it.")
        )


class Merge(Generic[T]):
    """Works out what becomes of each parcel. It collects the `changes` to the entries.

    Attachments are too large to wait in memory. They are stored at once, where nothing sees them.
    """

    def __init__(self, kind: Kind[T], database: Database, labels: dict[str, Plain]) -> None:
        self._kind, self._database, self._labels = kind, database, labels
        self._families: dict[str, list[str]] = defaultdict(list)
        self._entries: Plain = {}
        self._values = dict(kind.built_in())
        self.changes: dict[tuple[str, str], Change] = {}
        self.attached: dict[str, set[str]] = {}

    @classmethod
    async def begin(cls, kind: Kind[T], database: Database) -> Self:
        merge = cls(kind, database, await kind.labels(database))
        for id in (*kind.built_in(), *await database.keys(kind.store)):
            merge._families[names.original(id)].append(id)
        return merge

    async def add(self, parcel: Parcel) -> tuple[Outcome, str]:
        """What becomes of it, and the id that it has here."""
        kind, family = self._kind, self._families[names.original(parcel.id)]
        everything = (id for ids in self._families.values() for id in ids)
        kin = list(dict.fromkeys((*family, *(everything if kind.is_known_by_content else ()))))
        if unread := [id for id in kin if id not in self._entries and id not in self._values]:
            self._entries |= await self._database.get(kind.store, *unread)
        if parcel.attachments:
            await self._attach(parcel.attachments)
        # The very same entry is known without opening it, which for a game means a replay.
        for id in family:
            if id in self._entries and kind.essence(self._entries[id]) == kind.essence(
                parcel.entry
            ):
                return self._known(id)
        try:
            theirs = kind.open(parcel.id, parcel.entry)
        except BadData:
            return Outcome.DAMAGED, self._put(self._claim(parcel.id), parcel.entry, {})
        ours = self._opened(kin)
        if twins := [id for id in ours if kind.covers(ours[id], theirs)]:
            return self._known(twins[0])
        if earlier := [id for id in ours if kind.covers(theirs, ours[id])]:
            outcome, id = Outcome.CONTINUED, earlier[0]
        else:
            outcome = Outcome.COPIED if parcel.id in family else Outcome.ADDED
            id = self._claim(parcel.id)
        played = max(parcel.played, str(self._labels.get(id, {}).get("played", "")))
        return outcome, self._put(id, kind.write(id, theirs), kind.label(id, theirs, played))

    def stored_ids(self) -> set[str]:
        """Once the changes are made."""
        return {id for ids in self._families.values() for id in ids} - self._kind.built_in().keys()

    async def _attach(self, attachments: AsyncIterable[Change]) -> None:
        here: dict[str, set[str]] = {}
        async for change in attachments:
            if change.store not in here:
                here[change.store] = set(await self._database.keys(change.store))
            self.attached.setdefault(change.store, set()).add(change.key)
            if change.key not in here[change.store]:
                await self._database.write([change])

    def _opened(self, ids: list[str]) -> dict[str, T]:
        for id in set(ids) - self._values.keys():
            with suppress(BadData):
                self._values[id] = self._kind.open(id, self._entries.get(id))
        return {id: self._values[id] for id in ids if id in self._values}

    def _claim(self, id: str) -> str:
        family = self._families[original := names.original(id)]
        family.append(names.free(original, [original, *family], "{}~{}") if id in family else id)
        return family[-1]

    def _put(self, id: str, entry: Plain, label: Plain) -> str:
        revision = revision_of(self._entries.get(id))
        self._entries[id], self._labels[id] = entry | {"revision": revision}, label
        self._values.pop(id, None)
        self._note(*self._kind.changes(id, entry, label, revision))
        return id

    def _known(self, id: str) -> tuple[Outcome, str]:
        if not self._labels.get(id, {}).pop("deleted", False):
            return Outcome.KNOWN, id
        self._note(self._kind.relabel(id, self._labels[id]))
        return Outcome.RESTORED, id

    def _note(self, *changes: Change) -> None:
        self.changes |= {(change.store, change.key): change for change in changes}


@asynccontextmanager
async def merging(
    database: Database, *kinds: Kind[Any]
) -> AsyncIterator[dict[Kind[Any], Merge[Any]]]:
    """All that is added within is stored in the end, or after a `Refusal` none of it."""
    merges = {kind: await Merge.begin(kind, database) for kind in kinds}
    try:
        yield merges
        for store, keys in (each for merge in merges.values() for each in merge.attached.items()):
            # Another tab may have tidied them away, as no entry needed them yet.
            if not keys <= set(await database.keys(store)):
                raise Conflict(StorageProblem.OTHER_TAB)
        await database.write([each for merge in merges.values() for each in merge.changes.values()])
    except Refusal:
        for kind in (kind for kind in kinds if merges[kind].attached):
            with suppress(StorageError):
                await kind.tidy(database)
        raise
