"""The first screen: what one can do now."""

from contextlib import suppress

from web.app.browser import intl
from web.app.browser.dom.node import Node
from web.app.browser.storage.database import Denied, StorageError
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen
from web.app.shell.settings import LARGE_PRINT, OFF, ON
from web.app.stella.two.partners import days
from web.app.stella.two.partners.day_panel import DayPanel
from web.app.stella.two.partners.tries import Tries
from web.app.storage import collection
from web.app.table.games import GAMES
from web.app.table.saves import kind

LISTED = 3
# Before it is drawn, home reads no more summaries than these, and those of today's table.
CONSIDERED = 30
# A tablet may lie open, or sleep, through midnight.
CALENDAR_SECONDS = 10


class Home(Screen):
    unread: StorageError | None = None

    async def enter(self, argument: str) -> None:
        await self._refresh()
        self.later(CALENDAR_SECONDS, self._watch_calendar)

    async def _refresh(self) -> None:
        games, stored, self.unread = collection.of(self.visit, kind.SAVES), [], None
        self.today = DayPanel(days.today())
        try:
            self.today = await DayPanel.of(self.today.day, await Tries.read(self.visit))
            stored = await kind.newest(self.visit.database, CONSIDERED)
        except StorageError as error:
            if not isinstance(error, Denied):
                self.unread = error
                self.later(collection.RETRY_SECONDS, self._refresh)
        self.held = games.held
        self.recent = [*kind.held(games), *(game for game in stored if game.id not in self.held)]
        # For each game whether it has ever been played here, as far as that is known
        self.has_played = {game.game: True for game in self.recent}
        if len(self.has_played) < len(GAMES) and not self.unread:
            self.afterwards(self._look_further_back)

    async def _look_further_back(self) -> None:
        labels = {}
        with suppress(StorageError):
            labels = await kind.SAVES.labels(self.visit.database)
        played = [label.get("game") for label in labels.values()]
        self.has_played = {game: game in played for game in GAMES} | self.has_played
        self.draw()

    async def _watch_calendar(self) -> None:
        self.later(CALENDAR_SECONDS, self._watch_calendar)
        if self.today.day != days.today():
            await self._refresh()

    def on_large_print(self, button: Node) -> None:
        LARGE_PRINT.put(OFF if LARGE_PRINT.is_on else ON)
        LARGE_PRINT.on_change()

    def draw(self) -> None:
        self.root.part("large-print").aria(pressed=LARGE_PRINT.is_on)
        self.root.part("unread").text(explain(self.unread) if self.unread else "")
        self.root.part("welcome").show(not self.recent and not self.unread)
        self.today.draw(self.root.part("today"))
        for game, has_played in self.has_played.items():
            self.root.data(**{game: "played" if has_played else "new"})
            box = self.root.part(game)
            box.part("play").attr(**{"class": "button primary" if has_played else "button"})
            box.part("learn").attr(**{"class": "button quiet" if has_played else "button primary"})
        self._draw_running()

    def _draw_running(self) -> None:
        in_its_box = self.today.first and self.today.first.id
        running = [game for game in self.recent if not game.is_over and game.id != in_its_box]
        self.root.part("running").show(bool(running))
        for row, game in self.root.part("games").repeat(running[:LISTED]):
            row.part("link").attr(href=f"#{game.game}-table/{game.id}").data(game=game.game)
            row.part("title").text(f"{game.title} · {game.state}")
            row.part("players").text(game.players)
            date = intl.date_and_time(game.played) if game.played else ""
            row.part("date").text(_("Not saved") if game.id in self.held else date)
