"""The seven computer players, and each one's way of seeing."""

from typing import NamedTuple

from game_core.game import CHARACTERS
from game_core.stella.deck import Kind


class Personality(NamedTuple):
    """It marks what appeals more than its `bar`, in log odds, up to `most` pictures.

    Then it adds its `whims`: the best of the other pictures that have a reading of its `kind`.
    """

    id: str
    kind: Kind | None
    bar: float
    most: int
    whims: int = 1


CAST = {
    character.id: character
    for character in (
        Personality("tycho", Kind.THING, bar=-0.6, most=3),
        Personality("selene", Kind.MOOD, bar=-0.6, most=4),
        Personality("halley", Kind.LEAP, bar=-0.4, most=7, whims=2),
        Personality("aurora", Kind.COLOUR, bar=-1.2, most=6),
        Personality("ursa", Kind.ANIMAL, bar=-0.8, most=4),
        Personality("vesta", None, bar=0.8, most=3, whims=0),
        Personality("oberon", Kind.TALE, bar=-0.6, most=5, whims=2),
    )
}


def named(level: str, seat: int) -> Personality:
    """The character with this id. Any other level gives the seat's default."""
    return CAST.get(level) or CAST[CHARACTERS[(seat - 1) % len(CHARACTERS)]]
