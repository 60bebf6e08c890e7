"""The editions on this device: those that come with the site, and the table's own."""

import json
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache
from itertools import count
from os import urandom
from typing import NamedTuple

from game_core import Refusal
from game_core.errors import Reason, phrase
from game_core.nefertiti import Edition, parse_edition, read_edition
from game_core.plain import Field, parse_json
from web.app.browser import files
from web.app.browser.database import Database, StorageError
from web.app.shell import resources
from web.app.shell.i18n import _
from web.app.table.match import now

STORE = "editions"
VERSION = 1
HOUSE = "house"
LONGEST_NAME = 60


class Lack(Reason):
    NO_SUCH_EDITION = phrase("This edition is not saved on this device.")
    NEWER = phrase("A newer version of the app saved this edition. Update the app to use it.")


class Entry(NamedTuple):
    id: str
    edition: Edition

    @property
    def is_built_in(self) -> bool:
        return self.id in _built_in()


class Damaged(NamedTuple):
    """It fails alone, and stays as it is `stored`."""

    id: str
    cause: Refusal
    stored: object


def built_in() -> list[Entry]:
    return list(_built_in().values())


async def listed(database: Database) -> list[Entry]:
    """The editions that can be played: the built-in ones, then the table's own, oldest first."""
    return [*built_in(), *(e for e in await own(database) if isinstance(e, Entry))]


async def own(database: Database) -> list[Entry | Damaged]:
    """Where storage is denied there are none, and the built-in ones still work."""
    with suppress(StorageError):
        return await _entries(database)
    return []


async def load(database: Database, id: str) -> Edition:
    """Raises a `Refusal`."""
    return _built_in()[id].edition if id in _built_in() else await load_own(database, id)


async def load_own(database: Database, id: str) -> Edition:
    if (stored := await database.get(STORE, id)) is None:
        raise Refusal(Lack.NO_SUCH_EDITION)
    if isinstance(entry := _read(id, stored), Damaged):
        raise entry.cause
    return entry.edition


def new_id() -> str:
    """Ids sort by age, and so does the store."""
    return re.sub(r"\D", "", now())[:17] + urandom(4).hex()


async def save(database: Database, id: str, edition: Edition) -> None:
    # As text, since JavaScript would round a very large number.
    stored = {"version": VERSION, "id": id, "edition": json.dumps(edition.to_data())}
    await database.put(STORE, id, stored)


async def delete(database: Database, id: str) -> None:
    await database.delete(STORE, id)


def check_file(content: bytes) -> None:
    """Raises the `Refusal` that importing would."""
    parse_edition(content)


async def import_file(database: Database, content: bytes) -> bool:
    """Add an edition, unless the same is already there. Raises a `Refusal`."""
    edition = parse_edition(content)
    if any(entry.edition == edition for entry in await listed(database)):
        return False
    await save(database, new_id(), edition)
    return True


async def export_all(database: Database) -> dict[str, bytes]:
    """The table's own editions, by file name."""
    named: dict[str, Edition] = {}
    for entry in await _entries(database):
        if isinstance(entry, Entry):
            named[unused(file_stem(entry.edition), named, "{}-{}")] = entry.edition
    return {f"{stem}.toml": as_file(edition) for stem, edition in named.items()}


def offer(edition: Edition) -> None:
    files.offer(f"{file_stem(edition)}.toml", "application/toml", as_file(edition))


def as_file(edition: Edition) -> bytes:
    import tomli_w  # Most visits export nothing.

    return tomli_w.dumps(edition.to_data()).encode(errors="replace")


def file_stem(edition: Edition) -> str:
    """Safe on every system, whatever the name holds."""
    return "-".join(["nefertiti", *re.findall(r"\w+", edition.name[:LONGEST_NAME].lower())])


def titles(names: Iterable[tuple[str, str]]) -> dict[str, str]:
    """What lists call each edition, given its id and name. No two are called the same."""
    titled: dict[str, str] = {}
    for id, name in names:
        title = _("House edition") if id == HOUSE else " ".join(name.split())[:LONGEST_NAME]
        titled[id] = unused(title or _("Unnamed edition"), titled.values())
    return titled


def unused(name: str, taken: Collection[str], numbered: str = "{} ({})") -> str:
    if name not in taken:
        return name
    return next(other for n in count(2) if (other := numbered.format(name, n)) not in taken)


@cache
def _built_in() -> dict[str, Entry]:
    editions = json.loads(resources.read("editions.json"))
    return {id: Entry(id, read_edition(data)) for id, data in editions.items()}


async def _entries(database: Database) -> list[Entry | Damaged]:
    return [_read(id, stored) for id, stored in (await database.by_key(STORE)).items()]


def _read(id: str, stored: object) -> Entry | Damaged:
    entry = Field(stored, "entry")
    try:
        if entry["version"].integer() > VERSION:
            raise Refusal(Lack.NEWER)
        return Entry(id, read_edition(parse_json(entry["edition"].text())))
    except Refusal as cause:
        return Damaged(id, cause, stored)
