"""The first screen: the two games, and those that are under way."""

from web.app.browser import intl
from web.app.browser.dom.node import Node
from web.app.browser.storage.database import Denied, StorageError
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen
from web.app.shell.settings import LARGE_PRINT, OFF, ON
from web.app.storage import collection
from web.app.table.saves import kind

LISTED = 3
# Home reads no more summaries than this, however full the shelf is.
CONSIDERED = 30


class Home(Screen):
    unread: StorageError | None = None

    async def enter(self, argument: str) -> None:
        await self._refresh()

    async def _refresh(self) -> None:
        games, stored, self.unread = collection.of(self.visit, kind.SAVES), [], None
        try:
            stored = await kind.newest(self.visit.database, CONSIDERED)
        except StorageError as error:
            if not isinstance(error, Denied):
                self.unread = error
                self.later(collection.RETRY_SECONDS, self._refresh)
        self.held = games.held
        self.recent = [*kind.held(games), *(game for game in stored if game.id not in self.held)]

    def on_large_print(self, button: Node) -> None:
        LARGE_PRINT.put(OFF if LARGE_PRINT.is_on else ON)
        LARGE_PRINT.on_change()

    def draw(self) -> None:
        self.root.part("large-print").aria(pressed=LARGE_PRINT.is_on)
        running = [game for game in self.recent if not game.is_over][:LISTED]
        self.root.part("unread").text(explain(self.unread) if self.unread else "")
        self.root.part("welcome").show(not self.recent and not self.unread)
        self.root.part("running").show(bool(running))
        for row, game in self.root.part("games").repeat(running):
            row.part("link").attr(href=f"#{game.game}-table/{game.id}").data(game=game.game)
            row.part("title").text(f"{game.title} · {game.state}")
            row.part("players").text(game.players)
            date = intl.date_and_time(game.played) if game.played else ""
            row.part("date").text(_("Not saved") if game.id in self.held else date)
