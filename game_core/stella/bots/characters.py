"""The seven computer players, and each one's way of seeing."""

from typing import NamedTuple

from game_core.game import CHARACTERS


class Character(NamedTuple):
    """`pull` and `doubt` shift the log odds of a picture with and without a trait of its `kind`."""

    id: str
    kind: str | None = None
    pull: float = 0
    doubt: float = 0
    caution: float = 3  # How heavily it weighs the points that a fall in the dark would cost
    far_fetched: float = 0.5  # It marks below this chance only to get its `few` together.
    few: int = 3
    most: int = 10
    gambles: int = 0  # How many marks it adds to those that are wise


CAST = {
    character.id: character
    for character in (
        Character("tycho", "thing", pull=3.5, caution=1, few=4),
        Character("selene", "mood", pull=3, doubt=0.5, caution=1, far_fetched=0.6),
        Character("halley", far_fetched=0.6, gambles=2),
        Character("aurora", "colour", pull=2.5, doubt=1.5, caution=1, few=4),
        Character("ursa", "animal", pull=1.5, doubt=1.5, far_fetched=0.6),
        Character("vesta", far_fetched=0.9, few=2, most=3),
        Character("oberon", "figure", pull=1.5, doubt=1.5, caution=5, few=4),
    )
}


def named(level: str, seat: int) -> Character:
    """The character with this id. Any other level gives the seat's default."""
    return CAST.get(level) or CAST[CHARACTERS[(seat - 1) % len(CHARACTERS)]]
