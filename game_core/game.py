"""The small protocol that both games fulfil."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from importlib import import_module
from typing import Any, ClassVar, Protocol, TypeVar, cast

from game_core.plain import Plain

GAMES = ("stella", "nefertiti")
LEVELS = ("easy", "normal", "hard")  # Of the computer players
# Stella's computer players, in the order in which they take the seats from the second on
CHARACTERS = ("tycho", "selene", "halley", "aurora", "ursa", "vesta", "oberon")


@dataclass(frozen=True, slots=True)
class Move:
    """What one seat does. `type` and the fields are named as in the record."""

    type: ClassVar[str]
    seat: int

    def to_data(self) -> Plain:
        """The move as it stands in a record."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {"type": self.type} | {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in values.items()
        }


@dataclass(frozen=True, slots=True)
class Standing:
    """How a game stands. Seats are in ascending order; `winners` is empty until the end."""

    finished: bool
    to_act: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]


State = TypeVar("State")
Event = TypeVar("Event", covariant=True)
View = TypeVar("View", covariant=True)


class Game(Protocol[State, Event, View]):
    """A game's package. States are immutable values, and events hold no secrets."""

    @property
    def SEATS(self) -> range:  # noqa: N802 - a constant of the package
        """How many can play."""

    def start(self, seats: int, setup: Plain) -> State:
        """The state before the first move. Raises `BadData`."""

    def read_move(self, data: object) -> Move:
        """A move from its form in a record. Raises `BadData`."""

    def legal_moves(self, state: State) -> Sequence[Move]:
        """Every move that `play` accepts now, except Stella's ways to mark, join and leave."""

    def play(self, state: State, move: Move) -> tuple[State, Sequence[Event]]:
        """The next state, and what happened on the way. Raises `IllegalMove`."""

    def view(self, state: State, seat: int | None = None) -> View:
        """What `seat` may know, or without a seat what the whole table may."""

    def standing(self, state: State) -> Standing:
        """Who is to act, the scores, and at the end the winners."""


def load_game(name: str) -> Game[Any, Any, Any]:
    """The game that a record calls `name`. Its code is imported only now."""
    if name not in GAMES:
        raise LookupError(f"There is no game called {name!r}.")
    return cast("Game[Any, Any, Any]", import_module(f"game_core.{name}"))
