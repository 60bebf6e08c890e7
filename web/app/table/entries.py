"""How a game is stored: an entry with its record and notes, and a small summary for lists."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from game_core import BadData, Record, Refusal
from game_core.errors import Reason, phrase
from game_core.game import GAMES
from game_core.plain import Field, Plain, parse_json
from web.app.table.match import Match
from web.app.table.players import COLOURS

FORMAT = 1
NAME_LENGTH = 60

AnyMatch = Match[Any, Any]


class Damage(Reason):
    DAMAGED = phrase(
        "This saved game is damaged. It stays on the shelf, where you can export it. {cause}"
    )
    NEWER = phrase("This game was saved by a newer Lantern & Ankh. Update the app to open it.")


class Summary(NamedTuple):
    """`progress` counts what the game's length is measured in: rounds, or cards left."""

    id: str
    game: str
    names: list[str]
    played: str
    progress: int
    winners: list[int]

    def to_data(self) -> Plain:
        return {"format": FORMAT} | self._asdict()


def summarize(match: AnyMatch, played: str) -> Summary:
    game, view = match.record.game, match.view()
    names = [player.name[:NAME_LENGTH] for player in match.record.players]
    progress = view.round + 1 if game == "stella" else view.cards_left
    return Summary(match.id, game, names, played, progress, list(match.standing().winners))


def read_summary(data: object) -> Summary | None:
    """`None` for a damaged one; the entry can still give another."""
    summary = Field(data, "summary")
    try:
        summary["format"].integer(range(1, FORMAT + 1))
        game = summary["game"].choice(GAMES)
        names = [name.text() for name in summary["names"].items(range(1, len(COLOURS) + 1))]
        winners = [seat.integer(range(len(names))) for seat in summary["winners"].items()]
        played, progress = read_moment(summary["played"].data), summary["progress"].integer()
        return Summary(summary["id"].text(), game, names, played, progress, winners)
    except Refusal:
        return None


def is_deleted(summary: object) -> bool:
    """Deleting only marks the summary, so it can be taken back."""
    return isinstance(summary, dict) and summary.get("deleted") is True


def read_moment(data: object) -> str:
    """A time in the one spelling that sorts, or nothing if `data` is not a time."""
    try:
        return datetime.fromisoformat(str(data)).astimezone(UTC).isoformat(timespec="milliseconds")
    except (ValueError, OverflowError, OSError):
        return ""


def entry_of(match: AnyMatch) -> Plain:
    return _entry(match.to_json(), match.notes, match.revision)


def entry_from(record: Record, notes: Plain, revision: int = 0) -> Plain:
    return _entry(record.to_json(), notes, revision)


def _entry(record: str, notes: Plain, revision: int) -> Plain:
    return {"format": FORMAT, "record": record, "notes": json.dumps(notes), "revision": revision}


def read_entry(id: str, entry: object) -> AnyMatch:
    """Raises `BadData` for a damaged or newer save."""
    try:
        record, notes = parts_of(entry)
        revision = Field(entry, "save")["revision"].integer()
        return checked(with_id(record, id), notes, revision)
    except Refusal as cause:
        if cause.reason is Damage.NEWER:
            raise
        raise BadData(Damage.DAMAGED, cause=cause) from cause


def parts_of(entry: object) -> tuple[Record, Plain]:
    """The record and the notes, not yet replayed. Raises `BadData`."""
    save = Field(entry, "save")
    if "format" in save.fields() and save["format"].integer() > FORMAT:
        raise BadData(Damage.NEWER)
    notes = Field(parse_json(save["notes"].text()), "notes").fields()
    # Not `from_json`: a game must not outgrow the limit for files while it is played.
    return Record.from_data(parse_json(save["record"].text())), notes


def checked(record: Record, notes: Plain, revision: int = 0) -> AnyMatch:
    """A match that its table can open. Raises `BadData`."""
    if notes and record.game == "stella":
        from web.app.stella.slates import Slates

        Slates.from_notes(notes)
    return Match(record, notes, revision)


def with_id(record: Record, id: str) -> Record:
    return replace(record, extras=record.extras | {"id": id})


def as_fields(entry: object) -> Plain:
    """A damaged entry in a form that can be stored again."""
    return entry if isinstance(entry, dict) else {"format": FORMAT, "remains": entry}
