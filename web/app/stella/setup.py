"""Stella's set-up form."""

from collections.abc import Sequence
from contextlib import suppress

from game_core import Player
from web.app.browser.database import StorageError
from web.app.browser.node import Node
from web.app.stella import dealing
from web.app.stella.dealing import BUILT_IN, OWN, Sources
from web.app.stella.packs import labels, library
from web.app.stella.packs.pack import PHOTOS, WORDS, Pack
from web.app.table.setup import Setup

KINDS = {"pictures": PHOTOS, "words": WORDS}


class StellaSetup(Setup):
    packs: Sequence[Pack] = ()
    lost_pack = False

    async def enter(self, argument: str) -> None:
        with suppress(StorageError):
            self.packs = await library.packs(self.visit.database)

    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> dealing.StellaMatch:
        return await dealing.begin(self.visit, players, Sources(form["pictures"], form["words"]))

    def on_change(self, form: Node) -> None:
        self.lost_pack = False

    def draw(self) -> None:
        sources = Sources(*map(self._list_packs, KINDS))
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
        self.root.part("form").data(clash=has_computer and not sources.suit_computers)
        self.root.part("lost").show(self.lost_pack)
        chosen = (pack for pack in self.packs if OWN + pack.id == sources.pictures)
        self.root.part("filling").text("".join(map(labels.filling, chosen)))

    def _list_packs(self, field: str) -> str:
        """Add the device's packs to a select, and return its choice, which stays if it can."""
        select = self.root.part(field)
        chosen = select.value
        packs = {OWN + pack.id: pack for pack in self.packs if pack.kind == KINDS[field]}
        for option, (source, pack) in select.repeat(packs.items()):
            option.attr(value=source).text(f"{labels.title(pack)} · {labels.size(pack)}")
        select.drop_stand_in()
        if chosen not in (option.value for option in select.options()):
            chosen, self.lost_pack = BUILT_IN, True
        select.value = chosen
        return chosen
