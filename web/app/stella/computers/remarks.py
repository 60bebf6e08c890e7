"""Draws the characters' remarks: in the spotlight, under an enlarged picture, and on a sheet."""

from collections import defaultdict
from collections.abc import Sequence

from game_core import CHARACTERS
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.stella.computers import lines, wording
from web.app.stella.computers.talk import Remark
from web.app.stella.material.material import Material
from web.app.stella.round.round import Round


def draw(list_: Node, remarks: Sequence[Remark], names: Sequence[str]) -> int:
    """Those who say the same share a row. Gives the number of rows."""
    alike: dict[object, list[Remark]] = defaultdict(list)
    for remark in remarks:
        alike[remark.says, remark.lead].append(remark)
    last_seat = None
    for row, group in list_.show(bool(remarks)).repeat(alike.values()):
        first = group[0]
        row.data(seat=first.seat, face=first.character, greeting=first.position is None)
        row.data(goes_on=first.seat == last_seat)
        last_seat = first.seat
        row.part("speaker").text(wording.speakers(group, names))
        _draw_words(row, first)
    return len(alike)


def draw_for_picture(slide: Node, round: Round, reasons: Sequence[Remark], position: int) -> None:
    own = [remark for remark in reasons if remark.position == position]
    rows = draw(slide.part("remarks"), own, round.match.names)
    slide.data(remarked=bool(rows)).style(remarks=rows)


def draw_for_seat(sheet: Node, round: Round, material: Material, seat: int) -> None:
    """Who plays the seat and how they see, and what they made of this round."""
    character = round.match.cast[seat]
    for each in CHARACTERS:
        sheet.part(f"way-{each}").show(each == character)
    own = [remark for remark in round.reasons if remark.seat == seat]
    for row, remark in sheet.part("marks").show(bool(own)).repeat(own):
        assert remark.position is not None
        address = material.face(round.view.pictures[remark.position]).address
        row.part("image").attr(src=address, alt=_("Picture {number}", number=remark.position + 1))
        _draw_words(row, remark)


def _draw_words(row: Node, remark: Remark) -> None:
    row.part("aside").text(wording.aside(remark))
    row.part("words").text(lines.translated(remark.says))
