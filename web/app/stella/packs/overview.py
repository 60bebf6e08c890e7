"""The list of this device's packs."""

from collections.abc import Sequence

from game_core import Refusal
from game_core.errors import Reason, phrase
from web.app.browser import files, page, photo_store
from web.app.browser.database import StorageError
from web.app.browser.node import Node
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen
from web.app.stella.packs import labels, library
from web.app.stella.packs.pack import PHOTOS, WORDS, Pack

FANNED = 3


class Mishap(Reason):
    NOT_IMPORTED = phrase("“{name}” was not imported. {cause}")
    UNREADABLE = phrase(
        "A pack on this device cannot be opened. It is kept, but not backed up. {cause}"
    )


class Overview(Screen):
    packs: Sequence[Pack] = ()
    damage: Sequence[Refusal] = ()

    async def enter(self, argument: str) -> None:
        self.covers: dict[str, str] = {}
        self.problems: list[Refusal] = []
        try:
            await self._load()
            self.problems = [Refusal(Mishap.UNREADABLE, cause=cause) for cause in self.damage]
        except StorageError as error:
            self.problems = [error]

    def leave(self) -> None:
        super().leave()
        photo_store.release(self.covers.values())
        self.covers = {}

    def draw(self) -> None:
        self.root.part("import").show(True).data(waiting=False)
        for line, problem in self.root.part("problems").repeat(self.problems):
            line.text(explain(problem))
        for kind in (PHOTOS, WORDS):
            packs = (pack for pack in self.packs if pack.kind == kind)
            for row, pack in self.root.part(kind).repeat(packs):
                row.part("link").attr(href=f"#pack-{kind}/{pack.id}")
                row.part("name").text(labels.title(pack))
                row.part("size").text(labels.size(pack))
                for card, item in row.part("fan").repeat(pack.items[:FANNED]):
                    if kind == PHOTOS:
                        card.attr(src=self.covers.get(item))
                    else:
                        card.text(item[0].upper())

    async def on_import(self, picker: Node) -> None:
        self.problems = []
        self.root.part("import").data(waiting=True)
        for file in files.chosen(picker):
            try:
                is_new = await self._import(file)
            except Refusal as refusal:
                self.problems.append(refusal)
            else:
                added, known = _("The pack has been added."), _("You have this pack already.")
                page.toast(added if is_new else known)
        await self._load()

    async def _import(self, file: files.Chosen) -> bool:
        content = await file.read(library.MAX_BYTES)
        try:
            return await library.import_file(self.visit.database, content)
        except Refusal as cause:
            raise Refusal(Mishap.NOT_IMPORTED, name=file.name, cause=cause) from cause

    async def _load(self) -> None:
        self.packs, self.damage = await library.survey(self.visit.database)
        wanted = {photo for pack in self.packs for photo in pack.photos[:FANNED]}
        self.covers |= await photo_store.addresses(self.visit.database, wanted - set(self.covers))
