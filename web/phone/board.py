"""Draws a slate."""

import json

from web.app.stella.phones.links import ROUNDS, SIGN, Clue
from web.phone import dom
from web.phone.dom import part
from web.phone.slate import Slate


class Board:
    def __init__(self, clue: Clue) -> None:
        """Lay out what stays the same throughout the round."""
        dom.render(clue.language)
        self.texts: dict[str, str] = json.loads(part("texts").textContent)
        self._cards = dom.repeat(part("pictures"), len(clue.pictures))
        self._slides = dom.repeat(part("strip"), len(clue.pictures))
        self._descriptions: list[str] = []
        known = json.loads(part("cards").textContent)
        for position, tag in enumerate(clue.pictures):
            self._lay_picture(position, *known.get(tag, ("", "")))
        self._has_numbers = not all(self._descriptions)
        part("slate").toggleAttribute("data-blank", not any(self._descriptions))
        self._lay_clue(clue)
        people = [(seat, name) for seat, name in enumerate(clue.names) if name]
        for index, row in enumerate(dom.repeat(part("names"), len(people))):
            row.dataset.seat, part("name", row).textContent = people[index]

    def _lay_clue(self, clue: Clue) -> None:
        for name in ("round", "code-round"):
            part(name).textContent = self.texts["round"].format(round=clue.round)
        for name in ("word", "zoom-word", "code-word"):
            part(name).textContent = clue.word
        part("sign").textContent = clue.sign
        is_last = clue.round == ROUNDS
        part("next").hidden = part("code-next").hidden = is_last
        part("last").hidden = part("code-last").hidden = not is_last
        longest = max(len(word) for word in clue.word.split(" "))
        part("word").style.setProperty("--letters", max(longest, len(clue.word) * 0.8, 1))

    def _lay_picture(self, position: int, address: str, description: str) -> None:
        card, slide, number = self._cards[position], self._slides[position], position + 1
        self._descriptions.append(description)
        for picture in (card, slide):
            picture.dataset.position = position
            part("number", picture).textContent = number
            picture.toggleAttribute("data-blank", not address)
            if address:
                part("image", picture).src = address
        part("loupe", card).setAttribute("aria-label", self.texts["enlarge"].format(number=number))
        part("place", slide).textContent = self.texts["place"].format(number=number)
        part("description", slide).textContent = description

    def draw(self, slate: Slate, view: str, typed: str) -> None:
        if slate.seat is None:
            dom.show_view("names")
            return
        for name in ("owner", "code-owner"):
            part(name).dataset.seat = slate.seat
            part("owner-name", part(name)).textContent = slate.clue.names[slate.seat]
        if view == "code":
            part("code").textContent = slate.code()
            part("code-qr").src = dom.qr_code(slate.addressed_code())
        elif view == "sign":
            self._draw_sign(typed)
        else:
            self._draw_slate(slate)
        dom.show_view(view)

    def _draw_sign(self, typed: str) -> None:
        field, is_refused = part("typed"), len(typed) == SIGN
        field.value = typed
        field.setAttribute("aria-invalid", str(is_refused).lower())
        part("pad-refusal").textContent = self.texts["no-sign"] if is_refused else ""

    def _draw_slate(self, slate: Slate) -> None:
        part("marking").hidden = slate.finished
        part("finished").hidden = not slate.finished
        part("numbered").hidden = slate.reopened or not self._has_numbers
        part("again").hidden = not slate.reopened
        count = len(slate.marks)
        sentence = self.texts[("none", "one", "many")[min(count, 2)]]
        part("count").textContent = sentence.format(n=count)
        exactly = slate.clue.exactly
        part("task").textContent = self.texts["task-for-two" if exactly else "task"].format(
            count=exactly
        )
        # Marking is quick work, and a second tap there only takes the first back.
        part("pictures").toggleAttribute("data-repeat", not slate.finished)
        part("pictures").toggleAttribute("data-bare", slate.finished)
        for position in range(len(self._cards)):
            self._draw_picture(position, position in slate.marks, slate.finished)

    def _draw_picture(self, position: int, marked: bool, finished: bool) -> None:
        card, slide = self._cards[position], self._slides[position]
        for picture in (card, slide):
            picture.toggleAttribute("data-marked", marked)
        card.toggleAttribute("data-dimmed", finished and not marked)
        label = self.texts["picture"].format(number=position + 1) + ". "
        face = part("face", card)
        if finished:
            label += self.texts["yours"] + " " if marked else ""
            face.removeAttribute("aria-pressed")
        else:
            face.setAttribute("aria-pressed", str(marked).lower())
        face.setAttribute("aria-label", label + self._descriptions[position])
        button = part("choose", slide)
        button.hidden, button.textContent = finished, self.texts["unmark" if marked else "mark"]
