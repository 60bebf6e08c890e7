"""The final score, round by round."""

from collections.abc import Sequence

from game_core import stella
from web.app.shell.i18n import _
from web.app.stella.material import SPOKEN, Material
from web.app.stella.sentences import working
from web.app.table.finale import Line, Score


def final_score(rounds: Sequence[stella.View], material: Material) -> Score:
    seats = range(len(rounds[0].lanterns))
    lines = [
        Line(
            title(view, material),
            [lantern.points for lantern in view.lanterns],
            [remark(view, seat) for seat in seats],
        )
        for view in rounds
    ]
    growth = [[0] * len(seats), *([each.total for each in view.lanterns] for view in rounds)]
    return Score(lines, growth, ["", *(str(view.round + 1) for view in rounds)])


def title(view: stella.View, material: Material) -> str:
    if view.word == SPOKEN:
        return _("Round {round}", round=view.round + 1)
    return f"{view.round + 1}. {material.word(view.word)}"


def remark(view: stella.View, seat: int) -> str:
    lantern = view.lanterns[seat]
    sum = working(view, seat) if lantern.stars else ""
    fall = _("fell in the dark") if lantern.penalty else _("fell") if lantern.fallen else ""
    return ", ".join(filter(None, (sum, fall)))
