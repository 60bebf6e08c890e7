"""What lists say about a game."""

from web.app.shell.i18n import _, all_of, ngettext
from web.app.table.entries import Summary
from web.app.table.players import display_names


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
