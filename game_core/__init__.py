"""The rules of Stella and Nefertiti, and the record that holds a game of either.

The public names are those in `__all__` here, in the two games' packages and in their `bots`.
"""

from game_core.errors import BadData, BadMove, IllegalMove, MoveProblem, Reason, Refusal, phrase
from game_core.game import CHARACTERS, GAMES, LEVELS, Game, Move, Standing, load_game
from game_core.plain import DataProblem, Field, Plain, parse_json
from game_core.record import MAX_BYTES, Player, Record, RecordProblem, Step, replay

__all__ = [
    "CHARACTERS",
    "GAMES",
    "LEVELS",
    "MAX_BYTES",
    "BadData",
    "BadMove",
    "DataProblem",
    "Field",
    "Game",
    "IllegalMove",
    "Move",
    "MoveProblem",
    "Plain",
    "Player",
    "Reason",
    "Record",
    "RecordProblem",
    "Refusal",
    "Standing",
    "Step",
    "load_game",
    "parse_json",
    "phrase",
    "replay",
]
