"""Stella with nobody at the table: see `simulation.Autoplay`."""

from random import Random

from game_core import game
from game_core.game import CHARACTERS, Move
from game_core.stella import bots
from game_core.stella.moves import Mark
from game_core.stella.rules import legal_moves, standing
from game_core.stella.state import POSITIONS, Phase, State
from game_core.stella.views import View

LEVELS = (*game.LEVELS, *CHARACTERS)

deal = bots.deal


def next_seat(state: State) -> int | None:
    return min(standing(state).to_act, default=None)


def suggest(view: View, level: str, rng: Random, seconds: float | None) -> Move:
    return bots.suggest(view, level, rng)


def random_move(state: State, seat: int, rng: Random) -> Move:
    if state.phase is Phase.ASSOCIATE:  # The ways to mark are too many to be listed.
        return Mark(seat, tuple(sorted(rng.sample(POSITIONS, rng.choice(state.allowed_marks)))))
    return rng.choice(legal_moves(state))
