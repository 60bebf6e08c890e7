"""What both games' set-up screens share. The form itself works before Python is up."""

from abc import ABC, abstractmethod
from typing import Any

from game_core import Player
from web.app.browser.node import Node
from web.app.match import Match
from web.app.players import seat_players
from web.app.screen import Screen


class Setup(Screen, ABC):
    @abstractmethod
    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> Match[Any, Any]:
        """Deal a game as the form says, or raise a `Refusal`."""

    async def on_start(self, button: Node) -> None:
        form = self.root.part("form").values()
        seats = range(int(form["seats"]))
        names, levels = ([form[f"{field}-{seat}"] for seat in seats] for field in ("name", "level"))
        self.shell.open(await self.begin(seat_players(names, levels), form))
