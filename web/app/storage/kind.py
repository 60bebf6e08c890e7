"""All that a kind of thing supplies to be kept: how to read, write and compare itself."""

import json
from abc import ABC, abstractmethod
from collections.abc import AsyncIterable, Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from game_core import BadData, Field, Plain, Reason, RecordProblem, Refusal, phrase
from web.app.browser.storage.blobs import Content
from web.app.browser.storage.database import Change, Database

T = TypeVar("T")

VERSION = 1
# Beside each entry lies a small label: what lists show of it, and whether it is deleted.
LABELS = "summaries"


class EntryProblem(Reason):
    MISSING = phrase("This is not on this device, or has been erased.")
    DAMAGED = phrase("This is damaged. It is kept as it is, and can be exported. {cause}")
    NEWER = phrase("This comes from a newer Lantern & Ankh. Update the app to open it.")


class Budget(NamedTuple):
    """The bytes of one file, and how many files and bytes a backup takes."""

    each: int
    files: int
    total: int


class File(NamedTuple):
    """A backup lists the `details` beside the file."""

    name: str
    content: Content
    details: Mapping[str, object] = {}


class Parcel(NamedTuple):
    """What a file brings: an entry, when it was last played, and what it needs in other stores.

    The attachments are read one by one, and may raise `BadData` then.
    """

    id: str
    entry: Plain
    played: str = ""
    attachments: AsyncIterable[Change] | None = None


class Kind(ABC, Generic[T]):
    """An entry is a `T` as it is stored. Whatever reads an entry or a file raises `BadData`."""

    store: ClassVar[str]
    label_prefix: ClassVar[str]
    drafts_setting: ClassVar[str]
    budget: ClassVar[Budget]
    version_field = "version"
    media_type = "application/octet-stream"
    # Whether a twin may have any id, or only that of a copy
    is_known_by_content = True

    @abstractmethod
    def read(self, id: str, entry: Field) -> T: ...

    @abstractmethod
    def write(self, id: str, value: T) -> Plain: ...

    @abstractmethod
    async def pack(self, database: Database, id: str, entry: object) -> File: ...

    @abstractmethod
    async def unpack(self, content: Content, details: Plain) -> Parcel: ...

    @abstractmethod
    def title(self, value: T) -> str: ...

    @abstractmethod
    def count(self, n: int) -> str:
        """3 games."""

    async def export(self, database: Database, id: str, entry: object) -> File:
        """As `pack`, for a file that travels without a backup's details beside it."""
        return await self.pack(database, id, entry)

    def covers(self, one: T, other: T) -> bool:
        """Whether nothing is lost if `one` is kept instead of `other`."""
        return one == other

    def label(self, id: str, value: T, played: str) -> Plain:
        return {}

    def built_in(self) -> Mapping[str, T]:
        return {}

    def essence(self, entry: object) -> object:
        """What an entry says, readable or not, however often it was written."""
        return as_fields(entry) | {"revision": 0}

    def remains(self, entry: object) -> str:
        """What is exported of an entry that cannot be opened."""
        return json.dumps(entry)

    def has_attachments(self, entry: object) -> bool:
        return False

    async def tidy(self, database: Database) -> None:
        """Delete the attachments that no entry needs any more."""

    def open(self, id: str, entry: object) -> T:
        """As `read`, but the refusal says that the entry is damaged or newer."""
        try:
            check_version(Field(entry, "entry")[self.version_field])
            return self.read(id, Field(entry, "entry"))
        except Refusal as cause:
            if cause.reason in (EntryProblem.NEWER, RecordProblem.NEWER_FORMAT):
                raise BadData(EntryProblem.NEWER) from cause
            raise BadData(EntryProblem.DAMAGED, cause=cause) from cause

    def changes(self, id: str, entry: Plain, label: Plain, revision: int) -> list[Change]:
        """They replace the entry of that `revision`."""
        raised = entry | {"revision": revision + 1}
        return [Change(self.store, id, raised, revision), self.relabel(id, label)]

    def relabel(self, id: str, label: Plain | None) -> Change:
        return Change(LABELS, self.label_prefix + id, label)

    async def labels(self, database: Database) -> dict[str, Plain]:
        found = (await database.all(LABELS, self.label_prefix)).items()
        return {key.removeprefix(self.label_prefix): as_fields(label) for key, label in found}


def check_version(version: Field) -> None:
    if version.integer() > VERSION:
        raise BadData(EntryProblem.NEWER)
    version.integer(range(1, VERSION + 1))


def as_fields(entry: object) -> Plain:
    """Even a damaged entry, in a form that can be stored again."""
    return entry if isinstance(entry, dict) else {"format": 1, "remains": entry}


def revision_of(entry: object) -> int:
    revision = as_fields(entry).get("revision")
    return revision if isinstance(revision, int) else 0
