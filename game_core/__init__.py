"""The rules of Stella and Nefertiti, and the record that holds a game of either.

The public names are those in `__all__` here, in the two games' packages and in their `bots`.
"""

from game_core.errors import BadData, BadMove, IllegalMove, Refusal
from game_core.game import Game, Move, Standing, load_game
from game_core.record import Player, Record, Step, replay

__all__ = [
    "BadData",
    "BadMove",
    "Game",
    "IllegalMove",
    "Move",
    "Player",
    "Record",
    "Refusal",
    "Standing",
    "Step",
    "load_game",
    "replay",
]
