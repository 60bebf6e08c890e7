"""Nefertiti's set-up form."""

from random import Random

from game_core import Player, nefertiti
from web.app.editions import choice, library
from web.app.nefertiti.undo import NefertitiMatch
from web.app.setup import Setup


class NefertitiSetup(Setup):
    editions: list[library.Entry]

    async def enter(self, argument: str) -> None:
        self.editions = await library.listed(self.shell.database)

    def draw(self) -> None:
        choice.draw(self.root, self.editions)

    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> NefertitiMatch:
        edition = await library.load(self.shell.database, form["edition"])
        return deal(players, edition, self.shell.rng)


def deal(players: tuple[Player, ...], edition: nefertiti.Edition, rng: Random) -> NefertitiMatch:
    setup = nefertiti.deal(len(players), edition, rng)
    return NefertitiMatch.begin("nefertiti", players, setup, rng)
