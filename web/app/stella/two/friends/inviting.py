"""Where an invitation begins: `#invite` deals anew, and `#invite/ID` takes a finished game."""

from contextlib import suppress

from game_core import Player, Refusal
from web.app.browser import intl, network
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage.database import StorageError
from web.app.shell.screen import Screen
from web.app.stella.material import dealing
from web.app.stella.material.dealing import OWN, Sources, StellaMatch
from web.app.stella.packs.kind import PACKS
from web.app.stella.packs.pack import PHOTOS, WORDS, Pack
from web.app.stella.phones.invitation import Reach, reach
from web.app.stella.two.friends import draft, games
from web.app.stella.two.friends.draft import Draft
from web.app.stella.two.friends.link import Deal, LinkProblem
from web.app.storage import collection
from web.app.table.saves.kind import SAVES


class Inviting(Screen):
    game: StellaMatch | None = None

    async def enter(self, argument: str) -> None:
        self.packs: dict[str, Pack] = {}
        name = draft.own_name()
        if argument:
            game = await collection.of(self.visit, SAVES).load(argument)
            if game.record.game != "stella" or not (senders := games.senders(game)):
                raise Refusal(LinkProblem.STAYS_HERE)
            self.game, name = game, game.record.players[senders[0]].name or name
        else:
            with suppress(StorageError):
                items = await collection.of(self.visit, PACKS).items()
                self.packs = {i.id: i.value for i in items if i.value and not i.deleted}
        self.root.part("name").value = self.root.part("name").value or name

    def draw(self) -> None:
        root, last, game = self.root, Draft.kept(), self.game
        root.part("dealing").show(not game)
        root.part("played").show(bool(game))
        words = {id: pack for id, pack in self.packs.items() if pack.kind == WORDS}
        titles = collection.of(self.visit, PACKS).titles(words)
        ids = sorted(titles, key=lambda id: intl.alphabetical(titles[id]))
        for option, id in root.part("words").repeat(ids):
            option.attr(value=OWN + id).text(titles[id])
        senders = {seat: game.names[seat] for seat in games.senders(game)} if game else {}
        root.part("senders").show(len(senders) > 1)
        for option, seat in root.part("sender").repeat(senders):
            option.attr(value=seat).text(senders[seat])
        root.part("photos").show(any(pack.kind == PHOTOS for pack in self.packs.values()))
        root.part("nearby").show(reach(network.site_address()) is not Reach.INTERNET)
        root.part("carry-on").show(bool(last and not last.link))
        root.part("send-again").show(bool(last and last.link))

    def on_sender(self, choice: Node) -> None:
        assert self.game
        self.root.part("name").value = self.game.record.players[int(choice.value)].name

    async def on_start(self, button: Node) -> None:
        """The device keeps one invitation, so the marks of the last go only after a question."""
        draft.signed(self.root.part("name").value)
        if (last := Draft.kept()) and any(last.orders):
            self.root.part("replace-invitation").open()
        else:
            await self.on_replace(button)

    async def on_replace(self, button: Node) -> None:
        name = draft.signed(self.root.part("name").value)
        if self.game:
            seat = int(self.root.part("sender").value)
            deal = games.deal_of(self.game, seat)
            assert deal
            Draft(deal, name, games.orders_of(self.game, seat)).keep()
        else:
            sources = Sources(words=self.root.part("words").value)
            setup = (await dealing.begin(self.visit, (Player(""),) * 2, sources)).record.setup
            words = tuple(upper for upper, _lower in setup["words"])
            Draft(Deal(setup["first"], tuple(setup["pictures"]), words), name).keep()
        draft.remember(name)
        page.go("mark-ahead")
