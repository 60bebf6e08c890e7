"""Saved games, and those that could not be saved."""

from contextlib import suppress
from functools import cache

from game_core import Refusal
from game_core.errors import Reason, phrase
from web.app.browser import updates
from web.app.browser.database import Database, Revision, StorageError
from web.app.table import entries
from web.app.table.entries import AnyMatch, Summary
from web.app.table.match import now


class Loss(Reason):
    NO_SUCH_GAME = phrase("This game is not saved on this device.")


class Saves:
    def __init__(self, database: Database) -> None:
        self.database = database
        # Where storage is full or denied, play goes on from here.
        self.unsaved: dict[str, AnyMatch] = {}

    @classmethod
    @cache
    def on(cls, database: Database) -> "Saves":
        return cls(database)

    def hold(self, match: AnyMatch) -> None:
        """Keep a match in memory until it has been saved."""
        self.unsaved[match.id] = match
        updates.postpone(True)

    def release(self, id: str) -> None:
        self.unsaved.pop(id, None)
        updates.postpone(bool(self.unsaved))

    async def save(self, match: AnyMatch) -> None:
        """Raises `Conflict` if another tab saved this game first, or `StorageError`."""
        self.release(match.id)
        try:
            await self.database.revise_all([revision_of(match, now())])
        except StorageError:
            self.hold(match)
            raise
        match.revision += 1

    async def load(self, id: str) -> AnyMatch:
        """Raises a `Refusal` for a missing or damaged save, which stays as it is."""
        if id in self.unsaved:
            return self.unsaved[id]
        return entries.read_entry(id, await self.entry(id))

    async def entry(self, id: str) -> object:
        """The game as it is stored, or would be, damaged or not. Raises a `Refusal`."""
        if id in self.unsaved:
            return entries.entry_of(self.unsaved[id])
        entry = await self.database.get("games", id)
        if entry is None and id not in await self.database.keys("games"):
            raise Refusal(Loss.NO_SUCH_GAME)
        return entry

    async def recent(self, most: int) -> list[Summary]:
        """The games last played, newest first. The others are not read at all."""
        stored = []
        with suppress(StorageError):
            stored = await self.database.newest("summaries", "played", most)
        sound = (entries.read_summary(each) for each in stored if not entries.is_deleted(each))
        held = [entries.summarize(match, now()) for match in reversed(self.unsaved.values())]
        return held + [summary for summary in sound if summary and summary.id not in self.unsaved]


def revision_of(match: AnyMatch, played: str) -> Revision:
    summary = entries.summarize(match, played).to_data()
    stores = {"games": entries.entry_of(match), "summaries": summary}
    return Revision(match.id, match.revision, stores)
