"""Draws the players' tiles, with their lanterns on the track."""

from web.app.browser.node import Node
from web.app.i18n import _, ngettext
from web.app.stella.sitting import Sitting, Stage


def draw(root: Node, sitting: Sitting) -> None:
    view, stage, names, levels = (
        sitting.view,
        sitting.stage,
        sitting.match.names,
        sitting.match.levels,
    )
    waiting = sitting.waiting
    active = (
        waiting if stage is Stage.PASS else [sitting.owner if stage is Stage.SLATE else view.scout]
    )
    for row, (seat, lantern) in root.part("lanterns").repeat(enumerate(view.lanterns)):
        total = lantern.total + (0 if stage is Stage.SCORE else lantern.stars)
        if stage is Stage.LOOK:
            state = _("first scout") if seat == view.first else ""
        elif lantern.marks_left is None:
            state = _("waiting") if seat in waiting else _("done")
            state = _("marking") if stage is Stage.SLATE and seat in active else state
        elif stage is Stage.SCORE:
            state = (
                f"+{lantern.stars} −{lantern.penalty}" if lantern.penalty else f"+{lantern.stars}"
            )
        elif lantern.fallen:
            state = _("fallen")
        else:
            state = ngettext("{n} mark left", "{n} marks left", lantern.marks_left)
        row.data(seat=seat, active=seat in active, computer=bool(levels[seat]))
        row.data(dark=lantern.dark, fallen=lantern.fallen).style(marks=lantern.number or 0)
        row.part("name").text(names[seat])
        row.part("state").text(state)
        row.part("total").text(total)
        row.part("count").text(lantern.number or "")
        facts = (
            names[seat],
            state,
            ngettext("{n} star", "{n} stars", total),
            lantern.number
            and ngettext("{n} picture marked", "{n} pictures marked", lantern.number),
            lantern.dark and _("in the dark"),
        )
        row.part("facts").text(", ".join(str(fact) for fact in facts if fact))
        row.part("tile").data(focus=stage is Stage.PASS and seat in waiting)
