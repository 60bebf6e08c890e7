"""Nefertiti's set-up form."""

from random import Random

from game_core import Player, nefertiti
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.storage import collection
from web.app.table.setup import Setup


class NefertitiSetup(Setup):
    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        self.editions, self.own = collection.of(self.visit, EDITIONS), await self.kept(EDITIONS)

    def draw(self) -> None:
        super().draw()
        if self.own is not None:
            titles = self.editions.titles(EDITIONS.built_in() | self.own)
            self.offer(self.root.part("edition"), {id: titles[id] for id in self.own})

    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> NefertitiMatch:
        edition = await self.editions.load(form["edition"])
        return deal(players, edition, self.visit.rng)


def deal(players: tuple[Player, ...], edition: nefertiti.Edition, rng: Random) -> NefertitiMatch:
    setup = nefertiti.deal(len(players), edition, rng)
    return NefertitiMatch.begin("nefertiti", players, setup, rng)
