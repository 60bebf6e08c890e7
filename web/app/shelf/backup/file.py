"""The backup file: a ZIP whose `backup.json` lists all that is in it."""

import json
from collections import Counter
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any, Self

from game_core import BadData, Field, Plain, Reason, Refusal, parse_json, phrase
from web.app.browser.storage import blobs
from web.app.browser.storage.blobs import Content
from web.app.browser.storage.database import Change
from web.app.storage import names
from web.app.storage.archive import Archive, ArchiveWriter
from web.app.storage.kind import VERSION, Budget, File, Kind, Parcel, check_version
from web.app.table.games import GAMES
from web.app.table.saves.kind import SAVES

KIND = "lantern-ankh-backup"
CONTENTS = "backup.json"
# More than all the settings that a browser has room for
MAX_CONTENTS_BYTES = 20_000_000
MAX_DETAILS_BYTES = 40_000
# The part for entries that could not be made into files, as they were stored
DAMAGED = "damaged"


class BackupProblem(Reason):
    FOREIGN = phrase("This is neither the record of a game nor a backup.")
    NOT_A_BACKUP = phrase(
        "This ZIP file is not a backup of Lantern & Ankh. If it is a pack, import it under “Packs”."
    )
    TOO_LARGE = phrase("“{part}” in a backup can have {files} files and {most} MB at most.")
    INSIDE = phrase("In “{name}”: {cause}")


def kinds() -> list[Kind[Any]]:
    """All that people keep, so that none can be forgotten."""
    return [SAVES, *(kind for game in GAMES.values() for kind in game.kinds())]


def budgets() -> dict[str, Budget]:
    """For each part of a backup. The writer and the reader both go by these."""
    kept = {kind.store: kind.budget for kind in kinds()}
    return kept | {DAMAGED: Budget(6_000_000, 3_000, 50_000_000)}


class BackupWriter:
    """It takes nothing that `Backup` would refuse."""

    def __init__(self, settings: Plain) -> None:
        self._archive, self._budgets, self._sizes = ArchiveWriter(), budgets(), Counter[str]()
        self._contents: Plain = {"format": VERSION, "kind": KIND, "settings": settings}
        self._contents |= {part: [] for part in self._budgets}
        self._room = MAX_CONTENTS_BYTES - len(_encoded(self._contents))

    def is_full(self, part: str) -> bool:
        return len(self._contents[part]) >= self._budgets[part].files

    def suits(self, part: str, file: File) -> bool:
        """Whether an empty backup would take it."""
        try:
            # As deep as they will lie in the contents
            parse_json(details := _encoded([[file.details]]))
            if part == DAMAGED and isinstance(file.content, bytes):
                parse_json(file.content)
        except BadData:
            return False
        return len(file.content) <= self._budgets[part].each and len(details) <= MAX_DETAILS_BYTES

    async def add(self, part: str, file: File) -> bool:
        """False if it does not fit."""
        name = f"{part}/{len(self._contents[part]) + 1}-{file.name}"
        listed, size = {"file": name, **file.details}, self._sizes[part] + len(file.content)
        room = self._room - len(_encoded([listed]))
        is_too_much = self.is_full(part) or size > self._budgets[part].total or room < 0
        if is_too_much or not self.suits(part, file):
            return False
        await self._archive.add(name, file.content)
        self._contents[part].append(listed)
        self._sizes[part], self._room = size, room
        return True

    async def finish(self) -> Content:
        await self._archive.add(CONTENTS, _encoded(self._contents))
        await Backup.open(content := await self._archive.finish())  # Raises if an import would
        return content


class Backup:
    """Checks the contents and all sizes before any other file is unpacked. Raises `BadData`."""

    def __init__(self, archive: Archive, folder: str, contents: Field) -> None:
        check_version(contents["format"])
        self._archive, self.settings = archive, contents["settings"].fields()
        self.listed: list[tuple[str, str, Field]] = []
        for part, (each, files, total) in budgets().items():
            listed = [(part, folder + item["file"].text(), item) for item in contents[part].items()]
            paths = [path for _part, path, _item in listed]
            if len(paths) > files or archive.admit(paths, each) > total:
                raise BadData(BackupProblem.TOO_LARGE, part=part, files=files, most=total // 10**6)
            self.listed += listed

    @classmethod
    async def open(cls, content: Content) -> Self:
        archive = await Archive.open(content)
        if (folder := archive.folder_of(CONTENTS)) is None:
            raise BadData(BackupProblem.NOT_A_BACKUP)
        source = await archive.read(folder + CONTENTS, MAX_CONTENTS_BYTES)
        with _inside(CONTENTS):
            data = parse_json(source)
        if not isinstance(data, dict) or data.get("kind") != KIND:
            raise BadData(BackupProblem.NOT_A_BACKUP)
        return cls(archive, folder, Field(data, "backup"))

    async def unpack(self, part: str, path: str, listed: Field) -> tuple[Kind[Any], Parcel]:
        """One of the `listed` files."""
        by_store, details = {kind.store: kind for kind in kinds()}, listed.fields()
        content = await self._archive.extract(path, budgets()[part].each)
        with _inside(path):
            if part == DAMAGED:
                store = Field(details.get("store", "games"), "store").choice(by_store)
                data = parse_json(await blobs.read(content), verbatim=True)
                entry = Field(data, "entry").fields()
                return by_store[store], Parcel(names.safe(listed["id"].text()), entry)
            parcel = await by_store[part].unpack(content, details)
        # Settings name things by their ids, which not every kind's file holds.
        id = names.safe(details.get("id", parcel.id))
        attachments = parcel.attachments and _each_inside(path, parcel.attachments)
        return by_store[part], parcel._replace(id=id, attachments=attachments)


def _encoded(data: object) -> bytes:
    """A setting may hold half an emoji, which UTF-8 cannot."""
    return json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace")


@contextmanager
def _inside(name: str) -> Iterator[None]:
    """Say in which of a backup's files the cause of a refusal lies."""
    try:
        yield
    except Refusal as cause:
        raise BadData(BackupProblem.INSIDE, name=name[:80], cause=cause) from cause


async def _each_inside(name: str, attachments: AsyncIterable[Change]) -> AsyncIterator[Change]:
    with _inside(name):
        async for attachment in attachments:
            yield attachment
