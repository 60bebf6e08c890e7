"""Computer players for either game, and whole games between them."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, Protocol, cast

from game_core.errors import IllegalMove, MoveProblem
from game_core.game import Game, Move, load_game
from game_core.plain import Field, Plain

RANDOM = "random"


class Autoplay(Protocol):
    """A game's module `autoplay`: how it is played with nobody at the table."""

    LEVELS: tuple[str, ...]

    def deal(self, seats: int, rng: Random) -> Plain:
        """A record's `setup`, from what comes with the game."""

    def next_seat(self, state: Any) -> int | None:
        """The lowest seat to act, or `None` after the end. Cheaper than a whole `standing`."""

    def suggest(self, view: Any, level: str, rng: Random, seconds: float | None) -> Move:
        """A computer player's move.

        `seconds` replaces the usual thinking time of a level that has one. It is processor time,
        so that other programs do not change a tournament.
        """

    def random_move(self, state: Any, seat: int, rng: Random) -> Move:
        """Any legal move."""


class Result(NamedTuple):
    moves: int
    winners: tuple[int, ...]


def next_move(name: str, state: Any, level: str, rng: Random, seconds: float | None = None) -> Move:
    """What a computer player does for the lowest seat to act. Raises a `Refusal`."""
    computer = _Computer.of(name, rng, seconds)
    if (seat := computer.autoplay.next_seat(state)) is None:
        raise IllegalMove(MoveProblem.GAME_OVER)
    return computer.move(state, seat, level)


def simulate(
    name: str, levels: Sequence[str], games: int, rng: Random, seconds: float | None = None
) -> Iterator[Result]:
    """Play whole games with a seat for each level, the first player rotating. Raises `BadData`."""
    computer = _Computer.of(name, rng, seconds)
    game, autoplay = computer.game, computer.autoplay
    for level in Field(list(levels), "players").items(game.SEATS):
        level.choice((RANDOM, *autoplay.LEVELS))
    for number in range(games):
        setup = autoplay.deal(len(levels), rng) | {"first": number % len(levels)}
        state, moves = game.start(len(levels), setup), 0
        while (seat := autoplay.next_seat(state)) is not None:
            state, _ = game.play(state, computer.move(state, seat, levels[seat]))
            moves += 1
        yield Result(moves, game.standing(state).winners)


class _Computer(NamedTuple):
    game: Game[Any, Any, Any]
    autoplay: Autoplay
    rng: Random
    seconds: float | None

    @classmethod
    def of(cls, name: str, rng: Random, seconds: float | None) -> "_Computer":
        game = load_game(name)
        return cls(game, cast(Autoplay, import_module(f"game_core.{name}.autoplay")), rng, seconds)

    def move(self, state: Any, seat: int, level: str) -> Move:
        if level == RANDOM:
            return self.autoplay.random_move(state, seat, self.rng)
        return self.autoplay.suggest(self.game.view(state, seat), level, self.rng, self.seconds)
