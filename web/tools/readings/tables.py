"""Tables to put before the characters, and what they mark there."""

from collections.abc import Iterable
from random import Random
from typing import Any

from game_core import stella
from game_core.stella import ROUNDS, bots, deck


def dealt(seeds: Iterable[int]) -> list[stella.View]:
    """The first round of a game of three for each seed."""
    return [stella.view(stella.start(3, _deal(Random(seed))), 0) for seed in seeds]


def _deal(rng: Random) -> dict[str, Any]:
    """As in the page, where any word can be the upper one of a card."""
    words = deck.words()
    drawn = stella.apart(rng.sample(words, len(words)), 2 * ROUNDS, deck.close())
    cards = list(zip(drawn[:ROUNDS], drawn[ROUNDS:], strict=True))
    return stella.deal(3, deck.pictures(), cards, rng)


def slate(view: stella.View, character: str) -> frozenset[int]:
    return frozenset(bots.reasons(view, character))
