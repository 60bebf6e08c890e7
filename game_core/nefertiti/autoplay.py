"""Nefertiti with nobody at the table: see `simulation.Autoplay`."""

from random import Random
from time import process_time

from game_core.game import Move
from game_core.nefertiti import bots, setup
from game_core.nefertiti.edition_file import house_edition
from game_core.nefertiti.rules import legal_moves
from game_core.nefertiti.state import Phase, State
from game_core.nefertiti.views import View
from game_core.plain import Plain

LEVELS = bots.LEVELS


def deal(seats: int, rng: Random) -> Plain:
    return setup.deal(seats, house_edition(), rng)


def next_seat(state: State) -> int | None:
    return None if state.phase is Phase.OVER else state.to_act


def suggest(view: View, level: str, rng: Random, seconds: float | None) -> Move:
    if seconds is None:
        return bots.suggest(view, level, rng)
    return bots.suggest(view, level, rng, seconds=seconds, clock=process_time)


def random_move(state: State, seat: int, rng: Random) -> Move:
    return rng.choice(legal_moves(state))
