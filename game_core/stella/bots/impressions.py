"""What a character makes of one picture: the reading that strikes it most, and how much."""

from functools import lru_cache
from typing import NamedTuple

from game_core.stella import deck
from game_core.stella.deck import DOUBTFUL, GOOD, PLAIN, Kind, Reading

# The log odds that a player marks a picture, by the strength of its best reading for the word
ODDS = {0: -2.9, DOUBTFUL: -0.8, GOOD: 0.2, PLAIN: 4.0}
# What they gain for each point of strength that the picture has for a lead of the word
ECHO = 0.4
# How much less each further lead counts
FADING = 0.07
# What a reading gains with a character who favours its kind
PULL = 1.5


class MarkReason(NamedTuple):
    """Why a picture is marked: what the character `says` of it, in English.

    The remark of a `long_shot` does not speak for the word. It speaks for the `lead`, another word
    that this one brought to mind. Without a lead, the mark is a guess.
    """

    says: str
    long_shot: bool = False
    lead: str | None = None

    def __str__(self) -> str:
        if self.lead:
            return f"A long shot, thinking of “{deck.name(self.lead)}”: {self.says}"
        return f"Just a guess: {self.says}" if self.long_shot else self.says


class Impression(NamedTuple):
    appeal: float  # In log odds
    reason: MarkReason
    is_favoured: bool


class Association(NamedTuple):
    """A reading that speaks for a lead of the word."""

    reading: Reading
    lead: str
    weight: float


def impression(favoured: Kind | None, word: str, picture: str) -> Impression:
    """As somebody sees it who favours this kind of reading. Raises `BadData`."""

    def pull(reading: Reading) -> float:
        return PULL if reading.kind is favoured else 0

    readings = deck.readings(picture)
    if fitting := [each for each in readings if word in each.words]:
        best = max(fitting, key=lambda each: ODDS[each.words[word]] + pull(each))
        appeal = ODDS[best.words[word]] + pull(best) + _echo(word, picture)
        return Impression(appeal, MarkReason(best.says), best.kind is favoured)
    if associations := _associations(word, picture):
        best, lead, weight = max(associations, key=lambda each: each.weight + pull(each.reading))
        appeal = odds(word, picture) + pull(best) * weight / PLAIN
        return Impression(appeal, MarkReason(best.says, True, lead), best.kind is favoured)
    return Impression(ODDS[0], MarkReason(max(readings, key=pull).says, True), False)


def odds(word: str, picture: str) -> float:
    """The log odds that anybody marks the picture. Raises `BadData`."""
    return _echo(word, picture) + ODDS[strength(word, picture)]


def strength(word: str, picture: str) -> int:
    return max(reading.words.get(word, 0) for reading in deck.readings(picture))


@lru_cache
def _associations(word: str, picture: str) -> tuple[Association, ...]:
    return tuple(
        Association(reading, lead, reading.words[lead] * (1 - FADING * place))
        for place, lead in enumerate(deck.leads(word))
        for reading in deck.readings(picture)
        if lead in reading.words
    )


def _echo(word: str, picture: str) -> float:
    """A picture that fits many words near this one is likely to fit this one too."""
    strongest: dict[str, float] = {}
    for each in _associations(word, picture):
        strongest[each.lead] = max(each.weight, strongest.get(each.lead, 0))
    return ECHO * sum(strongest.values())
