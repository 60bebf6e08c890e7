"""One game at this table: its record, and the states that the record gives."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any, Generic, Self, TypeVar

from game_core import Game, Move, Plain, Player, Record, Standing, load_game, replay
from web.app.storage.moments import now
from web.app.table.games import GAMES
from web.app.table.seats.cast import Cast, Characters, cast_of, level_of
from web.app.table.seats.players import display_names, handed_over, renamed

Event = TypeVar("Event")
View = TypeVar("View")

# In the notes of a game that is over, until the table has seen its final screen
UNSEEN = "unseen"
# In the record of a game that went on from a position of another. The chronicle leaves it out.
PRACTICE = "practice"
# The id of a lesson's match
LESSON = "lesson"


class Match(Generic[Event, View]):
    """Keeps the states to itself; a screen gets views and events.

    `notes` is what the table has in hand but the record does not hold, such as draft slates.
    """

    def __init__(self, record: Record, notes: Plain | None = None) -> None:
        """Raises `BadData` if the record does not replay."""
        self.record = record
        self.notes = notes or {}
        self.has_lost_notes = False
        self._game: Game[Any, Event, View] = load_game(record.game)
        steps = replay(record)
        self._states = [step.state for step in steps]
        self._history = [(step.move, step.events) for step in steps if step.move]
        self._views: dict[tuple[int | None, int], View] = {}
        self._standings: dict[int, Standing] = {}
        self._cast: tuple[tuple[Player, ...], Cast] = (), ()

    @classmethod
    def begin(
        cls, game: str, players: tuple[Player, ...], setup: Plain, rng: Random, **extras: object
    ) -> Self:
        identity = {"id": rng.randbytes(12).hex(), "started": now()}
        return cls(Record(game, players, setup, extras=identity | extras))

    @property
    def id(self) -> str:
        return str(self.record.extras["id"])

    @property
    def address(self) -> str:
        """Of its table."""
        return f"{self.record.game}-table/{self.id}"

    @property
    def names(self) -> tuple[str, ...]:
        return display_names((player.name for player in self.record.players), self.cast)

    @property
    def levels(self) -> tuple[str | None, ...]:
        """For each seat the level of its computer player, or `None` for a person."""
        return tuple(map(level_of, self.record.players))

    @property
    def characters(self) -> Characters:
        """A lesson has none, as its captions call the players by their colours."""
        return () if self.record.extras.get("id") == LESSON else GAMES[self.record.game].characters

    @property
    def cast(self) -> Cast:
        """For each seat the id of the character who plays it, or `None`."""
        if self._cast[0] is not (players := self.record.players):
            self._cast = players, cast_of(players, self.characters)
        return self._cast[1]

    def hand_over(self, seat: int, kind: str | None) -> None:
        """Give a seat to a level or a character, or back to a person. Raises a `Refusal`."""
        players = handed_over(self.record.players, seat, kind, self.characters)
        self.record = replace(self.record, players=players)

    def rename(self, seat: int, typed: str) -> None:
        """Raises a `Refusal` if somebody else has that name."""
        players = renamed(self.record.players, seat, typed, self.characters)
        self.record = replace(self.record, players=players)

    @property
    def length(self) -> int:
        """How many moves have been made."""
        return len(self._history)

    def standing(self, after: int = -1) -> Standing:
        """How the game stands now, or stood after that many moves."""
        after %= len(self._states)
        if after not in self._standings:
            self._standings[after] = self._game.standing(self._states[after])
        return self._standings[after]

    def view(self, seat: int | None = None, after: int = -1) -> View:
        after %= len(self._states)
        if (seat, after) not in self._views:
            self._views[seat, after] = self._game.view(self._states[after], seat)
        return self._views[seat, after]

    def legal_moves(self) -> Sequence[Move]:
        return self._game.legal_moves(self._states[-1])

    @property
    def latest(self) -> tuple[Event, ...]:
        """What the last move brought about."""
        return self._history[-1][1] if self._history else ()

    def events(self) -> list[Event]:
        return [event for _move, events in self._history for event in events]

    def play(self, move: Move) -> tuple[Event, ...]:
        """Raises `IllegalMove`, and then changes nothing."""
        state, events = self._game.play(self._states[-1], move)
        self._states.append(state)
        self._history.append((move, tuple(events)))
        self.record = self.record.after(move)
        return self.latest

    def history(self) -> Sequence[tuple[Move, tuple[Event, ...]]]:
        """Each move with what it brought about. The moves may hold secrets."""
        return self._history

    def until(self, length: int) -> Self:
        """This match as it stood after that many moves, without its notes."""
        earlier = copy(self)
        earlier.record = replace(self.record, moves=self.record.moves[:length])
        earlier.notes, earlier._states = {}, self._states[: length + 1]
        earlier._history = self._history[:length]
        earlier._views, earlier._standings = {}, {}
        return earlier
