"""What the shelf says about a game, and about an import."""

from typing import TYPE_CHECKING

from web.app.i18n import _, all_of, ngettext
from web.app.players import display_names
from web.app.shelf.entries import Summary

if TYPE_CHECKING:
    from web.app.shelf.transfer import Report


def title(game: Summary) -> str:
    name = game.game.title()
    return _("{game} (copy)", game=name) if "~" in game.id else name


def progress(game: Summary) -> str:
    if game.winners:
        names = display_names(game.names)
        return _("Won by {names}", names=all_of(names[seat] for seat in game.winners))
    if game.game == "stella":
        return _("Round {round} of 4", round=game.progress)
    return ngettext("{n} card left", "{n} cards left", game.progress)


def imported(report: "Report") -> str:
    games = {outcome.name: n for outcome, n in report.games.items()}.get
    sentences = [
        (n := games("ADDED", 0), ngettext("{n} game added.", "{n} games added.", n)),
        (n := games("CONTINUED", 0), ngettext("{n} game continued.", "{n} games continued.", n)),
        (
            n := games("COPIED", 0),
            ngettext(
                "{n} game differs from the one here and is kept as a copy.",
                "{n} games differ from those here and are kept as copies.",
                n,
            ),
        ),
        (
            n := games("RESTORED", 0),
            ngettext("{n} deleted game is back.", "{n} deleted games are back.", n),
        ),
        (
            n := games("DAMAGED", 0),
            ngettext(
                "{n} damaged game is kept as it is.", "{n} damaged games are kept as they are.", n
            ),
        ),
        (
            n := games("KNOWN", 0),
            ngettext("{n} game was already here.", "{n} games were already here.", n),
        ),
        (n := report.packs, ngettext("{n} pack added.", "{n} packs added.", n)),
        (n := report.editions, ngettext("{n} edition added.", "{n} editions added.", n)),
        (report.settings, _("Settings taken over.")),
    ]
    return " ".join(text for n, text in sentences if n) or _("There was nothing new in it.")
