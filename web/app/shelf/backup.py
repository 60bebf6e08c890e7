"""The backup file: a ZIP whose `backup.json` lists all that is in it."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from game_core import BadData, Refusal
from game_core.errors import Reason, phrase
from game_core.plain import Field, Plain, parse_json
from web.app.storage import names
from web.app.storage.archive import Archive
from web.app.storage.kind import VERSION, Budget, File, Kind, Parcel, check_version

KIND = "lantern-ankh-backup"
CONTENTS = "backup.json"
MAX_BYTES = 300_000_000
MAX_CONTENTS_BYTES = 4_000_000
MAX_SETTINGS = 200
# The part for entries that could not be made into files, as they were stored
DAMAGED, DAMAGED_BUDGET = "damaged", Budget(6_000_000, 3_000, 50_000_000)


class BackupProblem(Reason):
    FOREIGN = phrase("This is neither the record of a game nor a backup.")
    NOT_A_BACKUP = phrase(
        "This ZIP file is not a backup of Lantern & Ankh. If it is a pack, import it under “Packs”."
    )
    TOO_LARGE = phrase("“{part}” in a backup can have {files} files and {most} MB at most.")
    INSIDE = phrase("In “{name}”: {cause}")


def write(parts: Mapping[str, Iterable[File]], settings: Plain) -> bytes:
    contents: Plain = {"format": VERSION, "kind": KIND, "settings": _portable(settings)}
    written: dict[str, bytes] = {}
    for part, files in parts.items():
        contents[part] = []
        for number, file in enumerate(files, 1):
            written[name := f"{part}/{number}-{file.name}"] = file.content
            contents[part].append({"file": name, **file.details})
    # Not compressed, so that no backup of ours is ever taken for a zip bomb.
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in {CONTENTS: json.dumps(contents).encode(), **written}.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def fits(file: File, budget: Budget) -> bool:
    """Raises `BadData` for details that would lie too deep in the contents."""
    parse_json(details := json.dumps([[file.details]]))
    return len(file.content) <= budget.each and len(details) <= MAX_CONTENTS_BYTES // 100


class Backup:
    """Checks the contents and all sizes before any other file is unpacked. Raises `BadData`."""

    def __init__(self, content: bytes, kinds: Iterable[Kind[Any]]) -> None:
        self._archive, self._kinds = Archive(content), {kind.store: kind for kind in kinds}
        if (folder := self._archive.folder_of(CONTENTS)) is None:
            raise BadData(BackupProblem.NOT_A_BACKUP)
        source = self._archive.read(folder + CONTENTS, MAX_CONTENTS_BYTES)
        with _inside(CONTENTS):
            data = parse_json(source)
        if not isinstance(data, dict) or data.get("kind") != KIND:
            raise BadData(BackupProblem.NOT_A_BACKUP)
        contents = Field(data, "backup")
        check_version(contents["format"])
        self.settings = _portable(contents["settings"].fields())
        self._listed: list[tuple[str, str, Field]] = []
        budgets = {store: kind.budget for store, kind in self._kinds.items()}
        for part, (each, files, total) in (budgets | {DAMAGED: DAMAGED_BUDGET}).items():
            listed = [(part, folder + item["file"].text(), item) for item in contents[part].items()]
            paths = [path for _part, path, _item in listed]
            if len(paths) > files or self._archive.admit(paths, each) > total:
                raise BadData(BackupProblem.TOO_LARGE, part=part, files=files, most=total // 10**6)
            self._listed += listed

    def parcels(self) -> Iterator[tuple[Kind[Any], Parcel]]:
        for part, path, listed in self._listed:
            content, details = self._archive.read(path, MAX_BYTES), listed.fields()
            with _inside(path):
                if part == DAMAGED:
                    store = Field(details.get("store", "games"), "store").choice(self._kinds)
                    entry = Field(parse_json(content), "entry").fields()
                    yield self._kinds[store], Parcel(names.safe(listed["id"].text()), entry)
                    continue
                parcel = self._kinds[part].unpack(content, details)
            # Settings name things by their ids, which not every kind's file holds.
            yield self._kinds[part], parcel._replace(id=names.safe(details.get("id", parcel.id)))


@contextmanager
def _inside(name: str) -> Iterator[None]:
    """Say in which of a backup's files the cause of a refusal lies."""
    try:
        yield
    except Refusal as cause:
        raise BadData(BackupProblem.INSIDE, name=name[:80], cause=cause) from cause


def _portable(settings: Plain) -> Plain:
    """Only settings of the shapes that the page writes; another could keep it from starting."""

    def is_sound(name: str, value: object) -> bool:
        if isinstance(value, dict):
            return name.endswith("-setup") and all(isinstance(each, str) for each in value.values())
        if isinstance(value, list):
            return all(isinstance(each, str) for each in value)
        return isinstance(value, str | int) and name != "format"

    return dict([each for each in settings.items() if is_sound(*each)][:MAX_SETTINGS])
