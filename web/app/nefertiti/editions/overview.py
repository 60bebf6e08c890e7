"""The list of editions: those that come with the site, the saved ones, and drafts."""

from game_core import Refusal
from game_core.nefertiti import Edition
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import settings
from web.app.nefertiti.editions import places
from web.app.nefertiti.editions.kind import EDITIONS, HOUSE, new_id, title_of
from web.app.shell.i18n import _
from web.app.storage.drafts import Fields
from web.app.storage.overview import Overview

SETUP = "nefertiti-setup"


class EditionList(Overview[Edition]):
    kind = EDITIONS

    async def enter(self, argument: str) -> None:
        await super().enter(argument)
        # A file may have been picked before Python was up.
        await self.on_import(self.root.part("picker"))

    def on_copy(self, button: Node) -> None:
        page.go(f"edition/{new_id()}/{button['id']}")

    def on_play(self, button: Node) -> None:
        """As if it had been picked at set-up."""
        settings.put(SETUP, settings.get(SETUP, {}) | {"edition": button["id"]})
        page.go("nefertiti")

    async def on_delete(self, button: Node) -> None:
        if button["id"] in (item.id for item in self.items):
            await super().on_delete(button)
        else:
            self.ask_erase({button["id"]}, even_in_use=True)

    def explain(self, refusal: Refusal) -> str:
        if not (key := places.key_of(refusal)):
            return places.explain(refusal)
        # Entries count from 0 in a key, and from 1 in the sentence.
        place = _("Its place in the file: {key}", key=key.partition("[")[0])
        return f"{places.explain(refusal)} {place}"

    def draw(self) -> None:
        super().draw()
        self.draw_leftovers()
        editions, drafts = EDITIONS.built_in() | self.usable(), self.collection.drafts.all()
        titles = self.collection.titles(editions)
        unsaved = drafts.keys() - {item.id for item in self.items}
        titles |= {id: title_of(drafts[id].get("name", "")) for id in sorted(unsaved)}
        for node, id in self.root.part("editions").repeat(titles):
            edition, is_own = editions.get(id), id not in EDITIONS.built_in()
            node.data(id=id).aria(label=titles[id]).part("title").text(titles[id])
            node.part("about").text(_about(id, edition, drafts.get(id)))
            play = _("Play with the saved values") if id in drafts else _("Play with it")
            node.part("play").show(bool(edition)).part("label").text(play)
            node.part("copy").show(bool(edition))
            node.part("export").show(bool(edition))
            node.part("edit").attr(href=f"#edition/{id}").show(is_own)
            node.part("delete").show(is_own)
            for line, warning in node.part("notes").repeat(edition.warnings() if edition else ()):
                line.text(places.explain(warning))


def _about(id: str, edition: Edition | None, draft: Fields | None) -> str:
    if id == HOUSE:
        return _("Our own values, not the publisher’s")
    if id in EDITIONS.built_in():
        return _("Comes with this site")
    if draft:
        return _("Has changes that are not saved yet") if edition else _("A draft, not saved yet")
    return _("Saved on this device")
