"""`#today` leads to the day's table, and shows its result afterwards. `#today/DATE` never deals."""

from datetime import date, timedelta

from game_core import Refusal
from web.app.browser import intl, network, sharing
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.shell.screen import Screen
from web.app.stella.material.dealing import StellaMatch
from web.app.stella.two.partners import days, seats, tries, wording
from web.app.stella.two.partners.day_panel import DayPanel
from web.app.stella.two.partners.tries import Tries
from web.app.storage import collection
from web.app.storage.kind import EntryProblem
from web.app.table.saves.kind import SAVES
from web.app.table.setup import open_table

WEEK = 7


class Today(Screen):
    week: tuple[DayPanel, ...] = ()

    async def enter(self, argument: str) -> None:
        if not (day := tries.day_of(tries.PREFIX + argument) if argument else days.today()):
            raise Refusal(EntryProblem.MISSING)
        played = await Tries.read(self.visit)
        if not (first := await played.first(day)):
            await self._deal(day)
            return
        if first.deleted:
            await collection.of(self.visit, SAVES).set_deleted(first.id, False)
            played = await Tries.read(self.visit)
            page.toast(_("Only the first try counts, so it is back from “Deleted”."))
        if not (await DayPanel.of(day, played)).stars:
            page.go(f"stella-table/{first.id}", replace=True)
            return
        self.id = first.id
        self.week = tuple([await DayPanel.of(day - timedelta(n), played) for n in range(WEEK)])

    async def _deal(self, day: date) -> None:
        if day != days.today():
            raise Refusal(EntryProblem.MISSING)
        players = await seats.beside(self.visit, days.partner(day))
        setup, id = days.setup(day), tries.id_of(day)
        open_table(self.visit, StellaMatch.begin("stella", players, setup, self.visit.rng, id=id))

    def draw(self) -> None:
        root = self.root.part("result").show(bool(self.week))
        if not self.week:
            return
        self.week[0].draw(root.part("today"))
        root.part("sky").attr(href=f"#stella-table/{self.id}")
        root.part("invite").attr(href=f"#invite/{self.id}")
        root.part("shared").value = self._line()
        root.part("share").show(sharing.can_share())
        for item, panel in root.part("week").repeat(reversed(self.week)):
            item.data(face=panel.partner, played=bool(panel.stars))
            item.part("weekday").text(intl.weekday(panel.day))
            item.part("name").text(panel.partner.title())
            item.part("lit").show(bool(panel.stars)).part("count").text(sum(panel.stars or ()))

    def on_share(self, button: Node) -> None:
        # Other taps need not wait for the share sheet.
        self._sharing = page.begin(sharing.share_text(self._line()))

    async def on_copy(self, button: Node) -> None:
        if await sharing.copy(self.root.part("shared")):
            page.toast(_("The line is copied."))
        else:
            page.toast(_("The line is selected. Copy it with the browser’s own menu."))

    def _line(self) -> str:
        panel, link = self.week[0], f"{network.site_address()}#today"
        return wording.to_share(panel.day, panel.partner, panel.stars or (), link)
