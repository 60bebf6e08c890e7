"""The backup file: a ZIP archive whose `backup.json` lists all that is in it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import NamedTuple, Self
from zipfile import ZipFile

from game_core import BadData, Record, Refusal
from game_core.errors import Reason, phrase
from game_core.plain import Field, Plain, parse_json
from game_core.record import MAX_BYTES as MAX_RECORD_BYTES
from web.app.shelf import identity
from web.app.storage.archive import Archive
from web.app.table import entries

FORMAT = 1
KIND = "lantern-ankh-backup"
CONTENTS = "backup.json"

MAX_BYTES = 300_000_000
MAX_CONTENTS_BYTES = 4_000_000
MAX_GAMES = 3_000
MAX_TEXT_BYTES = 50_000_000
MAX_OTHER_FILES = 500
MAX_SETTINGS = 200
# How much a backup can shrink when somebody packs it again. Photos hardly do.
TEXT_SHRINKS, PACKS_SHRINK = 40, 2


class BackupProblem(Reason):
    NOT_A_BACKUP = phrase(
        "This ZIP file is not a backup of Lantern & Ankh. If it is a pack, import it under “Packs”."
    )
    NEWER_FORMAT = phrase("This backup has format {found}; it needs a newer Lantern & Ankh.")
    TOO_LARGE = phrase("A backup can hold {most} MB at most, of which {games} MB for games.")
    TOO_MANY = phrase("A backup can hold {most} games at most.")
    BOMB = phrase("This file unpacks to far more than a backup of its size can hold.")
    INSIDE = phrase("In “{name}”: {cause}")


class Saved(NamedTuple):
    """A game whose record has been read, though not replayed."""

    record: Record
    notes: Plain
    played: str


@dataclass
class Backup:
    """`damaged` holds unreadable saves by id; packs and editions are files by name."""

    games: list[Saved] = field(default_factory=list)
    damaged: dict[str, Plain] = field(default_factory=dict)
    packs: dict[str, bytes] = field(default_factory=dict)
    editions: dict[str, bytes] = field(default_factory=dict)
    settings: Plain = field(default_factory=dict)

    def add(self, id: str, entry: object, played: str) -> None:
        """Take a save as it is stored. One that is damaged must not spoil the backup."""
        with suppress(Refusal):
            record, notes = entries.parts_of(entry)
            record = entries.with_id(record, id)
            if len(record.to_json()) <= MAX_RECORD_BYTES and _fit_the_contents(notes):
                self.games.append(Saved(record, notes, played))
                return
        self.damaged[identity.safe(id)] = entries.as_fields(entry)

    def shed_packs(self) -> list[str]:
        """Leave out the largest packs until the games are sure to fit, and name them."""
        shed = []
        while sum(map(len, self.packs.values())) > MAX_BYTES - MAX_TEXT_BYTES:
            shed.append(max(self.packs, key=lambda name: len(self.packs[name])))
            del self.packs[shed[-1]]
        return shed

    def to_bytes(self) -> bytes:
        """Raises a `Refusal` rather than write a backup that could not be imported."""
        games = {f"games/{n}-{game.record.game}.json": game for n, game in enumerate(self.games, 1)}
        damaged = {f"damaged/{n}.json": id for n, id in enumerate(self.damaged, 1)}
        contents = {
            "format": FORMAT,
            "kind": KIND,
            "games": [
                {"file": name, "played": game.played, "notes": game.notes}
                for name, game in games.items()
            ],
            "damaged": [{"file": name, "id": id} for name, id in damaged.items()],
            "packs": [{"file": f"packs/{name}"} for name in self.packs],
            "editions": [{"file": f"editions/{name}"} for name in self.editions],
            "settings": _portable(self.settings),
        }
        # Not compressed, so that no backup of ours is ever taken for a zip bomb.
        with ZipFile(file := BytesIO(), "w") as archive:
            archive.writestr(CONTENTS, json.dumps(contents))
            for name, game in games.items():
                archive.writestr(name, game.record.to_json())
            for name, id in damaged.items():
                archive.writestr(name, json.dumps(self.damaged[id]))
            for name, content in self.editions.items():
                archive.writestr(f"editions/{name}", content)
            for name, content in self.packs.items():
                archive.writestr(f"packs/{name}", content)
        written = file.getvalue()
        _Reader(written)  # Raises if an import would
        return written

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        """Raises `BadData`."""
        reader = _Reader(content)
        backup = cls(settings=_portable(reader.contents["settings"].fields()))
        for name, listed, file in reader.files("games"):
            with inside(name):
                record = Record.from_json(file)
            played = entries.read_moment(listed["played"].data)
            backup.games.append(Saved(record, listed["notes"].fields(), played))
        for name, listed, file in reader.files("damaged"):
            with inside(name):
                backup.damaged[listed["id"].text()] = Field(parse_json(file), "save").fields()
        for part, named in (("editions", backup.editions), ("packs", backup.packs)):
            named.update(
                (name.removeprefix(f"{part}/"), file) for name, _, file in reader.files(part)
            )
        return backup


@contextmanager
def inside(name: str) -> Iterator[None]:
    """Say in which of a backup's files the cause of a refusal lies."""
    try:
        yield
    except Refusal as cause:
        raise BadData(BackupProblem.INSIDE, name=name[:80], cause=cause) from cause


