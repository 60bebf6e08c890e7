"""The shelf's handlers."""

from collections.abc import Callable
from functools import partial

from game_core import Refusal
from web.app.browser import files, page
from web.app.browser.database import StorageError
from web.app.browser.node import Node
from web.app.shelf import listing, reports, transfer
from web.app.shelf.listing import Item
from web.app.shell.i18n import _, all_of, explain, ngettext
from web.app.shell.screen import Screen
from web.app.table import summaries
from web.app.table.players import display_names
from web.app.table.saves import Saves

PAGE = 24
SEARCHABLE_FROM = 10

# A sentence is made when it is drawn, in the language of that moment.
Sentence = Callable[[], str]


class Shelf(Screen):
    @property
    def saves(self) -> Saves:
        return Saves.on(self.visit.database)

    async def enter(self, argument: str) -> None:
        self.section = "all"
        self.search = ""
        self.shown = PAGE
        self.chosen: Item | None = None
        self.damage: dict[str, Refusal] = {}
        self._tell()
        self.persistent = await self.visit.database.is_persistent()
        await self._refresh()

    def draw(self) -> None:
        root, found = self.root, self._found()
        root.part("tools").show(True)
        root.part("empty").show(not self.items)
        root.part("filters").show(bool(self.items))
        root.part("search").show(len(self.items) >= SEARCHABLE_FROM)
        if root.part("search").value != self.search:
            root.part("search").value = self.search
        for section in ("all", "running", "finished", "deleted"):
            count = sum(_belongs(item, section) for item in self.items)
            root.part(section).aria(pressed=section == self.section).part("count").text(count)
        for card, (index, item) in root.part("games").repeat(enumerate(found[: self.shown])):
            self._draw_card(card.data(index=index), item)
        root.part("none").show(bool(self.items) and not found)
        root.part("more").show(len(found) > self.shown)
        root.part("bin").show(self.section == "deleted" and bool(found))
        root.part("keeping").show(bool(self.items)).data(persistent=self.persistent)
        self._draw_notice()

    # Finding a game

    def on_section(self, button: Node) -> None:
        self.section, self.shown = button["section"], PAGE

    def on_search(self, field: Node) -> None:
        self.search, self.shown = field.value, PAGE

    def on_more(self, button: Node) -> None:
        self.shown += PAGE
        self.draw()
        self.root.part("games").clone(self.shown - PAGE).part("options").focus()

    # One game

    async def on_options(self, button: Node) -> None:
        item = self.chosen = self._found()[int(button["index"])]
        dialog, damage = self.root.part("shelf-game"), await self._check(item)
        dialog.part("about").text(_about(item))
        dialog.part("damage").text(explain(damage) if damage else "").show(bool(damage))
        for mode in ("replay", "rematch"):
            dialog.part(mode).attr(href=f"{_address(item)}/{mode}").show(not damage)
        dialog.part("delete").show(not item.deleted)
        dialog.open()

    async def on_resume(self, button: Node) -> None:
        if await self._check(item := self._found()[int(button["index"])]):
            await self.on_options(button)
        else:
            page.go(_address(item).removeprefix("#"))

    async def on_export_game(self, button: Node) -> None:
        assert self.chosen
        name, content = await transfer.export_game(self.saves, self.chosen.id)
        files.offer(name, "application/json", content)

    async def on_delete(self, button: Node) -> None:
        assert self.chosen
        await listing.set_deleted(self.saves, self.chosen.id, True)
        self._tell(lambda: _("The game has been moved to “Deleted”."), undo=self.chosen.id)
        await self._refresh()
        self.draw()
        self.root.part("undo").focus()

    async def on_undo(self, button: Node) -> None:
        await self._put_back(self.undo)

    async def on_put_back(self, button: Node) -> None:
        await self._put_back(self._found()[int(button["index"])].id)

    def on_ask_erase(self, button: Node) -> None:
        question = ngettext(
            "Erase {n} deleted game for good? This cannot be taken back.",
            "Erase {n} deleted games for good? This cannot be taken back.",
            len(self._found()),
        )
        self.root.part("shelf-erase").part("question").text(question)
        self.root.part("shelf-erase").open()

    async def on_erase(self, button: Node) -> None:
        await listing.erase(self.saves, {item.id for item in self._found() if item.deleted})
        self.section = "all"
        self._tell()
        await self._refresh()

    # Everything

    async def on_back_up(self, button: Node) -> None:
        await self._tell_now(lambda: _("Packing the backup …"))
        try:
            name, content, shed = await transfer.export_all(self.saves, self._on_progress)
        finally:
            self._tell()
        if shed:
            self._tell(partial(reports.left_out, shed), warn=True)
        files.offer(name, "application/octet-stream", content)

    async def on_import(self, picker: Node) -> None:
        results = [await self._import(file) for file in files.chosen(picker)]
        self._tell(*(sentence for sentence, _ok in results), warn=not all(ok for _s, ok in results))
        self.section, self.search = "all", ""
        await self._refresh()

    def on_dismiss(self, button: Node) -> None:
        self._tell()

    async def _import(self, file: files.Chosen) -> tuple[Sentence, bool]:
        name = file.name
        await self._tell_now(lambda: _("Reading “{name}” …", name=name))
        try:
            report = await transfer.import_file(self.saves, file, self._on_progress)
        except Refusal as refusal:
            return partial(reports.refused, name, refusal), False
        return partial(reports.imported, name, report), True

    def _on_progress(self, done: int, games: int) -> None:
        self.root.part("progress").attr(value=done, max=games).show(True)

    async def _refresh(self) -> None:
        try:
            self.items = await listing.items(self.saves)
        except StorageError as error:
            self.items = listing.held(self.saves)
            if not self.notice:
                self._tell(partial(explain, error), warn=True)

    async def _check(self, item: Item) -> Refusal | None:
        """Lists go by summaries, so most damage shows only now."""
        try:
            await self.saves.load(item.id)
            self.damage.pop(item.id, None)
        except Refusal as refusal:
            self.damage[item.id] = refusal
        return self.damage.get(item.id)

    async def _put_back(self, id: str) -> None:
        await listing.set_deleted(self.saves, id, False)
        self._tell(lambda: _("The game is back on the shelf."))
        await self._refresh()
        self.root.part("dismiss").focus()

    def _found(self) -> list[Item]:
        words = self.search.casefold().split()
        return [
            item
            for item in self.items
            if _belongs(item, self.section)
            and all(word in _about(item).casefold() for word in words)
        ]

    def _tell(self, *lines: Sentence, warn: bool = False, undo: str = "") -> None:
        self.notice, self.warn, self.undo = lines, warn, undo
        self._draw_notice()

    async def _tell_now(self, line: Sentence) -> None:
        """Let the browser paint before Python is busy."""
        self._tell(line)
        await page.painted()

    def _draw_notice(self) -> None:
        self.root.part("notice").data(shown=bool(self.notice), warn=self.warn)
        for line, sentence in self.root.part("lines").repeat(self.notice):
            line.text(sentence())
        self.root.part("progress").show(False)
        self.root.part("undo").show(bool(self.undo))
        self.root.part("dismiss").show(bool(self.notice))

    def _draw_card(self, card: Node, item: Item) -> None:
        game, damaged = item.summary, not item.summary or item.id in self.damage
        card.data(game=game and game.game, damaged=damaged)
        card.part("title").text(summaries.title(game) if game else _("Saved game"))
        card.part("state").text(summaries.progress(game) if game and not damaged else _("Damaged"))
        date = page.local_time(item.played) if item.played else ""
        card.part("date").text(_("Not saved") if item.id in self.saves.unsaved else date)
        names = display_names(game.names if game else ())
        for player, (seat, name) in card.part("players").repeat(enumerate(names)):
            player.data(seat=seat).part("name").text(name)
        action = _("Result") if game and game.winners else _("Resume")
        card.part("resume").text(action).show(not damaged and not item.deleted)
        card.part("resume").aria(label=f"{action}: {_about(item)}")
        card.part("put-back").show(item.deleted)
        card.part("options").aria(label=_("More for {game}", game=_about(item)))


def _belongs(item: Item, section: str) -> bool:
    if item.deleted or section == "deleted":
        return item.deleted and section == "deleted"
    if section == "all" or not item.summary:
        return section == "all"
    return bool(item.summary.winners) == (section == "finished")


def _about(item: Item) -> str:
    if not item.summary:
        return _("Saved game")
    return f"{summaries.title(item.summary)} · {all_of(display_names(item.summary.names))}"


def _address(item: Item) -> str:
    return f"#{item.summary.game}-table/{item.id}" if item.summary else "#shelf"
