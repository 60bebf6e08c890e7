"""Why a character made each of its marks."""

from enum import Enum, auto
from typing import NamedTuple

from game_core.stella.bots.characters import Character
from game_core.stella.bots.judgement import choose_marks, fit, opinion, trait
from game_core.stella.state import POSITIONS
from game_core.stella.views import View

GOOD_FIT = 0.5


class Drive(Enum):
    """The first of these that holds is the one that drove a mark."""

    TRAIT = auto()  # Without this picture's trait, it would have left the picture out.
    GAMBLE = auto()  # Without its gambles, it would have.
    HUNCH = auto()  # It left out another that it liked just as much.
    FIT = auto()  # Most people would mark it.
    NEXT_BEST = auto()  # Most would not, but nothing that it left out fits better.


class Motive(NamedTuple):
    drive: Drive
    trait: str | None = None


def motives(view: View, character: Character) -> dict[int, Motive]:
    """For each position that the character marks in this round. Raises `BadData`."""
    marks = choose_marks(view, character)
    wise = choose_marks(view, character._replace(gambles=0))
    left_out = {opinion(view, character, at) for at in POSITIONS if at not in marks}

    def motive(position: int) -> Motive:
        seen = trait(view, character, position)
        if seen and position not in choose_marks(view, character, overlooked=position):
            return Motive(Drive.TRAIT, seen)
        if position not in wise:
            return Motive(Drive.GAMBLE)
        if opinion(view, character, position) in left_out:
            return Motive(Drive.HUNCH)
        return Motive(Drive.FIT if fit(view, position) > GOOD_FIT else Drive.NEXT_BEST)

    return {position: motive(position) for position in sorted(marks)}
