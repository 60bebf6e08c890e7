"""The games at today's table, as the shelf has them. Nothing else is stored about them.

A day's game has the date for its id, so a device begins it only once. Another try can still come
as a copy, from a backup or a second tab. The one that was begun first is the one that counts.
"""

from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple, Self

from game_core import Plain
from web.app.browser.storage.database import Denied
from web.app.shell.screen import Visit
from web.app.storage import collection, moments, names
from web.app.storage.kind import LABELS, as_fields
from web.app.table.saves.kind import SAVES
from web.app.table.saves.summaries import Summary

PREFIX = "today-"


def id_of(day: date) -> str:
    return f"{PREFIX}{day}"


def day_of(id: str) -> date | None:
    """The day whose table this game was played at, if any."""
    with suppress(ValueError):
        day = date.fromisoformat(names.original(id).removeprefix(PREFIX))
        return day if id_of(day) == names.original(id) else None
    return None


class Try(NamedTuple):
    """A damaged one may have no `summary`."""

    id: str
    summary: Summary | None
    deleted: bool

    @property
    def stars(self) -> list[int] | None:
        """Those of each round, if it is a result to show."""
        is_over = self.summary and self.summary.is_over and not self.deleted
        return list(self.summary.stars) if self.summary and is_over else None


class Tries:
    """Every call may raise `StorageError`."""

    def __init__(self, visit: Visit, labels: dict[str, Plain]) -> None:
        self._saves, self._labels = collection.of(visit, SAVES), labels
        self._ids: dict[str, list[str]] = defaultdict(list)
        for id in sorted(labels):
            self._ids[names.original(id)].append(id)

    @classmethod
    async def read(cls, visit: Visit) -> Self:
        held, labels = dict(collection.of(visit, SAVES).held), {}
        with suppress(Denied):
            labels = await visit.database.all(LABELS, PREFIX)
        labels |= {id: SAVES.label(id, match, moments.now()) for id, match in held.items()}
        return cls(visit, {id: as_fields(label) for id, label in labels.items()})

    async def first(self, day: date) -> Try | None:
        """It stays the first while it lies in “Deleted”."""
        ids = self._ids[id_of(day)]
        if len(ids) > 1:
            # A damaged game does not tell when it was begun, and comes last.
            begun = {id: await self._begun(id) for id in ids}
            ids = sorted(ids, key=lambda id: (not begun[id], begun[id]))
        return self._try(ids[0]) if ids else None

    def days_in_a_row(self, last: date) -> int:
        """Up to and including that day."""
        count = 0
        while any(self._try(id).stars for id in self._ids[id_of(last - timedelta(count))]):
            count += 1
        return count

    def _try(self, id: str) -> Try:
        return Try(id, Summary.read(label := self._labels[id]), bool(label.get("deleted")))

    async def _begun(self, id: str) -> str:
        match = self._saves.item(id, await self._saves.entry(id)).value
        return moments.read(match.record.extras.get("started")) if match else ""
