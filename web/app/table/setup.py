"""What both games' set-up screens share. The form itself works before Python is up."""

from abc import ABC, abstractmethod
from typing import Any

from game_core import Player
from web.app.browser import page
from web.app.browser.node import Node
from web.app.shell.screen import Screen, Visit
from web.app.table import sound
from web.app.table.match import Match
from web.app.table.players import seat_players
from web.app.table.saves import Saves


def open_table(visit: Visit, match: Match[Any, Any]) -> None:
    """Go to the table of a new game, which saves it. Back then leads home."""
    Saves.on(visit.database).hold(match)
    page.go(f"{match.record.game}-table/{match.id}", replace=True)


class Setup(Screen, ABC):
    @abstractmethod
    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> Match[Any, Any]:
        """Deal a game as the form says, or raise a `Refusal`."""

    def touched(self) -> None:
        sound.wake()

    async def on_start(self, button: Node) -> None:
        form = self.root.part("form").values()
        seats = range(int(form["seats"]))
        names, levels = ([form[f"{field}-{seat}"] for seat in seats] for field in ("name", "level"))
        open_table(self.visit, await self.begin(seat_players(names, levels), form))
