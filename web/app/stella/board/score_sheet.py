"""Draws the sheet that opens from a player's tile: their score, and the symbols beside it."""

from game_core import stella
from web.app.browser.dom.node import Node
from web.app.stella.computers import remarks
from web.app.stella.ending import score
from web.app.stella.material.material import Material
from web.app.stella.round.round import Round
from web.app.table.seats.faces import face_at


def draw(sheet: Node, round: Round, material: Material, seat: int, objection: str) -> None:
    view = round.view
    lantern, rounds = view.lanterns[seat], [*round.scored()[: view.round], view]
    sheet.data(seat=seat, face=face_at(round.match, seat))
    sheet.part("name").text(round.match.names[seat])
    remarks.draw_for_seat(sheet, round, material, seat)
    sheet.part("objection").text(objection).show(bool(objection))
    for row, each in sheet.part("rounds").repeat(rounds):
        row.part("title").text(score.title(each, material))
        row.part("how").text(score.remark(each, seat))
        row.part("points").text(_points(each, seat))
    # Beside a round's score, the tile already counts what joining the next has added.
    following = [round.match.view()] if round.match.view().round > view.round else []
    added = score.catching_up(rounds + following, seat)
    sheet.part("joining").show(bool(added)).part("added").text(added)
    sheet.part("sum").text(added + sum(_points(each, seat) for each in rounds))
    sheet.part("about-dark").show(lantern.dark)
    sheet.part("about-fall").show(lantern.fallen)
    sheet.part("about-computer").show(bool(round.match.levels[seat]))


def _points(view: stella.View, seat: int) -> int:
    """A fall in the dark costs only when the round is scored."""
    lantern = view.lanterns[seat]
    return lantern.points if view.phase is stella.Phase.SCORED else lantern.stars
