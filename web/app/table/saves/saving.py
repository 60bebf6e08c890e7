"""The part of a table that keeps its game, says when that fails, and gives way to other tabs."""

from collections.abc import Awaitable, Callable
from typing import Any

from game_core import phrase
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.browser.storage.database import StorageProblem
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen, harmless
from web.app.storage import collection
from web.app.table.match import Match
from web.app.table.saves.kind import SAVES

WENT_ON = phrase("This game went on in another tab. Here it is as it stands now.")


class Saving:
    """`match` gives the whole game. `resume` goes on from the one that another tab has left."""

    def __init__(
        self,
        screen: Screen,
        match: Callable[[], Match[Any, Any]],
        resume: Callable[[Match[Any, Any]], Awaitable[None]],
    ) -> None:
        self._screen, self._match, self._resume = screen, match, resume
        self._saves = collection.of(screen.visit, SAVES)
        self._has_changed = self._is_dismissed = False
        self._news = ""  # Of another tab

    async def load(self, id: str) -> Match[Any, Any]:
        return await self._saves.load(id)

    @property
    def is_saved(self) -> bool:
        pending = (*self._saves.held, *self._saves.overtaken)
        return not self._has_changed and self._match().id not in pending

    def save(self) -> None:
        """The handler may yet change more, so the match is stored when that is done."""
        self._has_changed = True
        self._screen.afterwards(self.store)

    def store(self) -> None:
        """Called before each draw: no dice or cards are shown that a reload would take back."""
        if self._has_changed:
            self._has_changed = False
            self._saves.hold(self._match().id, self._match())
            self._screen.visit.meanwhile(self._saves.flush)

    def draw(self) -> None:
        id, root = self._match().id, self._screen.root
        failure = self._saves.failures.get(id)
        self._is_dismissed &= bool(failure)
        warns = bool(failure) and not self._is_dismissed
        root.data(banner=warns or bool(self._news))
        root.part("unsaved").show(warns)
        root.part("other-tab").show(bool(self._news))
        if failure:
            has_spare = id not in self._saves.spares.lacking
            root.part("unsaved-cause").text(explain(failure))
            root.part("has-spare").show(has_spare)
            root.part("no-spare").show(not has_spare)
            root.part("reload").show(has_spare and failure.reason is StorageProblem.FAILED)
        if self._news:
            root.part("other-tab-news").text(_(self._news))
        if id in self._saves.overtaken:
            self._screen.afterwards(self._give_way)

    async def _give_way(self) -> None:
        """A banner tells of it, since a toast would be taken away with the secrets."""
        id = self._match().id
        if id in self._saves.overtaken and id not in self._saves.held:
            self._news = collection.KEPT_AS_COPY if self._saves.overtaken[id] else WENT_ON
            page.hide_toast()
            await self._resume(await self._saves.load(id))

    @harmless
    def on_dismiss(self, button: Node) -> None:
        if self._screen.root.part("unsaved").offers(button):
            self._is_dismissed = True
        else:
            self._news = ""

    @harmless
    async def on_export(self, button: Node) -> None:
        file = await self._saves.export(self._match().id, self._match())
        files.offer(file.name, SAVES.media_type, file.content)
