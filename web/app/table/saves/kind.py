"""Games as a kind of thing to keep. An entry holds the record, and the table's notes beside it."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game_core import MAX_BYTES, BadData, Field, Plain, Record, parse_json
from web.app.browser import intl
from web.app.browser.storage import blobs
from web.app.browser.storage.blobs import Content
from web.app.browser.storage.database import Database
from web.app.shell.i18n import ngettext
from web.app.storage import moments, names
from web.app.storage.collection import Collection, Item
from web.app.storage.kind import (
    LABELS,
    VERSION,
    Budget,
    File,
    Kind,
    Parcel,
    as_fields,
    check_version,
)
from web.app.table.games import GAMES
from web.app.table.match import Match
from web.app.table.saves.summaries import Summary

AnyMatch = Match[Any, Any]

# In the record of a game that is exported while it is under way, the field for the notes
NOTES = "table_notes"


class Saves(Kind[AnyMatch]):
    store, label_prefix, drafts_setting = "games", "", "game-drafts"
    budget = Budget(MAX_BYTES, 3_000, 50_000_000)
    version_field, media_type, is_known_by_content = "format", "application/json", False

    def read(self, id: str, entry: Field) -> AnyMatch:
        record, notes = _parts(id, entry)
        match: AnyMatch = Match(record, notes)
        match.has_lost_notes = notes is None
        return match

    def write(self, id: str, match: AnyMatch) -> Plain:
        return _entry(_with_id(match.record, id), match.notes)

    def label(self, id: str, match: AnyMatch, played: str) -> Plain:
        summary = Summary.of(match, played)
        return {"format": VERSION} | summary._asdict() | {"id": id, "cast": list(summary.cast)}

    async def pack(self, database: Database, id: str, entry: object) -> File:
        record, notes = _parts(id, Field(entry, "entry"))
        name = f"{record.game}-{intl.today()}-{names.safe(id)[:6]}.json"
        return File(name, record.to_json().encode(), {"notes": notes or {}})

    async def export(self, database: Database, id: str, entry: object) -> File:
        file, match = await self.pack(database, id, entry), self.read(id, Field(entry, "entry"))
        if not match.notes or match.standing().finished:
            return file
        record = replace(match.record, extras=match.record.extras | {NOTES: match.notes})
        return File(file.name, record.to_json().encode())

    async def unpack(self, content: Content, details: Plain) -> Parcel:
        record = Record.from_json(await blobs.read(content))
        notes = Field(details.get("notes", record.extras.get(NOTES, {})), "notes").fields()
        record = replace(record, extras=Field(record.extras, "record").others(NOTES))
        # Without an id of its own, every later state of the same game gets the same one.
        dealt = GAMES[record.game].as_dealt(record)
        players = [player.name for player in dealt.players]
        id = names.safe(record.extras.get("id"), record.game, players, dealt.setup)
        played = moments.read(details.get("played")) or moments.read(record.extras.get("started"))
        entry = _entry(_with_id(record, id), notes)
        # A clock that ran ahead must not keep a game at the top for ever.
        return Parcel(id, entry, min(played, moments.now()))

    def title(self, match: AnyMatch) -> str:
        return Summary.of(match, "").about

    def count(self, n: int) -> str:
        return ngettext("{n} game", "{n} games", n)

    def covers(self, one: AnyMatch, other: AnyMatch) -> bool:
        game = GAMES[one.record.game]
        a, b = game.as_dealt(one.record), game.as_dealt(other.record)
        if (a.game, len(a.players), a.setup) != (b.game, len(b.players), b.setup):
            return False
        ours, theirs = ([game.plain(move) for move, _ in each.history()] for each in (one, other))
        if ours == theirs:
            return game.notes_cover(one.notes, other.notes)
        return ours[: len(theirs)] == theirs

    def essence(self, entry: object) -> object:
        with suppress(BadData):
            return _parts("", Field(entry, "entry"))
        return super().essence(entry)

    def remains(self, entry: object) -> str:
        record = as_fields(entry).get("record")
        return record if isinstance(record, str) else super().remains(entry)


SAVES = Saves()


async def newest(database: Database, most: int) -> list[Summary]:
    """Those of the games last played that are not deleted. No other summary is read."""
    labels = await database.newest(LABELS, "played", most)
    summaries = (Summary.read(label) for label in labels if not as_fields(label).get("deleted"))
    return [summary for summary in summaries if summary]


def held(saves: Collection[AnyMatch]) -> list[Summary]:
    return [Summary.of(match, moments.now()) for match in reversed(saves.held.values())]


async def listed(saves: Collection[AnyMatch]) -> list[Item[Summary]]:
    """All games, newest first. Only one whose summary is damaged has its entry read."""
    labels, items = await SAVES.labels(saves.database), list[Item[Summary]]()
    for id in await saves.database.keys(SAVES.store):
        if id not in saves.held:
            summary = Summary.read(label := labels.get(id, {}))
            if not summary and (match := saves.item(id, await saves.entry(id)).value):
                summary = Summary.of(match, moments.read(match.record.extras.get("started")))
            items.append(Item(id, summary, deleted=bool(label.get("deleted"))))
    items.sort(key=lambda item: item.value.played if item.value else "", reverse=True)
    return [*(Item(summary.id, summary) for summary in held(saves)), *items]


def _parts(id: str, entry: Field) -> tuple[Record, Plain | None]:
    """The record, not yet replayed, and its notes. Damaged notes are `None`: the game is whole."""
    check_version(entry["format"])
    # Not `from_json`: a game must not outgrow the limit for files while it is played.
    record = _with_id(Record.from_data(parse_json(entry["record"].text())), id)
    try:
        if notes := Field(parse_json(entry["notes"].text()), "notes").fields():
            GAMES[record.game].check_notes(notes)
    except BadData:
        return record, None
    return record, notes


def _entry(record: Record, notes: Plain) -> Plain:
    return {"format": VERSION, "record": record.to_json(), "notes": json.dumps(notes)}


def _with_id(record: Record, id: str) -> Record:
    return replace(record, extras=record.extras | {"id": id})
