"""Where a link leads. It says who has sent what, and stores nothing before a tap."""

from game_core import Refusal
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen
from web.app.stella.material.dealing import StellaMatch
from web.app.stella.two.friends import draft, games, link
from web.app.stella.two.friends.link import GUEST, HOST, Link
from web.app.storage import collection
from web.app.table.preferences import sound
from web.app.table.saves.kind import SAVES
from web.app.table.seats.players import display_names, looks, seat_players
from web.app.table.setup import open_table


class Opening(Screen):
    link: Link
    problem: Refusal | None = None
    # Whether this may be another guest, whose own game a reply would give away
    may_spoil = False

    async def enter(self, argument: str) -> None:
        self.saves = collection.of(self.visit, SAVES)
        try:
            self.link = link.read(argument)
            if id := await self._known():
                page.go(f"stella-table/{id}", replace=True)
                return
            is_host = looks(draft.own_name()) == looks(self.link.partners[HOST].name)
            self.may_spoil = not is_host and not await self._is_played()
        except Refusal as problem:
            self.problem = problem
            return
        field = self.root.part("name")
        field.value = field.value or ("" if is_host else draft.own_name())

    async def _known(self) -> str | None:
        """The id of this link's game, if it is here. A guest has theirs under the invitation's."""
        if await self.saves.has(self.link.id):
            id = self.link.id
        elif (own := await self._own_game()) and games.reply_to(own) == self.link:
            id = own.id
        else:
            return None
        if id not in self.saves.held and id in await self.saves.deleted():
            await self.saves.set_deleted(id, False)
        return id

    async def _own_game(self) -> StellaMatch | None:
        id = self.link.invitation.id
        if not await self.saves.has(id):
            return None
        game = self.saves.item(id, await self.saves.entry(id)).value
        return game if game and game.record.game == "stella" else None

    async def _is_played(self) -> bool:
        own = await self._own_game()
        return bool(own and own.standing().finished)

    def draw(self) -> None:
        root, is_reply = self.root, not self.problem and self.link.is_reply
        root.part("problem").show(bool(self.problem))
        root.part("invitation").show(not self.problem and not is_reply)
        root.part("reply").show(is_reply)
        if self.problem:
            root.part("title").text(_("This link cannot be opened"))
            root.part("cause").text(explain(self.problem))
            return
        names = display_names(each.name for each in self.link.partners)
        if not is_reply:
            root.part("title").text(_("{name} invites you to Stella", name=names[HOST]))
            return
        title = _("{guest} has played with {host}", guest=names[GUEST], host=names[HOST])
        root.part("title").text(title)
        root.part("spoiler").show(self.may_spoil)
        warning = _("Not {name}? The reveal gives their marks away.", name=names[HOST])
        root.part("warning").text(warning)
        root.part("play-first").attr(href=f"#{self.link.invitation.address}")

    def touched(self) -> None:
        sound.wake()

    async def on_play(self, button: Node) -> None:
        name = draft.signed(self.root.part("name").value)
        seat_players((self.link.partners[HOST].name, name), ("", ""))
        draft.remember(name)
        await self._sit_down(games.begun(self.link, name))

    async def on_watch(self, button: Node) -> None:
        await self._sit_down(games.played(self.link))

    async def _sit_down(self, match: StellaMatch) -> None:
        """The game may be here after all: begun in another tab, or found after an early tap."""
        if await self.saves.has(match.id):
            page.go(match.address, replace=True)
        else:
            open_table(self.visit, match)
