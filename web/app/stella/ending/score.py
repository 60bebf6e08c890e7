"""The final score, round by round."""

from collections.abc import Sequence
from functools import partial

from game_core import stella
from web.app.shell.i18n import _
from web.app.stella.material.material import SPOKEN, Material
from web.app.stella.text.sentences import working
from web.app.table.ending.results import Row, Score


def final_score(rounds: Sequence[stella.View], material: Material) -> Score:
    from web.app.stella.ending import story  # Not before a game has ended

    seats = range(len(rounds[0].lanterns))
    lines = [
        Row(
            title(view, material),
            [lantern.points for lantern in view.lanterns],
            [remark(view, seat) for seat in seats],
        )
        for view in rounds
    ]
    if any(added := [catching_up(rounds, seat) for seat in seats]):
        lines.append(Row(_("On joining"), added, [""] * len(seats)))
    growth = [[0] * len(seats), *([each.total for each in view.lanterns] for view in rounds)]
    moments = ["", *(str(view.round + 1) for view in rounds)]
    return Score(lines, growth, moments, partial(story.tell, rounds, material))


def catching_up(rounds: Sequence[stella.View], seat: int) -> int:
    """What joining has added to a seat's total, up to the last of these rounds."""
    scored = (view for view in rounds if view.phase is stella.Phase.SCORED)
    return rounds[-1].lanterns[seat].total - sum(view.lanterns[seat].points for view in scored)


def title(view: stella.View, material: Material) -> str:
    if view.word == SPOKEN:
        return _("Round {round}", round=view.round + 1)
    return f"{view.round + 1}. {material.word(view.word)}"


def remark(view: stella.View, seat: int) -> str:
    lantern = view.lanterns[seat]
    if not lantern.present:
        return _("sat out")
    stars = working(view, seat) if lantern.stars else ""
    fall = _("fell in the dark") if lantern.penalty else _("fell") if lantern.fallen else ""
    return ", ".join(filter(None, (stars, "" if lantern.young else fall)))
