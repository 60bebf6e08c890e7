"""Stella's set-up form."""

from game_core import Player
from web.app.browser import intl
from web.app.stella.material import dealing
from web.app.stella.material.dealing import OWN, Sources
from web.app.stella.packs import labels
from web.app.stella.packs.kind import PACKS
from web.app.stella.packs.pack import PHOTOS, WORDS, Pack
from web.app.storage import collection
from web.app.table.setup import Setup

KINDS = {"pictures": PHOTOS, "words": WORDS}


class StellaSetup(Setup):
    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        self.packs = await self.kept(PACKS)

    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> dealing.StellaMatch:
        return await dealing.begin(self.visit, players, Sources(form["pictures"], form["words"]))

    def draw(self) -> None:
        super().draw()
        if self.packs is not None:
            self._offer_packs(self.packs)
        sources = Sources(*(self.root.part(field).value for field in KINDS))
        form = self.root.part("form").values()
        has_computer = any(form[f"level-{seat}"] for seat in range(int(form["seats"])))
        # Each side locks the other. What is chosen stays open, or the form would drop it, and
        # so do all seats while a computer could be moved up into one.
        for field in KINDS:
            select = self.root.part(field)
            for option in select.options():
                suits = Sources(**{field: option.value}).suit_computers
                option.attr(disabled=has_computer and not suits and option.value != select.value)
        bars_computers = not sources.suit_computers and not has_computer
        for select in self.root.part("form").fields("level-"):
            for option in select.options():
                option.attr(disabled=bars_computers and option.value not in ("", select.value))
        self.root.part("form").data(
            locks=has_computer or bars_computers, clash=has_computer and not sources.suit_computers
        )
        chosen = (self.packs or {}).get(sources.pictures.removeprefix(OWN))
        self.root.part("filling").text(labels.filling(chosen) if chosen else "")

    def _offer_packs(self, packs: dict[str, Pack]) -> None:
        titles = collection.of(self.visit, PACKS).titles(packs)
        for field, kind in KINDS.items():
            ids = [id for id in packs if packs[id].kind == kind]
            ids.sort(key=lambda id: intl.alphabetical(titles[id]))
            listed = {OWN + id: f"{titles[id]} · {labels.size(packs[id])}" for id in ids}
            self.offer(self.root.part(field), listed)
