"""Draws the players' tiles, with their lanterns on the track."""

from game_core.stella import Lantern, Phase
from web.app.browser.dom.node import Node
from web.app.stella.round.round import Round, Stage
from web.app.stella.text import tiles
from web.app.table.seats.faces import face_at

# More players than so many get smaller tiles.
ROOM_FOR_TILES = 4


def draw(root: Node, round: Round) -> None:
    view, waiting, is_marking = round.view, round.waiting, round.is_marking
    names, levels, upcoming = round.match.names, round.match.levels, round.upcoming
    active = round.owner if is_marking else view.scout
    root.part("board").data(crowded=len(names) > ROOM_FOR_TILES)
    is_announced = round.way.pauses and not is_marking and round.stage is not Stage.LOOK
    rows = root.part("lanterns").data(trackless=not is_announced)
    rows.data(means=round.stage.value)
    for row, (seat, lantern) in rows.repeat(enumerate(view.lanterns)):
        now = upcoming.lanterns[seat]
        total = now.total + (0 if upcoming.phase is Phase.SCORED else now.stars)
        row.draw(_draw_tile, names[seat], tiles.state(round, seat), total, lantern)
        row.data(seat=seat, active=seat == active, computer=bool(levels[seat]))
        row.data(face=face_at(round.match, seat))
        row.data(absent=not now.present, done=is_marking and now.present and seat not in waiting)


def _draw_tile(row: Node, name: str, state: str, total: int, lantern: Lantern) -> None:
    row.data(dark=lantern.dark, fallen=lantern.fallen, unlit=not lantern.number)
    row.part("lantern").style(marks=lantern.number or 0)
    row.part("name").text(name)
    row.part("state").text(state)
    row.part("total").text(total)
    row.part("count").text(lantern.number or "")
    row.part("facts").text(tiles.facts(name, state, total, lantern))
