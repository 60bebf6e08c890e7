"""Draws the characters' reasons: under an enlarged picture, and on a player's sheet."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game_core import stella
from game_core.game import CHARACTERS
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.stella.material import Material
from web.app.stella.round.round import Round

if TYPE_CHECKING:
    from web.app.stella.computers.moves import Remark


def on_show(round: Round) -> list["Remark"]:
    """None before the round's score, as they would give marks away."""
    match = round.match
    if round.view.phase is not stella.Phase.SCORED or not round.has_reasons:
        return []
    from web.app.stella.computers import moves  # With the computer players, only if one has played

    return list(moves.remarks(match, round.view))


def draw_for_picture(slide: Node, remarks: Sequence["Remark"], position: int) -> None:
    own = [remark for remark in remarks if remark.position == position]
    slide.data(remarked=bool(own)).style(remarks=len(own))
    for row, remark in slide.part("remarks").show(bool(own)).repeat(own):
        row.data(seat=remark.seat, face=remark.character).part("speaker").text(remark.speaker)
        row.part("words").text(remark.words)


def draw_for_seat(sheet: Node, round: Round, material: Material, seat: int) -> None:
    """Who plays the seat and how they see, and what they made of this round."""
    character = round.match.cast[seat]
    for each in CHARACTERS:
        sheet.part(f"way-{each}").show(each == character)
    own = [remark for remark in on_show(round) if remark.seat == seat]
    for row, remark in sheet.part("marks").show(bool(own)).repeat(own):
        address = material.face(round.view.pictures[remark.position]).address
        row.part("image").attr(src=address, alt=_("Picture {number}", number=remark.position + 1))
        row.part("words").text(remark.words)
