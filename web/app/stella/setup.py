"""Stella's set-up form."""

from game_core import Player
from web.app.setup import Setup
from web.app.stella import dealing


class StellaSetup(Setup):
    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> dealing.StellaMatch:
        sources = dealing.Sources(form["pictures"], form["words"])
        return await dealing.begin(self.shell, players, sources)
