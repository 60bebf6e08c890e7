"""The first screen: the two games, and those that are under way."""

from web.app.browser import intl
from web.app.browser.storage.database import Denied, StorageError
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen
from web.app.storage import collection
from web.app.table.saves import kind

LISTED = 3
# Home reads no more summaries than this, however full the shelf is.
CONSIDERED = 30


class Home(Screen):
    unread: StorageError | None = None

    async def enter(self, argument: str) -> None:
        games = collection.of(self.visit, kind.SAVES)
        self.held, self.recent = games.held, kind.held(games)
        try:
            stored = await kind.newest(self.visit.database, CONSIDERED)
            self.recent += [game for game in stored if game.id not in self.held]
        except StorageError as error:
            self.unread = None if isinstance(error, Denied) else error

    def draw(self) -> None:
        running = [game for game in self.recent if not game.winners][:LISTED]
        self.root.part("unread").text(explain(self.unread) if self.unread else "")
        self.root.part("welcome").show(not self.recent and not self.unread)
        self.root.part("running").show(bool(running))
        for row, game in self.root.part("games").repeat(running):
            row.part("link").attr(href=f"#{game.game}-table/{game.id}").data(game=game.game)
            row.part("title").text(f"{game.title} · {game.state}")
            row.part("players").text(game.players)
            date = intl.date_and_time(game.played) if game.played else ""
            row.part("date").text(_("Not saved") if game.id in self.held else date)
