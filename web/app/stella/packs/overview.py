"""The list of this device's packs."""

from typing import Any

from game_core import Refusal
from web.app.browser import extras, intl
from web.app.browser.dom import page
from web.app.browser.storage import photo_store
from web.app.browser.storage.files import Chosen
from web.app.shell.i18n import _
from web.app.stella.packs import labels
from web.app.stella.packs.kind import PACKS
from web.app.stella.packs.lists import inbox
from web.app.stella.packs.lists.file import MOST_BYTES, ListFile, read_file
from web.app.stella.packs.pack import PHOTO_NAME, PHOTOS, WORDS, Pack, PackProblem
from web.app.storage.collection import Item
from web.app.storage.merging import Report
from web.app.storage.overview import Overview

FANNED = 3


class PackList(Overview[Pack]):
    kind = PACKS

    async def enter(self, argument: str) -> None:
        self.covers: dict[str, str] = {}
        await super().enter(argument)

    async def load(self) -> list[Item[Any]]:
        items = await super().load()
        wanted = {photo for item in items if item.value for photo in item.value.photos[:FANNED]}
        self.covers |= await photo_store.addresses(self.visit.database, wanted - set(self.covers))
        return items

    async def import_files(self, chosen: list[Chosen]) -> None:
        """A list of words goes to the preview of a new pack."""
        lists = {each: await _as_list(each) for each in chosen}
        self.tell()
        await super().import_files([each for each in chosen if not lists[each]])
        if any(lists.values()):
            inbox.imported[:] = filter(None, lists.values())
            page.go("pack-words")
            if self.notice:
                page.toast(" ".join(line() for line in self.notice))

    async def import_file(self, file: Chosen) -> Report:
        if PHOTO_NAME.fullmatch(file.name):
            raise Refusal(PackProblem.PHOTO)
        if await file.head(2) != b"PK":
            await _read_list(file)  # It says why this is no list.
        return await super().import_file(file)

    def leave(self) -> None:
        super().leave()
        photo_store.release(self.covers.values())
        self.covers = {}

    def draw(self) -> None:
        super().draw()
        self.draw_leftovers()
        self.root.part("import").show(True)
        titles = self.collection.titles(usable := self.usable())
        by_title = sorted(usable.values(), key=lambda pack: intl.alphabetical(titles[pack.id]))
        for kind in (PHOTOS, WORDS):
            for row, pack in self.root.part(kind).repeat(p for p in by_title if p.kind == kind):
                row.data(id=pack.id).part("link").attr(href=f"#pack-{kind}/{pack.id}")
                row.part("name").text(titles[pack.id])
                row.part("size").text(labels.size(pack))
                row.part("delete").aria(label=_("Delete “{name}”", name=titles[pack.id]))
                for card, item in row.part("fan").repeat(pack.items[:FANNED]):
                    if kind == PHOTOS:
                        card.attr(src=self.covers.get(item))
                    else:
                        card.text(item[0].upper())


async def _read_list(file: Chosen) -> ListFile:
    """Raises a `Refusal`."""
    content = await file.read(MOST_BYTES)
    await extras.install("word-lists.zip")
    return read_file(content, file.name)


async def _as_list(file: Chosen) -> ListFile | None:
    try:
        return None if await file.head(2) == b"PK" else await _read_list(file)
    except Refusal:
        return None
