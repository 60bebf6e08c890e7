"""The form for one of the table's own editions."""

from game_core import Refusal, phrase
from game_core.nefertiti import CHARACTERS, DIRECTIONS, KINDS, MARKETS, SIDES, Edition, Stall
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.browser.storage.database import StorageProblem
from web.app.nefertiti.board import stall as picture
from web.app.nefertiti.board import symbols
from web.app.nefertiti.editions import form, places
from web.app.nefertiti.editions.kind import EDITIONS, HOUSE, LONGEST_NAME
from web.app.nefertiti.text import terms
from web.app.shell.i18n import _, ngettext
from web.app.shell.screen import Screen
from web.app.storage import collection
from web.app.storage.kind import EntryProblem

STRENGTHS = {"scribe": phrase("Bonus per gift"), "vizier": phrase("Points per kind")}


class Editor(Screen):
    """At `#edition/ID` an edition is edited. `…/ORIGINAL` makes a new one from another."""

    async def enter(self, argument: str) -> None:
        self.id, _slash, original = argument.partition("/")
        self.editions = collection.of(self.visit, EDITIONS)
        draft = self.editions.drafts.all().get(self.id)
        self.saved: form.Fields | None = None
        try:
            if self.id in EDITIONS.built_in():
                raise Refusal(EntryProblem.MISSING)
            self.saved = form.fields_of(await self.editions.load(self.id))
        except Refusal as refusal:
            if not (draft or original) or refusal.reason is StorageProblem.FAILED:
                raise
        self.untouched = self.saved or (await self._copy_of(original) if original else {})
        # While a stall's rows are faulty, its picture stays as it last was.
        self.pictured: dict[str, Stall] = {}
        self.controls: dict[str, Node] = {}
        self.filled: Node | None = None
        self._take(form.restored(draft) if draft else self.untouched)

    def on_type(self, control: Node) -> None:
        text = form.TICKED * control.element.checked if control.has("tick") else control.value
        self._take(self.fields | {control["field"]: text})
        is_typed = self.fields != self.untouched
        self.editions.drafts.keep(self.id, self.fields if is_typed else None)

    async def on_save(self, button: Node) -> None:
        if edition := self._faultless():
            await self.editions.save_or_copy(self.id, edition)
            if not self.editions.overtaken.get(self.id):
                page.toast(_("The edition is saved."))
            self.on_discard(button)

    async def on_export(self, button: Node) -> None:
        if edition := self._faultless():
            file = await self.editions.export(self.id, edition)
            files.offer(file.name, EDITIONS.media_type, file.content)

    def on_discard(self, button: Node) -> None:
        self.editions.drafts.keep(self.id, None)
        page.go("editions", replace=True)

    async def _copy_of(self, id: str) -> form.Fields:
        edition = await self.editions.load(id)
        name = _("Our box") if id == HOUSE else _("Copy of {name}", name=EDITIONS.title(edition))
        return form.fields_of(edition) | {"name": name[:LONGEST_NAME]}

    def draw(self) -> None:
        self.root.part("form").show(True)
        self._bind(self.root.part("name"), "name")
        self._draw_points()
        self._draw_characters()
        for panel, market in self.root.part("markets").repeat(MARKETS):
            panel.part("market").text(terms.name(market))
            symbols.show(panel.part("landscape"), market)
            for node, side in panel.part("stalls").repeat(SIDES):
                self._draw_stall(node, market, side)
        self._draw_state()
        self.filled = self.root

    def _take(self, fields: form.Fields) -> None:
        self.fields, self.checked = fields, form.check(fields)

    def _faultless(self) -> Edition | None:
        """The edition; or none, and the first fault is brought into view."""
        for field in self.checked.faults:
            self.controls[field].focus()
            return None
        return self.checked.edition

    def _draw_points(self) -> None:
        for row, kind in self.root.part("gifts").repeat(KINDS):
            self._draw_piece(row, kind)
            place = f"points.{kind}"
            for control, holders in row.part("rates").repeat(form.HOLDERS):
                field = f"{place}[{holders}]"
                self._bind(control, field, place).aria(label=places.describe(field))
            self._draw_notes(row.part("notes"), place)

    def _draw_characters(self) -> None:
        typed = self.root.part("typed").repeat(form.WITH_STRENGTH)
        counted = self.root.part("counted").repeat(
            name for name in CHARACTERS if name not in form.WITH_STRENGTH
        )
        for row, name in typed:
            row.part("strength").text(_(STRENGTHS[name]))
        for row, name in typed + counted:
            self._draw_piece(row, name)
            place = f"characters.{name}"
            self._bind(row.part("cards"), place, place)
            self._draw_notes(row.part("notes"), place)

    def _draw_piece(self, row: Node, piece: str) -> None:
        symbols.show(row.part("picture"), piece)
        row.part("piece").text(terms.name(piece))

    def _draw_stall(self, node: Node, market: str, side: str) -> None:
        place = f"markets.{market}.{side}"
        rows, closes = f"{place}.rows", f"{place}.closes"
        node.aria(label=places.describe(place))
        node.part("side").text(_("Left stall") if side == "left" else _("Right stall"))
        lines = self.fields[rows].count("\n") + 1
        self._bind(node.part("rows"), rows, rows).attr(rows=min(max(lines, 3), 8))
        self._draw_notes(node.part("row-notes"), rows)

        rule = self.fields[f"{closes}.rule"]
        self._bind(node.part("kind"), f"{closes}.rule", closes)
        for number in form.NUMBERS:
            label = node.part(number).show(number in form.numbers_of(rule))
            self._bind(label.part("number"), f"{closes}.{number}", closes)
        node.part("directions").show(rule == "line")
        for direction in DIRECTIONS:
            self._bind(node.part(direction), f"{closes}.{direction}")
        self._draw_notes(node.part("rule-notes"), closes)

        stall, is_stale = self.checked.edition.stalls[market][side], self.checked.is_faulty(rows)
        if not is_stale:
            self.pictured[place] = stall
        frame = node.part("frame").data(stale=is_stale, ruleless=self.checked.is_faulty(closes))
        frame.data(blank=place not in self.pictured)
        if place in self.pictured:
            picture.draw(frame, self.pictured[place]._replace(closes=stall.closes))

    def _bind(self, control: Node, field: str, notes: str | None = None) -> Node:
        """A control is filled once. After that it belongs to whoever types."""
        self.controls[field] = control.data(field=field)
        if self.filled is not self.root:
            if control.has("tick"):
                control.element.checked = bool(self.fields[field])
            else:
                control.value = self.fields[field]
        described = notes and f"notes-{notes}"
        return control.aria(invalid=field in self.checked.faults or None, describedby=described)

    def _draw_notes(self, notes: Node, place: str) -> None:
        """The faults and warnings at `place`, right below its fields."""
        said = self.checked.faults | self.checked.warnings
        here = [field for field in said if field.startswith(place)]
        for line, field in notes.attr(id=f"notes-{place}").repeat(here):
            line.data(fault=field in self.checked.faults).text(places.explain(said[field]))

    def _draw_state(self) -> None:
        is_changed = self.fields != self.saved
        if faults := len(self.checked.faults):
            state = ngettext("{n} field needs mending", "{n} fields need mending", faults)
        elif is_changed and not self.editions.drafts.are_stored:
            state = _("Not kept: storage is full or not allowed")
        else:
            state = _("Kept as a draft until you save") if is_changed else _("Everything is saved")
        self.root.part("state").data(fault=bool(faults)).text(state)
        self.root.part("ask-discard").show(is_changed)
