"""The seven partners: the best sky with each, and how far their constellation has come."""

from collections import defaultdict

from game_core import CHARACTERS
from web.app.browser.dom.node import Node
from web.app.browser.storage.database import Denied, StorageError
from web.app.shell.i18n import _, explain, ngettext
from web.app.shell.screen import Screen
from web.app.stella.material import dealing
from web.app.stella.two.partners import seats, tries, wording
from web.app.storage import collection
from web.app.table.preferences import sound
from web.app.table.saves import kind
from web.app.table.setup import open_table

# A constellation has so many points, and so many stars light one: about four games for all.
POINTS, STARS_TO_A_POINT = 7, 6


class Partners(Screen):
    unread: StorageError | None = None

    async def enter(self, argument: str) -> None:
        await self._refresh()

    async def _refresh(self) -> None:
        self.skies, self.unread = defaultdict[str, list[int]](list), None
        try:
            await self._read()
        except StorageError as error:
            if not isinstance(error, Denied):
                self.unread = error
                self.later(collection.RETRY_SECONDS, self._refresh)

    async def _read(self) -> None:
        played = await tries.Tries.read(self.visit)
        for id, game, _problem, deleted in await kind.listed(collection.of(self.visit, kind.SAVES)):
            if game and game.is_over and not deleted and (partner := seats.partner_in(game)):
                first = await played.first(day) if (day := tries.day_of(id)) else None
                if not first or first.id == id:
                    self.skies[partner].append(sum(game.stars))

    def draw(self) -> None:
        self.root.part("unread").text(explain(self.unread) if self.unread else "")
        for character in () if self.unread else CHARACTERS:
            _draw_partner(self.root.part(character), self.skies[character])

    def touched(self) -> None:
        sound.wake()

    async def on_play(self, button: Node) -> None:
        players = await seats.beside(self.visit, button["face"])
        open_table(self.visit, await dealing.begin(self.visit, players, dealing.Sources()))


def _draw_partner(card: Node, skies: list[int]) -> None:
    missing = max(0, POINTS * STARS_TO_A_POINT - sum(skies))
    for point in range(POINTS):
        card.part(f"point-{point}").data(lit=point < sum(skies) // STARS_TO_A_POINT)
    card.data(complete=not missing).part("missing").text(
        ngettext("{n} star to go", "{n} stars to go", missing) if missing else _("Complete!")
    )
    best = _("Best sky: {stars}", stars=wording.stars([max(skies)])) if skies else ""
    card.part("best").text(best or _("No sky together yet"))
