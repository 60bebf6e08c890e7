"""What the screens of a picture pack and a word pack share: its name, export and deletion."""

from typing import ClassVar

from game_core import Refusal
from game_core.errors import Reason, phrase
from web.app.browser import files, page
from web.app.browser.node import Node
from web.app.shell.i18n import _
from web.app.shell.screen import Screen
from web.app.stella.packs import labels, library
from web.app.stella.packs.pack import Pack, tidy_name


class Absence(Reason):
    NO_SUCH_PACK = phrase("This pack is not on this device.")


class Editor(Screen):
    """At `#pack-KIND/ID` a pack is edited, and at `#pack-KIND` a new one is made."""

    kind: ClassVar[str]

    pack: Pack
    is_stored = False

    async def enter(self, argument: str) -> None:
        self.root.part("body").show(False)
        if argument:
            pack = await library.find(self.visit.database, argument)
            if not pack or pack.kind != self.kind:
                raise Refusal(Absence.NO_SUCH_PACK)
            self.pack, self.is_stored = pack, True
        else:
            self.pack = Pack(self.visit.rng.randbytes(12).hex(), self.kind, "")
            await self._rename("")
        self.root.part("name").value = self.pack.name

    def draw(self) -> None:
        self.root.part("body").show(True)
        self.root.part("export").data(waiting=False)
        self.root.part("tools").show(self.is_stored)
        self.root.part("doomed").text(
            _("Delete “{name}” from this device?", name=labels.title(self.pack))
        )

    async def on_rename(self, field: Node) -> None:
        await self._rename(tidy_name(field.value))

    def on_named(self, field: Node) -> None:
        field.value = self.pack.name

    async def on_export(self, button: Node) -> None:
        self.root.part("export").data(waiting=True)
        name, content = await library.export(self.visit.database, self.pack)
        files.offer(name, "application/octet-stream", content)

    async def on_delete(self, button: Node) -> None:
        self.cancel_timers()
        await library.delete(self.visit.database, self.pack.id)
        page.go("packs", replace=True)

    async def _rename(self, wish: str) -> None:
        database, wish = self.visit.database, labels.title(self.pack._replace(name=wish))
        name = await library.free_name(database, self.pack, wish)
        if self.is_stored:
            self.pack = await library.change(database, self.pack, lambda p: p._replace(name=name))
        else:
            self.pack = self.pack._replace(name=name)
