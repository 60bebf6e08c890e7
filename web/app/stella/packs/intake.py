"""Chosen files on their way into a picture pack, one at a time, so that memory stays level."""

from collections import deque
from collections.abc import Iterable

from web.app.browser import photos
from web.app.browser.database import Database, StorageError
from web.app.browser.files import Chosen
from web.app.shell.i18n import _, all_of, ngettext
from web.app.stella.packs import library
from web.app.stella.packs.pack import MOST_JPEG_BYTES, MOST_PHOTOS, Pack


class Intake:
    def __init__(self, files: Iterable[Chosen] = ()) -> None:
        self.waiting = deque(files)
        self.total = len(self.waiting)
        self.added = self.repeats = self.left_out = 0
        self.undecodable: list[str] = []
        self.pack_is_full = self.storage_is_full = False

    async def take_next(self, database: Database, pack: Pack) -> Pack:
        """The pack after the next file."""
        file = self.waiting[0]
        try:
            if (photo := await photos.fingerprint(file)) in pack.items:
                self.repeats += 1
            elif len(pack.items) >= MOST_PHOTOS:
                self.pack_is_full = True
            else:
                jpeg = await photos.scaled(file, MOST_JPEG_BYTES)
                pack = await library.add_photo(database, pack, photo, jpeg)
                self.added += 1
        except photos.Undecodable:
            self.undecodable.append(file.name)
        except StorageError:
            self.storage_is_full = True
        if self.pack_is_full or self.storage_is_full:
            self.stop()
        else:
            self.waiting.popleft()
        return pack

    def stop(self) -> None:
        self.left_out += len(self.waiting)
        self.waiting.clear()

    def outcome(self) -> str:
        sentences = (
            self.total and ngettext("{n} picture added.", "{n} pictures added.", self.added),
            self.repeats
            and ngettext("{n} was in the pack already.", "{n} were in it already.", self.repeats),
            self.left_out and ngettext("{n} was left out.", "{n} were left out.", self.left_out),
        )
        return " ".join(sentence for sentence in sentences if sentence)

    def problems(self) -> list[str]:
        problems = []
        if self.storage_is_full:
            problems.append(
                _(
                    "This device’s storage is full, or the browser does not allow it. "
                    "Make room and choose the photos again: none is added twice."
                )
            )
        if self.pack_is_full:
            problems.append(_("A pack holds {most} pictures at most.", most=MOST_PHOTOS))
        if self.undecodable:
            names = all_of(self.undecodable)
            problems.append(_("This browser cannot read as a picture: {names}", names=names))
        return problems
