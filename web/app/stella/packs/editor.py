"""What the screens of a picture pack and a word pack share: its name and its export."""

from typing import ClassVar

from game_core import Refusal
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.shell.screen import Screen
from web.app.stella.packs import labels
from web.app.stella.packs.kind import PACKS, change
from web.app.stella.packs.pack import Pack, tidy_name
from web.app.storage import collection
from web.app.storage.kind import EntryProblem


class Editor(Screen):
    """At `#pack-KIND/ID` a pack is edited, and at `#pack-KIND` a new one is made."""

    kind: ClassVar[str]

    async def enter(self, argument: str) -> None:
        self.packs, self.is_stored = collection.of(self.visit, PACKS), bool(argument)
        new = Pack(self.new_id(), self.kind, "")
        self.pack = await self.packs.load(argument) if argument else new
        if self.pack.kind != self.kind:
            raise Refusal(EntryProblem.MISSING)
        self.root.part("name").value = labels.title(self.pack)

    def draw(self) -> None:
        self.root.part("body").show(True)
        self.root.part("export").data(waiting=False).show(self.is_stored)

    def new_id(self) -> str:
        return self.visit.rng.randbytes(12).hex()

    async def on_rename(self, field: Node) -> None:
        name = tidy_name(field.value)
        if self.is_stored:
            await change(self.packs, self.pack, lambda pack: pack._replace(name=name))
        self.pack = self.pack._replace(name=name)

    def on_named(self, field: Node) -> None:
        field.value = labels.title(self.pack)

    async def on_export(self, button: Node) -> None:
        self.root.part("export").data(waiting=True)
        file = await self.packs.export(self.pack.id, self.pack)
        files.offer(file.name, PACKS.media_type, file.content)
