"""The host marks all four rounds ahead, in the order in which the marks will be shown."""

from functools import partial

from game_core import Record, Refusal
from game_core.stella import ROUNDS, fresh_row
from web.app.browser.dom import announcer, focus, page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.shell.screen import Screen
from web.app.stella.board.pictures import draw_face
from web.app.stella.material import dealing
from web.app.stella.material.material import Face, Material
from web.app.stella.text import labels
from web.app.stella.two.friends.draft import Draft, DraftProblem
from web.app.storage.kind import EntryProblem


class MarkingAhead(Screen):
    async def enter(self, argument: str) -> None:
        if not (draft := Draft.kept()):
            raise Refusal(EntryProblem.MISSING)
        self.draft, self.material = draft, Material(Record("stella", (), draft.deal.setup))
        self.afterwards(self._tell_round)

    def on_picture(self, card: Node) -> None:
        self._change(self.draft.toggled(position := int(card["position"])))
        self._tell_place(position)

    on_choose = on_picture

    def on_raise(self, mark: Node) -> None:
        position = int(mark["position"])
        if position in self.draft.order:
            self._change(self.draft.raised(self.draft.order.index(position)))
            self._tell_place(position)
            focus.lead_to(
                self.root.part("order").clone(self.draft.order.index(position)).part("face")
            )

    def on_back(self, button: Node) -> None:
        self._turn_to(self.draft.round - 1)

    def on_next(self, button: Node) -> None:
        if len(self.draft.order) < self.draft.wanted:
            raise Refusal(DraftProblem.SHORT, count=self.draft.wanted)
        if self.draft.round + 1 < ROUNDS:
            self._turn_to(self.draft.round + 1)
        else:
            page.go("send")

    def on_zoom(self, card: Node) -> None:
        self.root.part("zoom").open()
        self._draw_zoom()
        self.root.part("strip").scroll_to_page(int(card["position"]))

    def on_turn(self, button: Node) -> None:
        self.root.part("strip").turn_page(int(button["by"]))

    def _change(self, draft: Draft) -> None:
        self.draft = draft
        draft.keep()

    def _turn_to(self, round: int) -> None:
        self._change(self.draft._replace(round=round))
        self.afterwards(partial(focus.let_go, self.root))
        self.afterwards(self._tell_round)

    def _tell_round(self) -> None:
        announcer.say(f"{self._heading}: {self._word}. {self._prompt}")

    def _tell_place(self, position: int) -> None:
        if place := self._place(position):
            announcer.say(place)

    # Drawing

    @property
    def _heading(self) -> str:
        return _("Round {round} of 4", round=self.draft.round + 1)

    @property
    def _word(self) -> str:
        return self.material.word(self.draft.deal.words[self.draft.round])

    @property
    def _prompt(self) -> str:
        if len(self.draft.order) == self.draft.wanted:
            return _("Your marks will be shown in this order.")
        return _("Mark {count} pictures, the surest first.", count=self.draft.wanted)

    @property
    def _faces(self) -> list[Face]:
        laid = dealing.laid(self.draft.deal.pictures, self.draft.round)
        return [self.material.face(picture) for picture in laid]

    def _place(self, position: int) -> str:
        if position not in (order := self.draft.order):
            return ""
        return _(
            "Mark {place} of {count}.", place=order.index(position) + 1, count=self.draft.wanted
        )

    def draw(self) -> None:
        root, draft, faces = self.root, self.draft, self._faces
        root.data(view="board").part("round").text(self._heading)
        longest = max(map(len, self._word.split()))
        root.part("word").text(self._word).style(letters=max(longest, len(self._word) * 0.8))
        root.part("prompt").text(self._prompt)
        root.part("hint").data(shown=len(draft.order) > 1)
        grid = root.part("pictures").data(repeat=True, means=draft.round)
        for node, (position, face) in grid.repeat(enumerate(faces)):
            self._draw_picture(node, position, face)
            node.data(fresh=position in fresh_row(draft.round) and not draft.order)
            label = labels.picture(position, self._place(position), face.description)
            node.part("face").aria(label=label, pressed=position in draft.order).data(focus=True)
            node.part("loupe").aria(label=labels.loupe(position))
        for node, place in root.part("order").repeat(range(draft.wanted)):
            self._draw_place(node, place, faces)
        self._draw_zoom()
        root.part("onward").text(_("Done") if draft.round + 1 == ROUNDS else _("Next round"))
        root.part("back").show(draft.round > 0)

    def _draw_picture(self, node: Node, position: int, face: Face) -> None:
        order = self.draft.order
        draw_face(node, position, face, position in order)
        node.part("face").data(place=order.index(position) + 1 if position in order else None)

    def _draw_place(self, node: Node, place: int, faces: list[Face]) -> None:
        node.part("place").text(place + 1)
        button = node.part("face").show(place < len(self.draft.order))
        if place < len(self.draft.order):
            position = self.draft.order[place]
            button.data(position=position).part("image").attr(src=faces[position].address)
            label = labels.picture(position, self._place(position), "")
            button.aria(label=_("{picture} Move it forward.", picture=label) if place else label)

    def _draw_zoom(self) -> None:
        self.root.part("zoom-word").text(self._word)
        faces = self._faces if self.root.part("zoom").is_open else []
        for slide, (position, face) in self.root.part("strip").repeat(enumerate(faces)):
            draw_face(slide, position, face, position in self.draft.order)
            slide.part("sharp").attr(src=face.sharp)
            slide.part("place").text(labels.place(position))
            slide.part("description").text(face.description)
            slide.part("state").text(self._place(position))
            slide.part("choose").text(labels.mark_button(is_marked=position in self.draft.order))
