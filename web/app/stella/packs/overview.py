"""The list of this device's packs."""

from typing import Any

from web.app.browser import intl
from web.app.browser.storage import photo_store
from web.app.shell.i18n import _
from web.app.stella.packs import labels
from web.app.stella.packs.kind import PACKS
from web.app.stella.packs.pack import PHOTOS, WORDS, Pack
from web.app.storage.collection import Item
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
