"""What every list of kept things can do. The macros of storage/parts.html go with it."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from game_core import Refusal
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.browser.storage.database import Denied, StorageError, StorageProblem
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen
from web.app.storage import collection
from web.app.storage.collection import Item
from web.app.storage.kind import Kind, T
from web.app.storage.merging import Report

# A sentence is made when it is drawn, in the language of that moment.
Sentence = Callable[[], str]


class Overview(Screen, Generic[T]):
    """A button names what it is for by a `data-id` around it."""

    kind: Kind[T]
    items: list[Item[Any]]

    async def enter(self, argument: str) -> None:
        self.collection = collection.of(self.visit, self.kind)
        self.tell()
        await self.refresh()

    async def load(self) -> list[Item[Any]]:
        return await self.collection.items()

    def held(self) -> list[Item[Any]]:
        """All that is known while storage cannot be read."""
        return [Item(*each) for each in self.collection.held.items()]

    async def refresh(self) -> None:
        self.unread: StorageError | None = None
        try:
            self.items = await self.load()
        except StorageError as error:
            self.items, self.unread = self.held(), error
            if not isinstance(error, Denied):
                self.cancel_timers()
                self.later(collection.RETRY_SECONDS, self.refresh)

    def usable(self) -> dict[str, T]:
        return {item.id: item.value for item in self.items if item.value and not item.deleted}

    def explain(self, refusal: Refusal) -> str:
        return explain(refusal)

    def tell(self, *lines: Sentence, warn: bool = False, undo: str = "") -> None:
        self.notice, self.warn, self.undo = lines, warn, undo

    async def tell_now(self, line: Sentence) -> None:
        """Let the browser paint before Python is busy."""
        self.tell(line)
        self.draw()
        await page.painted()

    def draw(self) -> None:
        root = self.root
        root.part("unread").text(explain(self.unread) if self.unread else "")
        root.part("notice").data(shown=bool(self.notice), warn=self.warn)
        for line, sentence in root.part("lines").repeat(self.notice):
            line.text(sentence())
        root.part("progress").show(False)
        root.part("undo").data(id=self.undo).show(bool(self.undo))
        root.part("dismiss").show(bool(self.notice))

    def draw_leftovers(self) -> None:
        """What is deleted or cannot be opened."""
        left = [item for item in self.items if item.deleted or item.problem]
        for row, item in self.root.part("leftovers").show(bool(left)).repeat(left):
            title = self.kind.title(item.value) if item.value else _("Cannot be opened")
            row.data(id=item.id).part("title").text(title)
            row.part("cause").text(explain(item.problem) if item.problem else "")
            row.part("delete").show(not item.deleted)
            for part in ("deleted", "put-back", "ask-erase"):
                row.part(part).show(item.deleted)

    def on_dismiss(self, button: Node) -> None:
        self.tell()

    async def on_export(self, button: Node) -> None:
        file = await self.collection.export(button["id"])
        files.offer(file.name, self.kind.media_type, file.content)

    async def on_import(self, picker: Node) -> None:
        await self.import_files(files.chosen(picker))

    async def import_files(self, chosen: list[files.Chosen]) -> None:
        lines: list[Sentence] = []
        warn = False
        for file in chosen:
            await self.tell_now(partial(_reading, file.name))
            try:
                lines.append(partial((await self.import_file(file)).sentence, file.name))
            except Refusal as refusal:
                lines, warn = [*lines, partial(self._refused, file.name, refusal)], True
        if lines:
            self.tell(*lines, warn=warn)
            await self.refresh()

    async def import_file(self, file: files.Chosen) -> Report:
        """Raises a `Refusal`, and has then changed nothing."""
        return await self.collection.import_file(file.within(self.kind.budget.each))

    async def on_delete(self, button: Node) -> None:
        try:
            await self.collection.set_deleted(id := button["id"], True)
        except StorageError as error:
            if error.reason in (StorageProblem.FAILED, StorageProblem.BUSY):
                raise
            # Even a label needs room, and erasing is the way to make some.
            self.ask_erase({id}, explain(error), even_in_use=True)
            return
        self.tell(lambda: _("Moved to “Deleted”."), undo=id)
        await self._refresh_and_focus("undo")

    async def on_put_back(self, button: Node) -> None:
        try:
            await self.collection.set_deleted(button["id"], False)
            self.tell(lambda: _("It is back."))
        except Refusal as refusal:
            self.tell(partial(explain, refusal), warn=True)
        await self._refresh_and_focus("dismiss")

    def on_ask_erase(self, button: Node) -> None:
        self.ask_erase({button["id"]})

    def ask_erase(self, ids: set[str], cause: str = "", *, even_in_use: bool = False) -> None:
        self._doomed, self._even_in_use, things = ids, even_in_use, self.kind.count(len(ids))
        question = _("Erase {things} for good? This cannot be taken back.", things=things)
        self.root.part("erase").part("question").text(f"{cause} {question}".strip())
        self.root.part("erase").open()

    async def on_erase(self, button: Node) -> None:
        if not self._even_in_use:
            # Another tab may have put one back, or played on in it.
            self._doomed &= await self.collection.deleted()
        await self.collection.erase(self._doomed)
        self.tell()
        await self.refresh()

    async def _refresh_and_focus(self, part: str) -> None:
        await self.refresh()
        self.draw()
        self.root.part(part).focus()

    def _refused(self, name: str, cause: Refusal) -> str:
        return _("“{name}” was not imported. {cause}", name=name, cause=self.explain(cause))


def _reading(name: str) -> str:
    return _("Reading “{name}” …", name=name)
