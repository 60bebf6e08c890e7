"""A link to share: at `#send` the invitation, and at `#send/ID` the reply from that game."""

import asyncio

from game_core import Refusal
from web.app.browser import network, sharing
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.shell.screen import Screen
from web.app.stella.two.friends import games
from web.app.stella.two.friends.draft import Draft
from web.app.stella.two.friends.link import HOST
from web.app.storage import collection
from web.app.storage.kind import EntryProblem
from web.app.table.saves.kind import SAVES
from web.app.table.seats.players import display_names


class Sending(Screen):
    async def enter(self, argument: str) -> None:
        self._sharing: asyncio.Task[None] | None = None
        if argument:
            game = await collection.of(self.visit, SAVES).load(argument)
            link = games.reply_to(game) if game.record.game == "stella" else None
            self.origin = game.address
        else:
            link, self.origin = draft.link if (draft := Draft.kept()) else None, "mark-ahead"
        if not link:
            raise Refusal(EntryProblem.MISSING)
        self.link = link

    def draw(self) -> None:
        root, link = self.root, self.link
        host = display_names(each.name for each in link.partners)[HOST]
        root.part("back").attr(href=f"#{self.origin}")
        root.part("invitation").show(not link.is_reply)
        root.part("reply").show(link.is_reply)
        root.part("to-host").text(_("Send this link to {name}.", name=host))
        root.part("link").value = f"{network.site_address()}#{link.address}"
        root.part("share").show(sharing.can_share())
        root.part("ways").show(True)

    async def on_copy(self, button: Node) -> None:
        if await sharing.copy(self.root.part("link")):
            page.toast(_("The link is copied."))
        else:
            page.toast(_("The link is selected. Copy it with the browser’s own menu."))

    def on_share(self, button: Node) -> None:
        self._sharing = page.begin(sharing.share(self.root.part("link").value))
