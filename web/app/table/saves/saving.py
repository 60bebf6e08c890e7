"""The part of a table that keeps its game, says when that fails, and gives way to other tabs."""

from collections.abc import Callable
from typing import Any

from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen, harmless
from web.app.storage import collection
from web.app.table.match import Match
from web.app.table.saves.kind import SAVES


class Saving:
    """`match` gives the whole game. `resume` goes on from the one that another tab has left."""

    def __init__(
        self,
        screen: Screen,
        match: Callable[[], Match[Any, Any]],
        resume: Callable[[Match[Any, Any]], None],
    ) -> None:
        self._screen, self._match, self._resume = screen, match, resume
        self._saves = collection.of(screen.visit, SAVES)
        self._is_dismissed = False

    async def load(self, id: str) -> Match[Any, Any]:
        return await self._saves.load(id)

    @property
    def is_saved(self) -> bool:
        return self._match().id not in (*self._saves.held, *self._saves.overtaken)

    def save(self) -> None:
        self._saves.hold(self._match().id, self._match())
        self._screen.afterwards(self._saves.flush)
        self._screen.afterwards(self.draw)

    def draw(self) -> None:
        id, root = self._match().id, self._screen.root
        failure = self._saves.failures.get(id)
        self._is_dismissed &= bool(failure)
        root.part("unsaved").show(bool(failure) and not self._is_dismissed)
        root.part("unsaved-cause").text(explain(failure) if failure else "")
        if id in self._saves.overtaken:
            self._screen.afterwards(self._give_way)

    async def _give_way(self) -> None:
        if not self._saves.overtaken[id := self._match().id]:
            page.toast(_("This game went on in another tab. Here it is as it stands now."))
        self._resume(await self._saves.load(id))

    @harmless
    def on_dismiss(self, button: Node) -> None:
        self._is_dismissed = True

    @harmless
    async def on_export(self, button: Node) -> None:
        file = await self._saves.export(self._match().id, self._match())
        files.offer(file.name, SAVES.media_type, file.content)
