"""The form for one of the table's own editions."""

from game_core import Refusal
from game_core.errors import phrase
from game_core.nefertiti import CHARACTERS, KINDS, MARKETS, Edition
from game_core.nefertiti.pieces import SIDES
from game_core.nefertiti.stalls import DIRECTIONS, Stall
from web.app.browser import page
from web.app.browser.node import Node
from web.app.nefertiti import stall as picture
from web.app.nefertiti import symbols, terms
from web.app.nefertiti.editions import drafts, form, library, places
from web.app.shell.i18n import _, ngettext
from web.app.shell.screen import Screen

STRENGTHS = {"scribe": phrase("Bonus per gift"), "vizier": phrase("Points per kind")}


class Editor(Screen):
    async def enter(self, argument: str) -> None:
        self.id = argument
        draft = drafts.kept().get(self.id)
        self.saved: form.Fields | None = None
        try:
            self.saved = form.fields_of(await library.load_own(self.visit.database, self.id))
        except Refusal:
            if not draft:
                raise
        # While a stall's rows are faulty, its picture stays as it last was.
        self.pictured: dict[str, Stall] = {}
        self.controls: dict[str, Node] = {}
        self.filled: Node | None = None
        self.is_left = False
        self._take(draft or self.saved or {})

    def leave(self) -> None:
        super().leave()
        self.is_left = True

    def on_type(self, control: Node) -> None:
        text = form.TICKED * control.element.checked if control.has("tick") else control.value
        self._take(self.fields | {control["field"]: text})
        if self.fields == self.saved:
            drafts.discard(self.id)
        else:
            drafts.keep(self.id, self.fields)

    async def on_save(self, button: Node) -> None:
        if edition := self._faultless():
            await library.save(self.visit.database, self.id, edition)
            drafts.discard(self.id)
            page.go("editions", replace=True)
            page.toast(_("The edition is saved."))

    def on_offer(self, button: Node) -> None:
        if edition := self._faultless():
            library.offer(edition)

    def on_discard(self, button: Node) -> None:
        drafts.discard(self.id)
        page.go("editions", replace=True)

    def draw(self) -> None:
        # The next edition must not open with this one's values.
        self.root.part("form").show(not self.is_left)
        if self.is_left:
            return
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
        else:
            state = _("Kept as a draft until you save") if is_changed else _("Everything is saved")
        self.root.part("state").data(fault=bool(faults)).text(state)
        self.root.part("ask-discard").show(is_changed)
