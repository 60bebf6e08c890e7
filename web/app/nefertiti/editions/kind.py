"""Editions as a kind of thing to keep. An edition's file is its TOML."""

import json
import re
from functools import cache
from os import urandom
from unicodedata import normalize

from game_core import BadData, Field, Plain, Reason, parse_json, phrase
from game_core.nefertiti import (
    MAX_EDITION_BYTES,
    Edition,
    EditionProblem,
    parse_edition,
    read_edition,
)
from web.app.browser.storage import blobs
from web.app.browser.storage.blobs import Content
from web.app.browser.storage.database import Database
from web.app.shell import resources
from web.app.shell.i18n import _, ngettext
from web.app.storage.kind import VERSION, Budget, File, Kind, Parcel
from web.app.storage.moments import now

HOUSE = "house"
LONGEST_NAME = 60


class TomlProblem(Reason):
    INCOMPLETE = phrase("This is not an edition’s TOML file, or it is incomplete.")
    SLIP = phrase(
        "This is not an edition’s TOML file, or it has a slip in line {line}, near character "
        "{column}. Look for a missing bracket or comma, a curly quote, a no-break space, "
        "or a name that comes twice."
    )


class Editions(Kind[Edition]):
    store, label_prefix, drafts_setting = "editions", "editions/", "edition-drafts"
    budget = Budget(MAX_EDITION_BYTES, 500, 500 * MAX_EDITION_BYTES)
    media_type = "application/toml"

    def read(self, id: str, entry: Field) -> Edition:
        return read_edition(parse_json(entry["edition"].text()))

    def write(self, id: str, edition: Edition) -> Plain:
        # As text, since JavaScript would round a very large number.
        return {"version": VERSION, "id": id, "edition": json.dumps(edition.to_data())}

    async def pack(self, database: Database, id: str, entry: object) -> File:
        import tomli_w  # Most visits export nothing.

        edition = self.open(id, entry)
        # Safe on every system, whatever the name holds
        stem = "-".join(["nefertiti", *re.findall(r"\w+", edition.name[:LONGEST_NAME].lower())])
        return File(f"{stem}.toml", tomli_w.dumps(edition.to_data()).encode(errors="replace"))

    async def unpack(self, content: Content, details: Plain) -> Parcel:
        try:
            return Parcel(id := new_id(), self.write(id, parse_edition(await blobs.read(content))))
        except BadData as refusal:
            if refusal.reason is not EditionProblem.NOT_TOML:
                raise
            # tomllib speaks English, and to programmers.
            if at := re.search(r"line (\d+), column (\d+)\)$", str(refusal.values["detail"])):
                raise BadData(TomlProblem.SLIP, line=at[1], column=at[2]) from None
            raise BadData(TomlProblem.INCOMPLETE) from None

    def title(self, edition: Edition) -> str:
        return _("House edition") if edition == _built_in()[HOUSE] else title_of(edition.name)

    def count(self, n: int) -> str:
        return ngettext("{n} edition", "{n} editions", n)

    def covers(self, one: Edition, other: Edition) -> bool:
        """Names that look the same are the same."""
        name, twin = (normalize("NFC", " ".join(each.name.split())) for each in (one, other))
        return one._replace(name=name) == other._replace(name=twin)

    def built_in(self) -> dict[str, Edition]:
        return _built_in()


EDITIONS = Editions()


def title_of(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME] or _("Unnamed edition")


def new_id() -> str:
    """Ids sort by age, and so does the store."""
    return re.sub(r"\D", "", now())[:17] + urandom(4).hex()


@cache
def _built_in() -> dict[str, Edition]:
    editions = json.loads(resources.read("editions.json"))
    return {id: read_edition(data) for id, data in editions.items()}
