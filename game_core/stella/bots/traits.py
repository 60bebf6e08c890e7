"""What there is to see in the built-in pictures. `build.py fits --traits` works that out."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple


class Trait(NamedTuple):
    """A thing, a mood, a colour or the like. Without `words` it counts for any word."""

    id: str
    pictures: frozenset[str]
    words: frozenset[str]


@cache
def of_kind(kind: str) -> list[Trait]:
    text = pkgutil.get_data("game_core.stella.bots", "traits.json")
    assert text is not None
    return [
        Trait(
            name,
            frozenset(f"card:{picture}" for picture in found["pictures"].split()),
            frozenset(f"word:{word}" for word in found["words"].split()),
        )
        for name, found in json.loads(text)[kind].items()
    ]


def seen(kind: str, word: str, picture: str) -> str | None:
    """The first trait of this kind that the picture has and that counts for the word."""
    for trait in of_kind(kind):
        if picture in trait.pictures and (word in trait.words or not trait.words):
            return trait.id
    return None
