"""The list of editions, and all that is done to one as a whole."""

import json
from typing import NamedTuple

from game_core import Refusal
from game_core.nefertiti import Edition
from game_core.nefertiti.edition_file import MAX_BYTES, EditionProblem
from web.app.browser import files, page
from web.app.browser.node import Node
from web.app.nefertiti.editions import choice, drafts, form, library, places
from web.app.nefertiti.editions.library import Damaged, Entry
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Screen


class Row(NamedTuple):
    """An edition that is saved, one that is being typed, or both."""

    id: str
    saved: Entry | Damaged | None
    draft: form.Fields | None

    @property
    def edition(self) -> Edition | None:
        return self.saved.edition if isinstance(self.saved, Entry) else None

    @property
    def name(self) -> str:
        return self.edition.name if self.edition else self.draft["name"] if self.draft else ""

    @property
    def is_built_in(self) -> bool:
        return isinstance(self.saved, Entry) and self.saved.is_built_in


class Overview(Screen):
    # The name of the file last imported, and whether it was new or why it was refused
    imported: tuple[str, bool | Refusal] | None = None
    doomed: str | None = None

    async def enter(self, argument: str) -> None:
        # A file may have been picked before Python was up.
        await self.on_import(self.root.part("picker"))

    def on_new(self, button: Node) -> None:
        self._copy(library.HOUSE, _("Our box"))

    def on_copy(self, button: Node) -> None:
        self._copy(button["id"], _("Copy of {name}", name=self._titles()[button["id"]]))

    def on_play(self, button: Node) -> None:
        choice.choose(button["id"])
        page.go("nefertiti")

    def on_offer(self, button: Node) -> None:
        match self.rows[button["id"]].saved:
            case Entry(edition=edition):
                library.offer(edition)
            case Damaged(stored=stored):
                files.offer("nefertiti-damaged.json", "text/plain", json.dumps(stored).encode())

    def on_ask_delete(self, button: Node) -> None:
        self.doomed = button["id"]
        self.root.part("doomed").text(self._titles()[self.doomed])
        self.root.part("delete-edition").open()

    async def on_delete(self, button: Node) -> None:
        if self.doomed in self.rows:
            if self.rows[self.doomed].saved:
                await library.delete(self.visit.database, self.doomed)
            drafts.discard(self.doomed)
            self.imported = None
            await self._load()
            self.root.part("new").focus()

    async def on_import(self, picker: Node) -> None:
        for file in files.chosen(picker):
            try:
                if file.size > MAX_BYTES:
                    raise Refusal(EditionProblem.TOO_LARGE, most=MAX_BYTES // 1000)
                content = await file.read(MAX_BYTES)
                self.imported = file.name, await library.import_file(self.visit.database, content)
            except Refusal as refusal:
                self.imported = file.name, refusal
        await self._load()

    def draw(self) -> None:
        titles = self._titles()
        for node, row in self.root.part("editions").repeat(self.rows.values()):
            node.data(id=row.id).aria(label=titles[row.id])
            node.part("title").text(titles[row.id])
            node.part("about").text(_about(row))
            node.part("play").show(bool(row.edition))
            node.part("copy").show(bool(row.edition))
            node.part("offer").show(bool(row.saved))
            can_edit = not row.is_built_in and bool(row.edition or row.draft)
            node.part("edit").attr(href=f"#edition/{row.id}").show(can_edit)
            node.part("ask-delete").show(not row.is_built_in)
            for line, note in node.part("notes").repeat(_notes(row)):
                line.text(note)
        self._draw_import()

    async def _load(self) -> None:
        saved = {e.id: e for e in [*library.built_in(), *await library.own(self.visit.database)]}
        typed = drafts.kept()
        self.rows = {id: Row(id, saved.get(id), typed.get(id)) for id in [*saved, *typed]}

    def _titles(self) -> dict[str, str]:
        """Those that can be played come first, to be numbered as they are at set-up."""
        rows = sorted(self.rows.values(), key=lambda row: not row.edition)
        return library.titles((row.id, row.name) for row in rows)

    def _copy(self, original: str, name: str) -> None:
        edition = self.rows[original].edition
        assert edition
        name = library.unused(name[: library.LONGEST_NAME], self._titles().values())
        drafts.keep(id := library.new_id(), form.fields_of(edition) | {"name": name})
        page.go(f"edition/{id}")

    def _draw_import(self) -> None:
        outcome = self.root.part("outcome").show(bool(self.imported))
        if not self.imported:
            return
        name, result = self.imported
        key = None
        if isinstance(result, Refusal):
            key = places.key_of(result)
            verdict = _("“{name}” was not imported, and nothing has changed.", name=name)
        elif result:
            verdict = _("“{name}” is now among your editions.", name=name)
        else:
            verdict = _("The edition in “{name}” is already here.", name=name)
        outcome.data(fault=isinstance(result, Refusal)).part("verdict").text(verdict)
        outcome.part("cause").text(places.explain(result) if isinstance(result, Refusal) else "")
        # Entries count from 0 in a key, and from 1 in the sentence.
        outcome.part("in-file").show(bool(key)).part("key").text((key or "").partition("[")[0])


def _about(row: Row) -> str:
    if row.id == library.HOUSE:
        return _("Our own values, not the publisher’s")
    if row.is_built_in:
        return _("Comes with this site")
    if isinstance(row.saved, Damaged):
        return _("Cannot be opened")
    if row.draft:
        return _("Has changes that are not saved yet") if row.saved else _("A draft, not saved yet")
    return _("Saved on this device")


def _notes(row: Row) -> list[str]:
    if isinstance(row.saved, Damaged):
        return [explain(row.saved.cause)]
    return [places.explain(warning) for warning in row.edition.warnings()] if row.edition else []
