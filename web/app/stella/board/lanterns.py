"""Draws the players' tiles, with their lanterns on the track."""

from game_core.stella import Lantern, Phase
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _, ngettext
from web.app.stella.round.round import Round, Stage

# More players than so many get smaller tiles.
ROOM_FOR_TILES = 4


def draw(root: Node, round: Round) -> None:
    view, stage, waiting = round.view, round.stage, round.waiting
    names, levels = round.match.names, round.match.levels
    is_marking = stage in (Stage.COVER, Stage.SLATE, Stage.READY)
    active = round.owner if is_marking else view.scout
    # Beside a round's score, the tiles already tell who comes and goes for the next.
    latest = round.match.view() if stage is Stage.SCORE else view
    root.part("board").data(crowded=len(names) > ROOM_FOR_TILES)
    tiles = root.part("lanterns").data(trackless=is_marking or stage is Stage.LOOK)
    for row, (seat, lantern) in tiles.repeat(enumerate(view.lanterns)):
        now = latest.lanterns[seat]
        if not lantern.present:
            state = _("joins") if now.present else _("sits out")
        elif stage is Stage.LOOK:
            state = _("first scout") if seat == view.first else ""
        elif not is_marking:
            state = _in_reveal(lantern, is_scored=stage is Stage.SCORE)
        elif stage is Stage.SLATE and seat == active:
            state = _("marking")
        else:
            state = _("waiting") if seat in waiting else _("done")
        total = now.total + (0 if latest.phase is Phase.SCORED else now.stars)
        row.draw(_draw_tile, names[seat], state, total, lantern)
        row.data(seat=seat, active=seat == active, computer=bool(levels[seat]))
        row.data(face=round.match.cast[seat])
        row.data(absent=not now.present, done=is_marking and now.present and seat not in waiting)


def _in_reveal(lantern: Lantern, *, is_scored: bool) -> str:
    if is_scored:
        return f"+{lantern.stars} −{lantern.penalty}" if lantern.penalty else f"+{lantern.stars}"
    if lantern.fallen:
        return _("fallen")
    return ngettext("{n} mark left", "{n} marks left", lantern.marks_left or 0)


def _draw_tile(row: Node, name: str, state: str, total: int, lantern: Lantern) -> None:
    row.data(dark=lantern.dark, fallen=lantern.fallen, unlit=not lantern.number)
    row.part("lantern").style(marks=lantern.number or 0)
    row.part("name").text(name)
    row.part("state").text(state)
    row.part("total").text(total)
    row.part("count").text(lantern.number or "")
    facts = (
        name,
        state,
        ngettext("{n} star", "{n} stars", total),
        lantern.number and ngettext("{n} picture marked", "{n} pictures marked", lantern.number),
        lantern.dark and _("in the dark"),
    )
    row.part("facts").text(", ".join(str(fact) for fact in facts if fact))
