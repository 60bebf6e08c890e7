"""A pack, and its plain data: the same in the database and in a pack file."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from game_core import Field, Plain, Reason, Refusal, phrase
from web.app.stella.packs import words
from web.app.storage.kind import VERSION, check_version

FORMAT = "lantern-ankh-pack"
PHOTOS, WORDS = "photos", "words"
MOST_PHOTOS = 500
MOST_JPEG_BYTES = 500_000
LONGEST_NAME = 40

_ID = re.compile("[0-9a-f]{8,64}")
PHOTO_NAME = re.compile(r".*\.(jpe?g|png|hei[cf]|webp|gif|avif)", re.IGNORECASE)


class PackProblem(Reason):
    FOREIGN = phrase("This file is not a pack of pictures or words from Lantern & Ankh.")
    LOOSE_PHOTOS = phrase(
        "This is a ZIP file of photos. Unpack it, and then choose them with “Add photos” "
        "in a picture pack."
    )
    PHOTO = phrase("To play with photos, make a new picture pack and add them there.")
    NO_JPEG = phrase("This pack file is damaged: “{entry}” is not a JPEG.")
    BAD_ID = phrase("{place} must be 8 to 64 hexadecimal digits.")


class Pack(NamedTuple):
    """`items` are words, or the hashes of photos, as `kind` says."""

    id: str
    kind: str
    name: str
    items: tuple[str, ...] = ()

    @classmethod
    def from_plain(cls, data: object) -> Self:
        """Raises a `Refusal`."""
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise Refusal(PackProblem.FOREIGN)
        pack = Field(data, "pack")
        check_version(pack["version"])
        if (kind := pack["kind"].choice((PHOTOS, WORDS))) == PHOTOS:
            items = tuple(dict.fromkeys(map(_id, pack[PHOTOS].items(range(MOST_PHOTOS + 1)))))
        else:
            items = words.distinct(word.text() for word in pack[WORDS].items())
            if objection := words.objection(items):
                raise objection
        return cls(_id(pack["id"]), kind, tidy_name(pack["name"].text()), items)

    def to_plain(self) -> Plain:
        identity = {"id": self.id, "kind": self.kind, "name": self.name}
        return {"format": FORMAT, "version": VERSION, **identity, self.kind: list(self.items)}

    def adding(self, items: Iterable[str]) -> Self:
        return self._replace(items=tuple(dict.fromkeys((*self.items, *items))))

    @property
    def photos(self) -> tuple[str, ...]:
        return self.items if self.kind == PHOTOS else ()


def tidy_name(name: str) -> str:
    return words.tidy(name)[:LONGEST_NAME].rstrip()


def _id(field: Field) -> str:
    if not _ID.fullmatch(field.text()):
        raise Refusal(PackProblem.BAD_ID, place=field.place)
    return field.text()
