"""The final score: its lines, and how it grew from closing to closing."""

from collections.abc import Sequence
from functools import partial

from game_core import nefertiti as rules
from web.app.nefertiti.board import symbols
from web.app.nefertiti.text import score_items
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.shell.i18n import _
from web.app.table.ending import results


def final_score(match: NefertitiMatch) -> results.Score:
    from web.app.nefertiti.ending import story  # Not before a game has ended

    view = match.view()
    lines = [_line(row) for row in zip(*map(score_items.of, view.players), strict=True)]
    closings = [
        number
        for number, (_move, events) in enumerate(match.history(), 1)
        if any(isinstance(event, rules.Switched) for event in events)
    ]
    growth = [match.standing(number).scores for number in (0, *closings)]
    moments = [_("Opening"), *[""] * (len(closings) - 1), _("End")]
    is_tied = growth[-1].count(max(growth[-1])) > len(view.winners)
    remark = _("Level on points, so more deben decide.") if is_tied else ""
    return results.Score(lines, growth, moments, partial(story.tell, match), remark)


def _line(row: Sequence[score_items.Item]) -> results.Row:
    points, remarks = [item.points for item in row], [item.how for item in row]
    return results.Row(row[0].title, points, remarks, symbols.of(row[0].piece))
