"""What the ids in a record look like.

Pictures are `card:ID` (built in), `photo:HASH` (the table's own) or `real:N` (on the table).
Words are `word:ID` (built in), `text:WORD` (the table's own) or `spoken:` (read out).
A picture that this device does not have is a numbered blank.
"""

import json
from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple, Self

from game_core import Record
from web.app.browser.storage import photo_store
from web.app.browser.storage.database import Database, StorageError
from web.app.shell import resources
from web.app.shell.i18n import _, language
from web.app.shell.screen import Visit
from web.app.table.games import Picture

SPOKEN = "spoken:"


class Face(NamedTuple):
    """A picture without an `address` is shown as its position's number."""

    address: str | None = None
    description: str = ""
    sharp: str | None = None


@cache
def built_in() -> Any:
    return json.loads(resources.read("material.json"))


class Material:
    """The pictures and words of one game."""

    def __init__(self, record: Record) -> None:
        self._pictures = pictures = record.setup["pictures"]
        self._photos: dict[str, str] = {}
        words = [word for card in record.setup["words"] for word in card]
        self.has_real_cards = all(picture.startswith("real:") for picture in pictures)
        # Computer players know only what we painted and wrote.
        self.suits_computers = all(map(_is_built_in, pictures + words))

    @classmethod
    async def load(cls, visit: Visit, record: Record) -> Self:
        material = cls(record)
        material._photos = await _photo_addresses(visit.database, material._pictures)
        return material

    def release(self) -> None:
        """The game's table is left."""
        photo_store.release(self._photos.values())
        self._photos = {}

    @property
    def note(self) -> str:
        """Why there are blanks, if there should be none."""
        if self.has_real_cards or all(self.face(each).address for each in self._pictures):
            return ""
        return _("Numbers stand in for pictures whose pack is not on this device.")

    def face(self, picture: str) -> Face:
        return _face(picture, self._photos)

    def word(self, word: str) -> str:
        kind, _colon, name = word.partition(":")
        if word == SPOKEN:
            return _("Your word card")
        if kind == "word" and name in built_in()["words"]:
            return built_in_word(word)
        return name if kind == "text" else word


def built_in_word(word: str) -> str:
    return str(built_in()["words"][word.removeprefix("word:")][language()])


async def shown_alone(database: Database, ids: list[str]) -> dict[str, Picture]:
    """Those of these pictures that are more than a number, outside of any game."""
    photos = await _photo_addresses(database, ids)

    def describe(id: str) -> str:
        return _face(id, photos).description

    addresses = {id: _face(id, photos).address for id in ids}
    return {id: (address, partial(describe, id)) for id, address in addresses.items() if address}


async def _photo_addresses(database: Database, pictures: list[str]) -> dict[str, str]:
    if photos := [each.removeprefix("photo:") for each in pictures if each.startswith("photo:")]:
        with suppress(StorageError):
            found = await photo_store.addresses(database, photos)
            return {f"photo:{name}": address for name, address in found.items()}
    return {}


def _face(picture: str, photos: dict[str, str]) -> Face:
    if address := photos.get(picture):
        return Face(address, _("One of your own pictures."))
    return _card(picture, language())


@lru_cache
def _card(picture: str, language: str) -> Face:
    kind, _colon, name = picture.partition(":")
    descriptions = built_in()["descriptions"].get(name) if kind == "card" else None
    if not descriptions:
        return Face()
    return Face(f"cards/{name}.webp", descriptions[language], f"large-cards/{name}.webp")


def _is_built_in(id: str) -> bool:
    kind, _colon, name = id.partition(":")
    return name in built_in().get({"card": "descriptions", "word": "words"}.get(kind), ())
