"""What is said while a mark is being shown."""

from collections.abc import Sequence

from game_core import stella
from web.app.shell.i18n import _, all_of
from web.app.stella.round.round import Round
from web.app.stella.round.showing import Showing
from web.app.stella.text import sentences


def caption(showing: Showing, round: Round) -> tuple[str, str]:
    names = round.match.names
    if showing.shown and showing.told:
        return round.way.result(showing.shown, round.view, names)
    name = names[showing.scout]
    shows = _("{name} shows picture {number}.", name=name, number=showing.position + 1)
    return shows, sentences.stake(showing.before, showing.scout, names) or _(
        "Who else marked it …?"
    )


def result(shown: stella.Shown, after: stella.View, names: Sequence[str]) -> tuple[str, str]:
    name = names[shown.scout]
    if shown.result is stella.Result.SPARK:
        return _("A spark!"), sentences.earnings(shown, names)
    if shown.result is stella.Result.SUPER_SPARK:
        pair = all_of((name, names[shown.others[0]]))
        return _("A super-spark!"), _("Only {names} marked it.", names=pair)
    cost = sentences.penalty(after, names) if after.lanterns[shown.scout].dark else ""
    return _("{name} falls!", name=name), cost or _("Nobody else marked it.")


def reply(showing: Showing, seat: int) -> str:
    """What stands under this seat's lantern."""
    if seat == showing.scout:
        has_fallen = showing.told and showing.shown and not showing.shown.others
        return _("falls") if has_fallen else _("scout")
    answer = showing.answered.get(seat)
    if answer and showing.before.lanterns[seat].fallen:
        return _("me too, but fallen")
    return {None: "…", True: _("me too!"), False: _("not me")}[answer]


def button(showing: Showing) -> str:
    return _("Call it back") if showing.can_be_called_back else _("Go on")
