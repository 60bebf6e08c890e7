"""What the words of a pack are like, wherever they come from."""

import re
import unicodedata
from collections.abc import Iterable

from game_core import Reason, Refusal, phrase
from game_core.stella import ROUNDS

FEWEST = 2 * ROUNDS
MOST = 5_000
LONGEST = 60

# Not the two joiners, which Persian, Indic scripts and emoji need
INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff]"
)


class WordsProblem(Reason):
    TOO_FEW = phrase("A game needs {least} different words, two for each round. Add {short} more.")
    TOO_MANY = phrase("A pack holds {most} words at most, and these are {found}.")
    TOO_LONG = phrase("“{start}…” does not fit on a card, which holds {most} characters.")


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    """Tidy words in their order, without blanks and repeats."""
    first: dict[str, str] = {}
    for word in filter(None, map(tidy, dict.fromkeys(words))):
        first.setdefault(identity(word), word)
    return tuple(first.values())


def identity(word: str) -> str:
    """What repeats of a word share. Not `casefold`, to which Maße and Masse are one word."""
    return word.lower()


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", text).split()))


def objection(words: tuple[str, ...]) -> Refusal | None:
    """Why these words make no pack, if they do not."""
    if len(words) < FEWEST:
        return Refusal(WordsProblem.TOO_FEW, least=FEWEST, short=FEWEST - len(words))
    if len(words) > MOST:
        return Refusal(WordsProblem.TOO_MANY, most=MOST, found=len(words))
    return too_long(words)


def too_long(words: Iterable[str]) -> Refusal | None:
    overlong = next((word for word in words if len(word) > LONGEST), "")
    return Refusal(WordsProblem.TOO_LONG, start=overlong[:20], most=LONGEST) if overlong else None
