"""What a player's tile says."""

from game_core.stella import Lantern
from web.app.shell.i18n import _, ngettext
from web.app.stella.round.round import Round, Stage


def state(round: Round, seat: int) -> str:
    view, stage = round.view, round.stage
    lantern = view.lanterns[seat]
    if not lantern.present:
        return _("joins") if round.upcoming.lanterns[seat].present else _("sits out")
    if stage is Stage.LOOK:
        return _("first scout") if seat == view.first else ""
    if stage is Stage.SLATE and seat == round.owner:
        return _("marking")
    if round.is_marking:
        return _("waiting") if seat in round.waiting else _("done")
    if stage is Stage.SCORE:
        return round.way.gain(lantern)
    if lantern.fallen:
        return _("fallen")
    return ngettext("{n} mark left", "{n} marks left", lantern.marks_left or 0)


def gain(lantern: Lantern) -> str:
    return f"+{lantern.stars} −{lantern.penalty}" if lantern.penalty else f"+{lantern.stars}"


def facts(name: str, state: str, total: int, lantern: Lantern) -> str:
    """The whole tile, for a screen reader."""
    said = (
        name,
        state,
        ngettext("{n} star", "{n} stars", total),
        lantern.number and ngettext("{n} picture marked", "{n} pictures marked", lantern.number),
        lantern.dark and _("in the dark"),
    )
    return ", ".join(str(fact) for fact in said if fact)
