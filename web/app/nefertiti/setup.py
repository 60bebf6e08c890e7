"""Nefertiti's set-up form."""

from random import Random

from game_core import Player, nefertiti
from web.app.nefertiti.editions import choice, library
from web.app.nefertiti.undo import NefertitiMatch
from web.app.table.setup import Setup


class NefertitiSetup(Setup):
    editions: list[library.Entry]

    async def enter(self, argument: str) -> None:
        self.editions = await library.listed(self.visit.database)

    def draw(self) -> None:
        choice.draw(self.root, self.editions)

    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> NefertitiMatch:
        edition = await library.load(self.visit.database, form["edition"])
        return deal(players, edition, self.visit.rng)


def deal(players: tuple[Player, ...], edition: nefertiti.Edition, rng: Random) -> NefertitiMatch:
    setup = nefertiti.deal(len(players), edition, rng)
    return NefertitiMatch.begin("nefertiti", players, setup, rng)
