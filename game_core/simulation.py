"""Computer players for either game, and whole games between them."""

from collections.abc import Iterator, Sequence
from random import Random
from time import process_time
from typing import Any, NamedTuple

from game_core import nefertiti, stella
from game_core.errors import IllegalMove, MoveProblem
from game_core.game import Move, load_game
from game_core.nefertiti import bots as nefertiti_bots
from game_core.plain import Field, Plain
from game_core.stella import bots as stella_bots
from game_core.stella.state import MARKS, POSITIONS

LEVELS = nefertiti_bots.LEVELS
RANDOM = "random"


class Result(NamedTuple):
    moves: int
    winners: tuple[int, ...]


def next_move(name: str, state: Any, level: str, rng: Random, seconds: float | None = None) -> Move:
    """What a computer player does for the lowest seat to act. Raises a `Refusal`.

    `seconds` replaces the usual thinking time of Nefertiti's `hard`. It is processor time, so
    that other programs do not change a tournament.
    """
    game = load_game(name)
    if not (to_act := game.standing(state).to_act):
        raise IllegalMove(MoveProblem.GAME_OVER)
    if level == RANDOM:
        return _random_move(name, state, to_act[0], rng)
    view = game.view(state, to_act[0])
    if name == "stella":
        return stella_bots.suggest(view, level, rng)
    if seconds is None:
        return nefertiti_bots.suggest(view, level, rng)
    return nefertiti_bots.suggest(view, level, rng, seconds=seconds, clock=process_time)


def simulate(
    name: str, levels: Sequence[str], games: int, rng: Random, seconds: float | None = None
) -> Iterator[Result]:
    """Play whole games with a seat for each level, the first player rotating. Raises `BadData`."""
    game = load_game(name)
    for level in Field(list(levels), "players").items(game.SEATS):
        level.choice((RANDOM, *LEVELS))
    for number in range(games):
        setup = _deal(name, len(levels), rng) | {"first": number % len(levels)}
        state, moves = game.start(len(levels), setup), 0
        while to_act := (standing := game.standing(state)).to_act:
            state, _ = game.play(state, next_move(name, state, levels[to_act[0]], rng, seconds))
            moves += 1
        yield Result(moves, standing.winners)


def _deal(name: str, seats: int, rng: Random) -> Plain:
    if name == "nefertiti":
        return nefertiti.deal(seats, nefertiti.house_edition(), rng)
    return stella_bots.deal(seats, rng)


def _random_move(name: str, state: Any, seat: int, rng: Random) -> Move:
    if name == "stella" and state.phase is stella.Phase.ASSOCIATE:
        return stella.Mark(seat, tuple(sorted(rng.sample(POSITIONS, rng.choice(MARKS)))))
    return rng.choice(load_game(name).legal_moves(state))
