"""A game as its deal and every move: to and from plain data, and played back."""

import json
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar

from game_core.errors import BadData, BadMove, Reason, Refusal, phrase
from game_core.game import GAMES, Move, load_game
from game_core.plain import MAX_ENTRIES, Field, Plain, parse_json

FORMAT = 3
MAX_BYTES = 2_000_000
MAX_MOVES = MAX_ENTRIES


class RecordProblem(Reason):
    NOT_A_RECORD = phrase("This is not the record of a game.")
    NEWER_FORMAT = phrase("This record has format {found}; it needs a newer Lantern & Ankh.")
    TOO_LARGE = phrase("A record can be {most} MB at most.")
    TOO_LONG = phrase("A record can hold {most} moves at most.")


@dataclass(frozen=True, slots=True)
class Player:
    """`extras` keeps the fields that the format leaves open."""

    name: str
    extras: Plain = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Record:
    """`setup` and `moves` stay plain data, so that unknown fields survive; `replay` checks them."""

    game: str
    players: tuple[Player, ...]
    setup: Plain
    moves: tuple[object, ...] = ()
    extras: Plain = field(default_factory=dict)

    @classmethod
    def from_json(cls, source: bytes | str) -> Self:
        """Read a record's file. Raises `BadData`."""
        if len(source) > MAX_BYTES:
            raise BadData(RecordProblem.TOO_LARGE, most=MAX_BYTES // 1_000_000)
        return cls.from_data(parse_json(source))

    @classmethod
    def from_data(cls, data: object) -> Self:
        """Read a record from parsed JSON. Raises `BadData`."""
        if not isinstance(data, dict) or "format" not in data:
            raise BadData(RecordProblem.NOT_A_RECORD)
        record = Field(data, "record")
        if (found := record["format"].integer()) > FORMAT:
            raise BadData(RecordProblem.NEWER_FORMAT, found=found)
        record["format"].integer(range(1, FORMAT + 1))
        game = record["game"].choice(GAMES)
        if isinstance(moves := record["moves"].data, list) and len(moves) > MAX_MOVES:
            raise BadData(RecordProblem.TOO_LONG, most=MAX_MOVES)
        return cls(
            game=game,
            players=tuple(
                Player(player["name"].text(), player.others("name"))
                for player in record["players"].items(load_game(game).SEATS)
            ),
            setup=record["setup"].fields(),
            moves=tuple(move.data for move in record["moves"].items()),
            extras=record.others("format", "game", "players", "setup", "moves"),
        )

    def to_data(self) -> Plain:
        return {
            "format": FORMAT,
            "game": self.game,
            **self.extras,
            "players": [{"name": player.name, **player.extras} for player in self.players],
            "setup": self.setup,
            "moves": list(self.moves),
        }

    def to_json(self) -> str:
        return json.dumps(self.to_data())

    def after(self, move: Move) -> Self:
        """This record with one more move, which is not checked."""
        return replace(self, moves=(*self.moves, move.to_data()))


State = TypeVar("State")
Event = TypeVar("Event")


class Step(NamedTuple, Generic[State, Event]):
    """A move, the state that it led to and what happened. The deal has no move."""

    move: Move | None
    state: State
    events: tuple[Event, ...]


def replay(record: Record) -> list[Step[Any, Any]]:
    """The deal, then a step for each move.

    Raises `BadMove` at the first illegal or malformed move, and `BadData` for a wrong set-up.
    """
    game = load_game(record.game)
    state = game.start(len(record.players), record.setup)
    steps: list[Step[Any, Any]] = [Step(None, state, ())]
    for index, data in enumerate(record.moves):
        try:
            move = game.read_move(data)
            state, events = game.play(state, move)
        except Refusal as refusal:
            raise BadMove(index, refusal) from refusal
        steps.append(Step(move, state, tuple(events)))
    return steps
