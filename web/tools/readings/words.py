"""Counts the pictures that each word fits, to find the words that fit too many or too few."""

from collections import Counter

from game_core.stella import deck
from game_core.stella.bots.impressions import strength


def counts(word: str) -> Counter[int]:
    """How many of the pictures fit the word, by the strength of their best reading for it."""
    return Counter(filter(None, (strength(word, picture) for picture in deck.pictures())))


def report() -> str:
    rows = sorted(((counts(word), word) for word in deck.words()), key=lambda row: row[0].total())
    return "\n".join(
        f"{word}: {fits[deck.PLAIN]} plain, {fits[deck.GOOD]} good, {fits[deck.DOUBTFUL]} doubtful"
        for fits, word in rows
    )
