"""The screen of a picture pack."""

from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import files, photo_store
from web.app.shell.i18n import _, ngettext
from web.app.stella.packs import labels
from web.app.stella.packs.editor import Editor
from web.app.stella.packs.intake import Intake
from web.app.stella.packs.kind import PACKS, change
from web.app.stella.packs.pack import PHOTOS, Pack

# Only one page of photos is in memory at a time.
PAGE = 12


class PhotoEditor(Editor):
    kind = PHOTOS

    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        self.intake = Intake()
        self.chosen: set[str] = set()
        self.removed: dict[str, bytes] = {}  # They can be put back until the screen is left.
        self.addresses: dict[str, str] = {}
        await self._turn_to(0)

    def leave(self) -> None:
        super().leave()
        if self.intake.waiting:
            self.intake.stop()
            self._go_on()
            page.toast(self.intake.outcome())
        photo_store.release(self.addresses.values())
        self.addresses = {}

    def draw(self) -> None:
        super().draw()
        root, intake, count = self.root, self.intake, len(self.pack.items)
        root.part("size").text(labels.size(self.pack))
        root.part("filling").text(labels.filling(self.pack) if count else "")
        root.part("empty").show(not count)
        root.part("add").show(not intake.waiting)
        root.part("progress").show(bool(intake.waiting))
        done = intake.total - len(intake.waiting)
        root.part("bar").attr(max=intake.total or 1, value=done)
        root.part("place").text(_("Photo {number} of {all}", number=done + 1, all=intake.total))
        root.part("outcome").text("" if intake.waiting else intake.outcome())
        for line, problem in root.part("problems").repeat(intake.problems()):
            line.text(problem)
        self._draw_gallery()

    def _draw_gallery(self) -> None:
        root, first = self.root, self.page * PAGE + 1
        for cell, (number, photo) in root.part("gallery").repeat(enumerate(self._shown(), first)):
            cell.data(photo=photo).part("image").attr(src=self.addresses.get(photo))
            label = _("Picture {number}", number=number)
            cell.part("choose").aria(label=label, pressed=photo in self.chosen)
        root.part("pager").show(self._pages() > 1)
        root.part("page").text(_("Page {number} of {all}", number=self.page + 1, all=self._pages()))
        root.part("how").show(bool(self.pack.items) and not self.chosen)
        root.part("remove").show(bool(self.chosen)).text(
            ngettext("Remove {n} picture", "Remove {n} pictures", len(self.chosen))
        )
        root.part("put-back").show(bool(self.removed)).text(
            ngettext("Put {n} picture back", "Put {n} pictures back", len(self.removed))
        )

    def on_add(self, picker: Node) -> None:
        if not self.intake.waiting:
            self.intake = Intake(files.chosen(picker))
            self._go_on()

    def on_stop(self, button: Node) -> None:
        self.cancel_timers()
        self.intake.stop()
        self._go_on()

    async def on_turn(self, button: Node) -> None:
        await self._turn_to((self.page + int(button["by"])) % self._pages())

    def on_choose(self, button: Node) -> None:
        self.chosen ^= {button["photo"]}

    async def on_remove(self, button: Node) -> None:
        def shorten(pack: Pack) -> Pack:
            return pack._replace(
                items=tuple(each for each in pack.items if each not in self.chosen)
            )

        removed = await self.visit.database.get_bytes(photo_store.STORE, self.chosen)
        self.pack = await change(self.packs, self.pack, shorten)
        self.removed, self.chosen = self.removed | removed, set()
        await PACKS.tidy(self.visit.database)
        await self._turn_to(min(self.page, self._pages() - 1))

    async def on_put_back(self, button: Node) -> None:
        self.pack = await change(
            self.packs, self.pack, lambda p: p.adding(self.removed), self.removed
        )
        self.removed = {}
        await self._turn_to(self._pages() - 1)

    def _go_on(self) -> None:
        """Each photo is a job of its own, so that a tap waits for one at most."""
        self.visit.wake_lock.want(bool(self.intake.waiting))
        if self.intake.waiting:
            self.later(0, self._take_next)

    async def _take_next(self) -> None:
        self.pack = await self.intake.take_next(self.packs, self.pack)
        self._go_on()
        if self.intake.added and not self.is_stored:
            self.is_stored = True
            if page.screen() is self.root:
                page.amend_address(f"pack-photos/{self.pack.id}")
        await self._turn_to(self.page)

    async def _turn_to(self, number: int) -> None:
        self.page = number
        shown = self._shown()
        photo_store.release([self.addresses.pop(photo) for photo in self.addresses.keys() - shown])
        if new := [photo for photo in shown if photo not in self.addresses]:
            self.addresses |= await photo_store.addresses(self.visit.database, new)

    def _shown(self) -> tuple[str, ...]:
        return self.pack.items[self.page * PAGE :][:PAGE]

    def _pages(self) -> int:
        return max(1, -(-len(self.pack.items) // PAGE))
