"""Chosen files on their way into a picture pack, one at a time, so that memory stays level."""

from collections import deque
from collections.abc import Iterable

from game_core import Refusal
from web.app.browser.media import photos
from web.app.browser.storage.database import StorageError
from web.app.browser.storage.files import Chosen
from web.app.shell.i18n import _, all_of, explain, ngettext
from web.app.stella.packs.kind import change
from web.app.stella.packs.pack import MOST_JPEG_BYTES, MOST_PHOTOS, Pack
from web.app.storage.collection import Collection

HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")


class Intake:
    def __init__(self, files: Iterable[Chosen] = ()) -> None:
        self.waiting = deque(files)
        self.total = len(self.waiting)
        self.added = self.repeats = self.left_out = 0
        self.undecodable: list[str] = []
        self.heic: list[str] = []
        self.zipped: list[str] = []
        self.pack_is_full = False
        self.failure: StorageError | None = None

    async def take_next(self, packs: Collection[Pack], pack: Pack) -> Pack:
        """The pack after the next file."""
        file = self.waiting[0]
        try:
            if (photo := await photos.fingerprint(file)) in pack.items:
                self.repeats += 1
            elif len(pack.items) >= MOST_PHOTOS:
                self.pack_is_full = True
            else:
                jpeg = await photos.scaled(file, MOST_JPEG_BYTES)
                pack = await change(packs, pack, lambda p: p.adding([photo]), {photo: jpeg})
                self.added += 1
        except photos.Undecodable:
            self._list_for(await _head(file)).append(file.name)
        except StorageError as failure:
            self.failure = failure
        if self.pack_is_full or self.failure:
            self.stop()
        else:
            self.waiting.popleft()
        return pack

    def _list_for(self, head: bytes) -> list[str]:
        """By its content, since a file that was sent around may have lost its name."""
        if head[4:] in HEIC_BRANDS:
            return self.heic
        return self.zipped if head.startswith(b"PK") else self.undecodable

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
        if self.failure:
            advice = _("Choose the photos again later: none is added twice.")
            problems.append(f"{explain(self.failure)} {advice}")
        if self.pack_is_full:
            problems.append(_("A pack holds {most} pictures at most.", most=MOST_PHOTOS))
        if self.undecodable:
            names = all_of(self.undecodable)
            problems.append(_("This browser cannot read as a picture: {names}", names=names))
        if self.zipped:
            names = all_of(self.zipped)
            problems.append(_("Unpack {names} first, and then choose the photos.", names=names))
        if self.heic:
            problems.append(
                _(
                    "This browser cannot read HEIC photos: {names}. "
                    "Add them in Safari, or export them from your photo app as JPEG first.",
                    names=all_of(self.heic),
                )
            )
        return problems


async def _head(file: Chosen) -> bytes:
    try:
        return await file.head(12)
    except Refusal:
        return b""