# The largest file of each part. A damaged save holds its record as escaped text.
_LIMITS = {
    "games": MAX_RECORD_BYTES,
    "damaged": 3 * MAX_RECORD_BYTES,
    "editions": MAX_RECORD_BYTES,
    "packs": MAX_BYTES,
}


class _Reader:
    """Checks the contents and all sizes before any other file is unpacked."""

    def __init__(self, content: bytes) -> None:
        self._archive = Archive(content)
        if (folder := self._archive.folder_of(CONTENTS)) is None:
            raise BadData(BackupProblem.NOT_A_BACKUP)
        self._folder = folder
        source = self._archive.read(folder + CONTENTS, MAX_CONTENTS_BYTES)
        with inside(CONTENTS):
            data = parse_json(source)
        if not isinstance(data, dict) or data.get("kind") != KIND:
            raise BadData(BackupProblem.NOT_A_BACKUP)
        self.contents = Field(data, "backup")
        if (found := self.contents["format"].integer()) > FORMAT:
            raise BadData(BackupProblem.NEWER_FORMAT, found=found)
        self.contents["format"].integer(range(1, FORMAT + 1))
        self._check_sizes(len(content))

    def files(self, part: str) -> Iterator[tuple[str, Field, bytes]]:
        for listed in self.contents[part].items():
            name = listed["file"].text()
            content = self._archive.read(self._folder + name, _LIMITS[part])
            yield name, listed, content

    def _check_sizes(self, packed: int) -> None:
        if len(self.contents["games"].items() + self.contents["damaged"].items()) > MAX_GAMES:
            raise BadData(BackupProblem.TOO_MANY, most=MAX_GAMES)
        for part in ("packs", "editions"):
            self.contents[part].items(range(MAX_OTHER_FILES + 1))
        sizes = {
            part: sum(
                self._archive.size(self._folder + listed["file"].text(), most)
                for listed in self.contents[part].items()
            )
            for part, most in _LIMITS.items()
        }
        packs, text = sizes.pop("packs"), sum(sizes.values())
        if max(packed, packs + text) > MAX_BYTES or text > MAX_TEXT_BYTES:
            most, games = MAX_BYTES // 1_000_000, MAX_TEXT_BYTES // 1_000_000
            raise BadData(BackupProblem.TOO_LARGE, most=most, games=games)
        text_swells = text > TEXT_SHRINKS * packed + MAX_RECORD_BYTES
        packs_swell = packs > PACKS_SHRINK * packed + 2 * MAX_RECORD_BYTES
        if text_swells or packs_swell:
            raise BadData(BackupProblem.BOMB)


def _fit_the_contents(notes: Plain) -> bool:
    """They lie three levels down there. Raises `BadData` if that is too deep."""
    parse_json(text := json.dumps([[[notes]]]))
    return len(text) <= MAX_CONTENTS_BYTES // 100


def _portable(settings: Plain) -> Plain:
    """Only settings of the shapes that the page writes; another could keep it from starting."""

    def is_sound(name: str, value: object) -> bool:
        if isinstance(value, dict):
            return name.endswith("-setup") and all(isinstance(each, str) for each in value.values())
        if isinstance(value, list):
            return all(isinstance(each, str) for each in value)
        return isinstance(value, str | int) and name != "format"

    return dict([each for each in settings.items() if is_sound(*each)][:MAX_SETTINGS])
