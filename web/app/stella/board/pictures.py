"""Draws the 15 pictures, on the board and enlarged."""

from collections.abc import Iterator
from typing import NamedTuple

from game_core import stella
from game_core.stella import fresh_row
from web.app.browser.dom.node import Node
from web.app.stella.computers import remarks
from web.app.stella.material.material import Face, Material
from web.app.stella.round.round import Round, Stage
from web.app.stella.text import labels


class Card(NamedTuple):
    """All that shows on a picture. `markers` are the seats whose marks are known to all."""

    position: int
    face: Face
    marked: bool
    fresh: bool
    markers: tuple[int, ...]
    shown: stella.Shown | None
    latest: bool
    dimmed: bool
    pressed: bool | None
    offered: bool
    state: str  # What the symbols on it say


def cards(round: Round, material: Material) -> Iterator[Card]:
    view, stage, secrets = round.view, round.stage, round.secrets
    shown = {each.position: each for each in view.shown}
    is_revealing = stage in (Stage.REVEAL, Stage.SUSPENSE)
    latest = view.shown[-1].position if view.shown and is_revealing else None
    fresh = fresh_row(view.round) if round.is_opening else ()
    may_choose = stage is Stage.SLATE or round.chooser is not None
    for position, picture in enumerate(view.pictures):
        markers = tuple([seat for seat, each in enumerate(view.lanterns) if position in each.marks])
        result, is_marked = shown.get(position), position in secrets
        if position in fresh:
            state = labels.fresh()
        elif is_marked and stage is not Stage.SLATE:
            state = labels.own_mark()
        else:
            state = labels.fate(markers, result, round) if markers else ""
        is_passed_over = not markers
        is_done_with = is_revealing and bool(result) and position != latest
        yield Card(
            position=position,
            face=material.face(picture),
            marked=is_marked,
            fresh=position in fresh,
            markers=markers,
            shown=result,
            latest=position == latest,
            dimmed=is_passed_over if stage is Stage.SCORE else is_done_with,
            pressed=is_marked if stage is Stage.SLATE else None,
            offered=may_choose and not result,
            state=state,
        )


def draw(root: Node, round: Round, material: Material) -> None:
    laid, marking = list(cards(round, material)), round.stage is Stage.SLATE
    root.part("board").data(blank=not any(card.face.address for card in laid))
    # Marking is quick work, and a second tap there only takes the first back.
    grid = root.part("pictures").data(repeat=marking, dealing=any(card.fresh for card in laid))
    grid.data(means=f"{round.stage} {round.chooser}")
    # Where any tap enlarges, no loupe is needed. Between two slates they stay, to save painting.
    grid.data(bare=round.stage in (Stage.LOOK, Stage.SCORE))
    for node, card in grid.repeat(laid):
        node.draw(draw_face, card.position, card.face, card.marked)
        node.draw(_draw_result, card.markers, card.shown)
        node.draw(_draw_emphasis, card.fresh, card.latest, card.dimmed)
        node.draw(_draw_offer, card.pressed, card.offered)
        node.draw(_label, card.position, card.face, card.state)


def _draw_result(node: Node, markers: tuple[int, ...], shown: stella.Shown | None) -> None:
    node.data(result=shown and shown.result.value)
    node.part("stars").data(stars=shown.stars if shown and shown.stars else None)
    for token, seat in node.part("markers").repeat(markers):
        token.data(seat=seat)


def _draw_emphasis(node: Node, fresh: bool, latest: bool, dimmed: bool) -> None:
    node.data(fresh=fresh, latest=latest, dimmed=dimmed)


def _draw_offer(node: Node, pressed: bool | None, offered: bool) -> None:
    node.part("face").aria(pressed=pressed).data(focus=offered)


def _label(node: Node, position: int, face: Face, state: str) -> None:
    node.part("face").aria(label=labels.picture(position, state, face.description))
    node.part("loupe").aria(label=labels.loupe(position))


def draw_zoom(root: Node, round: Round, material: Material) -> None:
    """A closed strip is empty, so that it keeps no mark."""
    laid = cards(round, material) if root.part("zoom").is_open else ()
    said = round.reasons if root.part("zoom").is_open else []
    root.part("zoom-word").text(material.word(round.view.word))
    for slide, card in root.part("strip").repeat(laid):
        draw_face(slide, card.position, card.face, card.marked)
        slide.part("sharp").attr(src=card.face.sharp)
        slide.part("place").text(labels.place(card.position))
        slide.part("description").text(card.face.description)
        slide.part("state").text(card.state)
        remarks.draw_for_picture(slide, round, said, card.position)
        button = slide.part("choose").show(round.stage is Stage.SLATE)
        button.text(labels.mark_button(is_marked=card.marked))


def draw_face(node: Node, position: int, face: Face, marked: bool) -> None:
    node.data(position=position, marked=marked, blank=not face.address)
    node.part("image").attr(src=face.address)
    node.part("number").text(position + 1)
