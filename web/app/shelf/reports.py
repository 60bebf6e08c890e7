"""What the shelf says after an import or a backup."""

from game_core import Refusal
from web.app.shelf.merging import Outcome
from web.app.shelf.transfer import Report
from web.app.shell.i18n import _, all_of, explain, ngettext


def imported(name: str, report: Report) -> str:
    news = [_games(outcome, n) for outcome in Outcome if (n := report.games[outcome])]
    if report.packs:
        news.append(ngettext("{n} pack added.", "{n} packs added.", report.packs))
    if report.editions:
        news.append(ngettext("{n} edition added.", "{n} editions added.", report.editions))
    if report.settings:
        news.append(_("Settings taken over."))
    return _(
        "“{name}”: {news}", name=name, news=" ".join(news) or _("There was nothing new in it.")
    )


def refused(name: str, cause: Refusal) -> str:
    return _("“{name}” was not imported. {cause}", name=name, cause=explain(cause))


def left_out(packs: list[str]) -> str:
    return _("Too large for the backup, so please export singly: {packs}", packs=all_of(packs))


def _games(outcome: Outcome, n: int) -> str:
    match outcome:
        case Outcome.ADDED:
            return ngettext("{n} game added.", "{n} games added.", n)
        case Outcome.CONTINUED:
            return ngettext("{n} game continued.", "{n} games continued.", n)
        case Outcome.COPIED:
            return ngettext(
                "{n} game differs from the one here and is kept as a copy.",
                "{n} games differ from those here and are kept as copies.",
                n,
            )
        case Outcome.RESTORED:
            return ngettext("{n} deleted game is back.", "{n} deleted games are back.", n)
        case Outcome.KNOWN:
            return ngettext("{n} game was already here.", "{n} games were already here.", n)
        case Outcome.DAMAGED:
            return ngettext(
                "{n} damaged game is kept as it is.", "{n} damaged games are kept as they are.", n
            )
