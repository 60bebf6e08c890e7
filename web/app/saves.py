"""Saved games: an entry for each, and a small summary for lists."""

import json
from typing import Any, NamedTuple

from game_core import Record, Refusal
from game_core.errors import Reason, phrase
from game_core.game import GAMES
from game_core.plain import Field, Plain, parse_json
from web.app.browser.database import Database, StorageError
from web.app.match import Match, now
from web.app.players import COLOURS


class Loss(Reason):
    NO_SUCH_GAME = phrase("This game is not saved on this device.")


class Summary(NamedTuple):
    """`progress` counts what the game's length is measured in: rounds, or cards left."""

    id: str
    game: str
    names: list[str]
    played: str
    progress: int
    winners: list[int]


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Where storage is full or denied, play goes on from here.
        self._unsaved: dict[str, Match[Any, Any]] = {}

    def hold(self, match: Match[Any, Any]) -> None:
        """Keep a match in memory until it has been saved."""
        self._unsaved[match.id] = match

    async def save(self, match: Match[Any, Any], progress: int) -> None:
        """Raises `Conflict` if another tab saved this game first, or `StorageError`."""
        names = [player.name for player in match.record.players]
        winners = list(match.standing().winners)
        summary = Summary(match.id, match.record.game, names, now(), progress, winners)
        entry = {"record": match.record.to_json(), "notes": json.dumps(match.notes)}
        self._unsaved.pop(match.id, None)
        try:
            match.revision = await self._database.revise(
                "games", match.id, entry, match.revision, summaries=summary._asdict()
            )
        except StorageError:
            self.hold(match)
            raise

    async def load(self, id: str) -> Match[Any, Any]:
        """Raises a `Refusal` for a missing or damaged save, which stays as it is."""
        if id in self._unsaved:
            return self._unsaved[id]
        entry = await self._database.get("games", id)
        if entry is None:
            raise Refusal(Loss.NO_SUCH_GAME)
        save = Field(entry, "save")
        notes = Field(parse_json(save["notes"].text()), "notes").fields()
        return Match(Record.from_json(save["record"].text()), notes, save["revision"].integer())

    async def recent(self, most: int) -> list[Summary]:
        """The games last played, newest first. A damaged summary is left out alone."""
        entries = await self._database.newest("summaries", "played", most)
        return [summary for entry in entries if (summary := _summary(entry))]


def _summary(entry: Plain) -> Summary | None:
    summary = Field(entry, "summary")
    try:
        game = summary["game"].choice(GAMES)
        names = [name.text() for name in summary["names"].items(range(1, len(COLOURS) + 1))]
        winners = [seat.integer(range(len(names))) for seat in summary["winners"].items()]
        played, progress = summary["played"].text(), summary["progress"].integer()
        return Summary(summary["id"].text(), game, names, played, progress, winners)
    except Refusal:
        return None
