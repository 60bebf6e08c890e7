"""Each game is described once. Shared code asks the description, and never compares a name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from game_core import Move, Plain, Record
from web.app.browser.storage.database import Database
from web.app.shell.settings import Setting
from web.app.storage.kind import Kind

# Its address, and what gives its description in the language of the moment
Picture = tuple[str, Callable[[], str]]


class GameDescription(ABC):
    """Home needs it at the start, so its methods import whatever else they need."""

    name: ClassVar[str]
    title: ClassVar[str]
    seats: ClassVar[range]
    # The ids of its computer players, as they take the seats from the second on
    characters: ClassVar[tuple[str, ...]]

    @abstractmethod
    def progress(self, view: Any) -> int:
        """A count of whatever the game's length is measured in."""

    @abstractmethod
    def describe_progress(self, progress: int) -> str: ...

    @abstractmethod
    def kinds(self) -> list[Kind[Any]]:
        """What people keep for this game, besides its saves."""

    def shared_stars(self, events: Sequence[Any]) -> list[int]:
        """Where the players are partners: what they have gained in each finished round."""
        return []

    def describe_shared_stars(self, stars: int) -> str:
        return str(stars)

    def address_in(self, message: str) -> str | None:
        """Where the link in a pasted text leads, if it is this game's. Raises a `Refusal`."""
        return None

    def settings(self) -> Sequence[Setting]:
        """Its own, which the menu offers after those of every game."""
        return ()

    def check_notes(self, notes: Plain) -> None:  # noqa: B027 - a game need not have any
        """Raises `BadData` if its table could not open them."""

    def notes_cover(self, one: Plain, other: Plain) -> bool:
        """Whether nothing is lost if, after the same moves, `one` is kept instead of `other`."""
        return True

    def as_dealt(self, record: Record) -> Record:
        """The record with the players and the set-up that it had before the first move."""
        return record

    def slates(self, events: Sequence[Any]) -> list[list[set[str]]]:
        """Where pictures are marked: for each finished round, those of each seat."""
        return []

    async def pictures(self, database: Database, ids: list[str]) -> dict[str, Picture]:
        """Those of its pictures that this device can show. Their addresses are to be released."""
        return {}

    def plain(self, move: Move) -> Move:
        """The same for all spellings of a move."""
        return move


GAMES: dict[str, GameDescription] = {}


def offer(*games: GameDescription) -> None:
    GAMES.update((game.name, game) for game in games)
