"""Draws the characters' reasons: under an enlarged picture, and on a player's sheet."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game_core import stella
from game_core.game import CHARACTERS
from web.app.browser.node import Node
from web.app.shell.i18n import _
from web.app.stella.material import Material
from web.app.stella.sitting import Sitting

if TYPE_CHECKING:
    from web.app.stella.company.reasons import Remark


def on_show(sitting: Sitting) -> list["Remark"]:
    """None before the round's score, as they would give marks away."""
    match = sitting.match
    if sitting.view.phase is not stella.Phase.SCORED or not has_signatures(sitting):
        return []
    from web.app.stella.company import reasons  # With the computer players, only if one has played

    return list(reasons.remarks(match, sitting.view))


def has_signatures(sitting: Sitting) -> bool:
    return any(isinstance(move, dict) and "by" in move for move in sitting.match.record.moves)


def draw_for_picture(slide: Node, remarks: Sequence["Remark"], position: int) -> None:
    own = [remark for remark in remarks if remark.position == position]
    slide.data(remarked=bool(own)).style(remarks=len(own))
    for row, remark in slide.part("remarks").show(bool(own)).repeat(own):
        row.data(seat=remark.seat, face=remark.character).part("speaker").text(remark.speaker)
        row.part("words").text(remark.words)


def draw_for_seat(sheet: Node, sitting: Sitting, material: Material, seat: int) -> None:
    """Who plays the seat and how they see, and what they made of this round."""
    character = sitting.match.cast[seat]
    for each in CHARACTERS:
        sheet.part(f"way-{each}").show(each == character)
    own = [remark for remark in on_show(sitting) if remark.seat == seat]
    for row, remark in sheet.part("marks").show(bool(own)).repeat(own):
        address = material.face(sitting.view.pictures[remark.position]).address
        row.part("image").attr(src=address, alt=_("Picture {number}", number=remark.position + 1))
        row.part("words").text(remark.words)
