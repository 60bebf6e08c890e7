"""Tables to put before the characters, and what they mark there."""

from collections.abc import Iterable
from random import Random

from game_core import stella
from game_core.stella import bots


def dealt(seeds: Iterable[int]) -> list[stella.View]:
    """The first round of a game of three for each seed."""
    return [stella.view(stella.start(3, bots.deal(3, Random(seed))), 0) for seed in seeds]


def slate(view: stella.View, character: str) -> frozenset[int]:
    return frozenset(bots.reasons(view, character))
