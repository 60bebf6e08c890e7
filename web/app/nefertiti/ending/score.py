"""A score added up kind by kind, during the game and at its end."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.nefertiti import DEBEN_A_POINT, POINTS_A_SEAL, PlayerView
from web.app.nefertiti.board import symbols
from web.app.nefertiti.text import terms
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.shell.i18n import _
from web.app.table.ending import results


class Item(NamedTuple):
    piece: str
    title: str
    points: int
    how: str = ""


def items(player: PlayerView) -> list[Item]:
    """The same lines for every player."""
    score = player.score
    kinds = {kind: Item(kind, terms.name(kind), 0) for kind in rules.KINDS}
    for held in score.holdings:
        how = f"{held.gifts} × {held.each}"
        kinds[held.kind] = kinds[held.kind]._replace(points=held.points, how=how)
    seals = f"{player.seals} × {POINTS_A_SEAL}" if player.seals else ""
    return [
        *kinds.values(),
        Item("scribe", _("Scribes and viziers"), score.played),
        Item("gold", _("Deben"), score.for_deben, f"{player.deben} ÷ {DEBEN_A_POINT}"),
        Item("seal", _("Seals"), score.for_seals, seals),
    ]


def final_score(match: NefertitiMatch) -> results.Score:
    from web.app.nefertiti.ending import story  # Not before a game has ended

    view = match.view()
    lines = [_line(row) for row in zip(*map(items, view.players), strict=True)]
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


def _line(row: Sequence[Item]) -> results.Line:
    points, remarks = [item.points for item in row], [item.how for item in row]
    return results.Line(row[0].title, points, remarks, symbols.of(row[0].piece))
