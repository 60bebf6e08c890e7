"""The built-in pictures and words, and what there is to see in each picture.

Ids are as in a record: `card:thin-ice`, `word:winter`. What is retired is known, but not dealt.
"""

import pkgutil
import tomllib
from collections import ChainMap
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from game_core.errors import BadData, Reason, phrase

__all__ = [
    "DOUBTFUL",
    "GOOD",
    "PLAIN",
    "Kind",
    "Reading",
    "close",
    "leads",
    "name",
    "pictures",
    "readings",
    "words",
]

# How strongly a reading speaks for a word
DOUBTFUL, GOOD, PLAIN = 1, 2, 3


class DeckProblem(Reason):
    UNKNOWN_PICTURE = phrase("Computer players do not know the picture “{picture}”.")
    UNKNOWN_WORD = phrase("Computer players do not know the word “{word}”.")


class Kind(StrEnum):
    THING = "thing"
    MOOD = "mood"
    COLOUR = "colour"
    ANIMAL = "animal"
    TALE = "tale"
    LEAP = "leap"


class Reading(NamedTuple):
    """An English remark on one picture, and the `words` that it speaks for, with their strength."""

    kind: Kind
    says: str
    words: dict[str, int]


def pictures() -> list[str]:
    return [f"card:{id}" for id in _file("cards")["dealt"]]


def words() -> list[str]:
    return [f"word:{id}" for section in ("young", "older") for id in _file("words")[section]]


def name(word: str) -> str:
    """What a built-in word is called in English."""
    names: dict[str, str] = dict(ChainMap(*_file("words").values()))
    return names[word.removeprefix("word:")]


def close() -> list[list[str]]:
    """Groups of words that mean nearly the same."""
    return [[f"word:{id}" for id in group] for group in _file("associations")["close"]]


@cache
def leads(word: str) -> tuple[str, ...]:
    """The words that this one brings to mind, the nearest first. Raises `BadData`."""
    kind, _, id = word.partition(":")
    if kind != "word" or id not in (known := _file("associations")["leads"]):
        raise BadData(DeckProblem.UNKNOWN_WORD, word=word)
    return tuple(f"word:{lead}" for lead in known[id])


@cache
def readings(picture: str) -> tuple[Reading, ...]:
    """Raises `BadData`."""
    kind, _, id = picture.partition(":")
    if kind != "card" or not any(id in section for section in _file("cards").values()):
        raise BadData(DeckProblem.UNKNOWN_PICTURE, picture=picture)
    return tuple(
        Reading(
            Kind(each["kind"]), each["says"], {f"word:{w}": n for w, n in each["words"].items()}
        )
        for each in _file(f"readings/{id}")["reading"]
    )


@cache
def _file(stem: str) -> dict[str, Any]:
    text = pkgutil.get_data(__name__, f"{stem}.toml")
    assert text is not None
    return tomllib.loads(text.decode())
