"""Follows the link, and turns taps into changes of the slate."""

import js

from web.app.browser.dom import keys
from web.app.stella.phones import links
from web.phone import dom
from web.phone.board import Board
from web.phone.dom import part
from web.phone.slate import Slate, resume, slate_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as Element
    from typing import Any as Event


class Phone:
    """A tap on `data-do="finish"` calls `on_finish(element)`; then the slate is saved and drawn."""

    clues: list[links.Clue]
    slate: Slate
    board: Board
    # What is shown once there is a name: "slate", "code" or "sign"
    view = "slate"
    typed = ""

    def start(self) -> None:
        for event, listener in keys.LISTENERS.items():
            js.addEventListener(event, listener)
        js.addEventListener("click", self._on_click)
        js.addEventListener("input", self._on_input)
        js.addEventListener("error", self._on_error, True)
        js.addEventListener("hashchange", self._follow_link)
        # Each scan may open a tab of its own, and none must show stale marks.
        js.addEventListener("storage", self._follow_link)
        self._follow_link()
        js.document.documentElement.dataset.state = "ready"
        js.document.dispatchEvent(js.Event.new("appready"))

    def _follow_link(self, event: "Event" = None) -> None:
        try:
            self.clues = links.read(js.location.hash[1:])
        except links.BadLink as error:
            dom.render(js.document.documentElement.lang)
            dom.show_view(error.args[0])
            return
        self._open(resume(self.clues, dom.recall()))
        self._draw()

    def _open(self, slate: Slate) -> None:
        """A finished slate opens on its code, which shows no marks to whoever holds the phone."""
        self.slate, self.board = slate, Board(slate.clue)
        self.view = "code" if slate.finished else "slate"

    def _draw(self) -> None:
        self.board.draw(self.slate, self.view, self.typed)

    def _save_and_draw(self) -> None:
        dom.remember(self.slate.remembered(dom.recall()))
        self._draw()

    def _on_error(self, event: "Event") -> None:
        """A picture that does not arrive shows its number."""
        if getattr(event.target, "tagName", "") == "IMG":
            event.target.removeAttribute("src")

    def _on_click(self, event: "Event") -> None:
        if event.target.closest("[data-close]"):
            part("zoom").close()
        elif control := event.target.closest("[data-do]"):
            getattr(self, "on_" + control.getAttribute("data-do"))(control)
            self._save_and_draw()

    def _on_input(self, event: "Event") -> None:
        self._type(event.target.value)
        self._save_and_draw()

    def _type(self, text: str) -> None:
        """After a sign that opens nothing, the next digit starts a new one."""
        digits = "".join(each for each in text if each in "0123456789")
        self.typed = (digits[links.SIGN :] or digits)[: links.SIGN]
        for clue in self.clues:
            if clue.sign == self.typed:
                self._open(slate_for(clue, dom.recall()))
                break

    def on_digit(self, key: "Element") -> None:
        self._type(self.typed + key.dataset.digit)

    def on_erase(self, key: "Element") -> None:
        self.typed = self.typed[:-1]

    def on_show(self, button: "Element") -> None:
        self.view, self.typed = button.dataset.show, ""

    def on_back(self, button: "Element") -> None:
        """The phone may have changed hands while it asked for the sign."""
        self._open(slate_for(self.slate.clue, dom.recall()))

    def on_pick(self, button: "Element") -> None:
        self._open(Slate(self.slate.clue, dom.nearest(button, "seat"), dom.recall()))

    def on_rename(self, button: "Element") -> None:
        self.slate = Slate(self.slate.clue, None, None)

    def on_picture(self, card: "Element") -> None:
        if self.slate.finished:
            self.on_zoom(card)
        else:
            self.on_choose(card)

    def on_choose(self, card: "Element") -> None:
        if not self.slate.toggle(dom.nearest(card, "position")):
            self._object("too-many")

    def on_finish(self, button: "Element") -> None:
        if not self.slate.is_whole():
            self._object("too-few")
            return
        self.slate.finished, self.view = True, "code"
        self._draw()
        part("code").focus()

    def _object(self, problem: str) -> None:
        exactly = self.slate.clue.exactly
        dom.toast(self.board.texts["exactly" if exactly else problem].format(count=exactly))

    def on_reopen(self, button: "Element") -> None:
        self.slate.finished, self.slate.reopened = False, True
        part("word").focus()

    def on_zoom(self, card: "Element") -> None:
        part("zoom").showModal()
        strip = part("strip")
        strip.scrollLeft = dom.nearest(card, "position") * strip.clientWidth

    def on_turn(self, button: "Element") -> None:
        strip = part("strip")
        shown = round(strip.scrollLeft / strip.clientWidth)
        strip.scrollLeft = (shown + dom.nearest(button, "by")) * strip.clientWidth
