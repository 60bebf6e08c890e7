"""What stands on the shelf. A game is listed whatever has become of its entry or summary."""

from contextlib import suppress
from typing import NamedTuple

from game_core import Refusal
from web.app.browser.database import Conflict
from web.app.table import entries
from web.app.table.entries import Summary
from web.app.table.match import now
from web.app.table.saves import Saves


class Item(NamedTuple):
    """A game without a `summary` is too damaged to give one."""

    id: str
    summary: Summary | None
    deleted: bool = False

    @property
    def played(self) -> str:
        return self.summary.played if self.summary else ""


def held(saves: Saves) -> list[Item]:
    """The games that are in memory alone."""
    return [Item(id, entries.summarize(match, now())) for id, match in saves.unsaved.items()]


async def items(saves: Saves) -> list[Item]:
    """Newest first. Only a damaged summary has its entry read. Raises `StorageError`."""
    summaries, ids = await saves.database.by_key("summaries"), await saves.database.keys("games")
    found = held(saves)
    for id in ids:
        if id not in saves.unsaved:
            summary = entries.read_summary(stored := summaries.get(id))
            found.append(Item(id, summary or await _rebuilt(saves, id), entries.is_deleted(stored)))
    return sorted(found, key=lambda item: item.played, reverse=True)


async def set_deleted(saves: Saves, id: str, deleted: bool) -> None:
    """Raises a `Refusal` if that cannot be stored. The game's entry is not touched."""
    if id in saves.unsaved:
        # If another tab has saved the game meanwhile, that is the one to mark.
        with suppress(Conflict):
            await saves.save(saves.unsaved[id])
    stored = await saves.database.get("summaries", id)
    summary = stored if isinstance(stored, dict) else {"format": entries.FORMAT}
    await saves.database.put("summaries", id, summary | {"deleted": deleted})


async def deleted_ids(saves: Saves) -> set[str]:
    summaries = await saves.database.by_key("summaries")
    return {id for id in summaries if entries.is_deleted(summaries[id])} - saves.unsaved.keys()


async def erase(saves: Saves, ids: set[str]) -> None:
    """Remove deleted games for good, except those that another tab has played on since."""
    doomed = sorted(ids & await deleted_ids(saves))
    await saves.database.delete_all(games=doomed, summaries=doomed)


async def _rebuilt(saves: Saves, id: str) -> Summary | None:
    try:
        match = await saves.load(id)
    except Refusal:
        return None
    return entries.summarize(match, entries.read_moment(match.record.extras.get("started")))
