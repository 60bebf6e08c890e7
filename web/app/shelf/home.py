"""The first screen: the two games, and those that are under way."""

from web.app.browser import page
from web.app.shell.i18n import all_of
from web.app.shell.screen import Screen
from web.app.table import summaries
from web.app.table.entries import Summary
from web.app.table.players import display_names
from web.app.table.saves import Saves

LISTED = 3
# Home reads no more summaries than this, however full the shelf is.
CONSIDERED = 30


class Home(Screen):
    recent: tuple[Summary, ...] = ()

    async def enter(self, argument: str) -> None:
        self.recent = tuple(await Saves.on(self.visit.database).recent(CONSIDERED))

    def draw(self) -> None:
        running = [game for game in self.recent if not game.winners][:LISTED]
        self.root.part("welcome").show(not self.recent)
        self.root.part("running").show(bool(running))
        for row, game in self.root.part("games").repeat(running):
            row.part("link").attr(href=f"#{game.game}-table/{game.id}").data(game=game.game)
            row.part("title").text(f"{summaries.title(game)} · {summaries.progress(game)}")
            row.part("players").text(all_of(display_names(game.names)))
            row.part("date").text(page.local_time(game.played) if game.played else "")
