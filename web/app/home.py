"""The first screen: the two games, and those that are under way."""

from contextlib import suppress

from web.app.browser import page
from web.app.browser.database import StorageError
from web.app.i18n import _, all_of, ngettext
from web.app.players import display_names
from web.app.saves import Summary
from web.app.screen import Screen

LISTED = 3


class Home(Screen):
    running: tuple[Summary, ...] = ()

    async def enter(self, argument: str) -> None:
        with suppress(StorageError):
            recent = await self.shell.saves.recent(10 * LISTED)
            self.running = tuple(game for game in recent if not game.winners)[:LISTED]

    def draw(self) -> None:
        self.root.part("running").show(bool(self.running))
        for row, game in self.root.part("games").repeat(self.running):
            row.part("link").attr(href=f"#{game.game}-table/{game.id}").data(game=game.game)
            row.part("title").text(f"{game.game.title()} · {progress(game)}")
            row.part("players").text(all_of(display_names(game.names)))
            row.part("date").text(page.local_time(game.played))


def progress(game: Summary) -> str:
    if game.game == "stella":
        return _("Round {round} of 4", round=game.progress)
    return ngettext("{n} card left", "{n} cards left", game.progress)
