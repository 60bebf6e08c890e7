"""What the ids in a record look like.

Pictures are `card:ID` (built in) or `real:N` (on the table). Words are `word:ID` (built in),
`text:WORD` (the table's own) or `spoken:` (read out). Whatever is unknown is a numbered blank.
"""

import json
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from game_core import Record
from web.app import resources
from web.app.i18n import _, language

if TYPE_CHECKING:
    from web.app.shell import Shell

SPOKEN = "spoken:"


class Face(NamedTuple):
    """A picture without an `address` is shown as its position's number."""

    address: str | None = None
    description: str = ""


@cache
def built_in() -> Any:
    return json.loads(resources.read("deck.json"))


class Deck:
    """The pictures and words of one game."""

    def __init__(self, record: Record) -> None:
        pictures = record.setup["pictures"]
        words = [word for card in record.setup["words"] for word in card]
        self.has_real_cards = all(picture.startswith("real:") for picture in pictures)
        # Computer players know only what we painted and wrote.
        self.suits_computers = all(map(_is_built_in, pictures + words))

    @classmethod
    async def load(cls, shell: "Shell", record: Record) -> Self:
        return cls(record)

    def release(self) -> None:
        """The game's table is left."""

    def face(self, picture: str) -> Face:
        kind, _colon, name = picture.partition(":")
        if kind == "card" and (descriptions := built_in()["descriptions"].get(name)):
            return Face(f"cards/{name}.webp", descriptions[language()])
        return Face()

    def word(self, word: str) -> str:
        kind, _colon, name = word.partition(":")
        if word == SPOKEN:
            return _("Your word card")
        if kind == "word" and (texts := built_in()["words"].get(name)):
            return str(texts[language()])
        return name if kind == "text" else word


def _is_built_in(id: str) -> bool:
    kind, _colon, name = id.partition(":")
    return name in built_in().get({"card": "descriptions", "word": "words"}.get(kind), ())
