"""Stella: secretly mark the pictures that fit a word, and hope that others did too."""

from game_core.stella.events import (
    Announced,
    Ended,
    Event,
    Joined,
    Left,
    Marked,
    RoundBegan,
    Scored,
    WordSwitched,
)
from game_core.stella.moves import Join, Leave, Mark, Show, SwitchWord, read_move
from game_core.stella.rules import legal_moves, play, standing
from game_core.stella.setup import PICTURES, deal, start
from game_core.stella.state import (
    MARKS,
    POSITIONS,
    ROUNDS,
    SEATS,
    STARS,
    Phase,
    Result,
    Shown,
    State,
    fresh_row,
)
from game_core.stella.views import Lantern, View, view

__all__ = [
    "MARKS",
    "PICTURES",
    "POSITIONS",
    "ROUNDS",
    "SEATS",
    "STARS",
    "Announced",
    "Ended",
    "Event",
    "Join",
    "Joined",
    "Lantern",
    "Leave",
    "Left",
    "Mark",
    "Marked",
    "Phase",
    "Result",
    "RoundBegan",
    "Scored",
    "Show",
    "Shown",
    "State",
    "SwitchWord",
    "View",
    "WordSwitched",
    "deal",
    "fresh_row",
    "legal_moves",
    "play",
    "read_move",
    "standing",
    "start",
    "view",
]
