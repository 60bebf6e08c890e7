"""The shelf's handlers. It goes by summaries, so most damage shows only when a game is chosen."""

from typing import Any

from game_core import BadData
from web.app.browser import intl
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.shelf.backup import importing
from web.app.shelf.backup.packing import Packing
from web.app.shell.i18n import _, explain
from web.app.storage.collection import Item
from web.app.storage.merging import Report
from web.app.storage.overview import Overview
from web.app.table.games import GAMES
from web.app.table.saves.kind import SAVES, AnyMatch, held, listed
from web.app.table.saves.summaries import Summary
from web.app.table.seats.players import looks

PAGE = 24
SEARCHABLE_FROM = 10


class Shelf(Overview[AnyMatch]):
    kind = SAVES
    section, search, shown = "all", "", PAGE

    async def enter(self, argument: str) -> None:
        self.damaged: set[str] = set()
        self.persistent = await self.visit.database.is_persistent()
        await super().enter(argument)

    async def load(self) -> list[Item[Any]]:
        return await listed(self.collection)

    def held(self) -> list[Item[Any]]:
        return [Item(summary.id, summary) for summary in held(self.collection)]

    def draw(self) -> None:
        super().draw()
        root, found = self.root, self._found()
        root.part("tools").show(True)
        root.part("empty").show(not self.items and not self.unread)
        root.part("filters").show(bool(self.items))
        root.part("search").show(len(self.items) >= SEARCHABLE_FROM or bool(self.search))
        if root.part("search").value != self.search:
            root.part("search").value = self.search
        for section in ("all", "running", "finished", "deleted"):
            count = sum(_belongs(item, section) for item in self.items)
            root.part(section).aria(pressed=section == self.section).part("count").text(count)
        for card, item in root.part("games").repeat(found[: self.shown]):
            self._draw_card(card.data(id=item.id), item)
        root.part("none").show(bool(self.items) and not found)
        root.part("more").show(len(found) > self.shown)
        root.part("bin").show(self.section == "deleted" and bool(found))
        root.part("keeping").show(bool(self.items)).data(persistent=self.persistent)

    def on_section(self, button: Node) -> None:
        self.section, self.shown = button["section"], PAGE

    def on_search(self, field: Node) -> None:
        self.search, self.shown = field.value, PAGE

    def on_more(self, button: Node) -> None:
        self.shown += PAGE
        self.draw()
        self.root.part("games").clone(self.shown - PAGE).part("options").focus()

    async def on_options(self, button: Node) -> None:
        item, damage = await self._checked(button["id"])
        dialog = self.root.part("shelf-game").data(id=item.id)
        dialog.part("about").text(_about(item))
        dialog.part("damage").text(explain(damage) if damage else "").show(bool(damage))
        for mode in ("replay", "rematch"):
            dialog.part(mode).attr(href=f"#{_address(item)}/{mode}").show(not damage)
        dialog.part("delete").show(not item.deleted)
        dialog.open()

    async def on_resume(self, button: Node) -> None:
        item, damage = await self._checked(button["id"])
        if damage:
            await self.on_options(button)
        else:
            page.go(_address(item))

    def on_follow_link(self, button: Node) -> None:
        """An iPad opens links in Safari, whose games are not those of the installed app."""
        message = self.root.part("pasted").value
        if addresses := [found for game in GAMES.values() if (found := game.address_in(message))]:
            page.go(addresses[0])
        else:
            page.toast(
                _("This holds no link to a game. Copy the whole link, or the whole message.")
            )

    def on_ask_erase(self, button: Node) -> None:
        self.ask_erase({item.id for item in self._found()})

    async def on_erase(self, button: Node) -> None:
        await super().on_erase(button)
        self.section = "all"

    async def on_back_up(self, button: Node) -> None:
        await self.tell_now(lambda: _("Packing the backup …"))
        self.tell()
        file = await (packing := Packing(self._on_progress)).finish(self.visit)
        self.damaged |= packing.damaged_ids
        self.tell(packing.account, warn=not packing.is_whole)
        files.offer(file.name, "application/octet-stream", file.content)

    async def import_file(self, file: files.Chosen) -> Report:
        self.section, self.search = "all", ""
        return await importing.import_file(self.visit, file, self._on_progress)

    def _on_progress(self, done: int, things: int) -> None:
        self.root.part("progress").attr(value=done, max=things).show(True)

    async def _checked(self, id: str) -> tuple[Item[Summary], BadData | None]:
        [item] = (item for item in self.items if item.id == id)
        try:
            await self.collection.load(id)
        except BadData as damage:
            self.damaged.add(id)
            return item, damage
        return item, None

    def _found(self) -> list[Item[Summary]]:
        search = looks(self.search)
        listed = (item for item in self.items if _belongs(item, self.section))
        return [item for item in listed if not search or intl.finds(search, looks(_about(item)))]

    def _draw_card(self, card: Node, item: Item[Summary]) -> None:
        game, damaged = item.value, not item.value or item.id in self.damaged
        card.data(game=game and game.game, damaged=damaged)
        card.part("title").text(game.title if game else _("Saved game"))
        card.part("state").text(game.state if game and not damaged else _("Damaged"))
        date = intl.date_and_time(game.played) if game and game.played else ""
        card.part("date").text(_("Not saved") if item.id in self.collection.held else date)
        names = game.called if game else ()
        for player, (seat, name) in card.part("players").repeat(enumerate(names)):
            player.data(seat=seat).part("name").text(name)
        action = _("Result") if game and game.is_over else _("Resume")
        card.part("resume").text(action).show(not damaged and not item.deleted)
        card.part("resume").aria(label=f"{action}: {_about(item)}")
        card.part("put-back").show(item.deleted)
        card.part("options").aria(label=_("More for {game}", game=_about(item)))


def _belongs(item: Item[Summary], section: str) -> bool:
    if item.deleted or section == "deleted":
        return item.deleted and section == "deleted"
    if section == "all" or not item.value:
        return section == "all"
    return item.value.is_over == (section == "finished")


def _about(item: Item[Summary]) -> str:
    return item.value.about if item.value else _("Saved game")


def _address(item: Item[Summary]) -> str:
    return f"{item.value.game}-table/{item.id}" if item.value else "shelf"
