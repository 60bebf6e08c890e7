"""What is said of a picture: to a screen reader, and beside it when it is enlarged."""

from collections.abc import Sequence

from game_core import stella
from web.app.shell.i18n import _, all_of
from web.app.stella.round.round import Round


def picture(position: int, state: str, description: str) -> str:
    name = _("Picture {number}", number=position + 1)
    return " ".join(filter(None, (f"{name}.", state, description)))


def loupe(position: int) -> str:
    return _("Enlarge picture {number}", number=position + 1)


def place(position: int) -> str:
    return _("Picture {number} of 15", number=position + 1)


def mark_button(*, is_marked: bool) -> str:
    return _("Remove mark") if is_marked else _("Mark")


def fresh() -> str:
    return _("New this round.")


def own_mark() -> str:
    return _("Your mark.")


def fate(markers: Sequence[int], shown: stella.Shown | None, round: Round) -> str:
    """What the tokens and the badge on a picture stand for."""
    names = round.match.names
    marked = _("Marked by {names}.", names=all_of(names[seat] for seat in markers))
    result = (
        round.way.outcome(shown, names) if shown else _("It was never shown, and earned nothing.")
    )
    return f"{marked} {result}"
