"""Draws who plays, in the menu of a table."""

from collections.abc import Container
from typing import Any

from web.app.browser.node import Node
from web.app.shell.i18n import _
from web.app.table.match import Match
from web.app.table.players import COLOURS

# Beside "" for a person and the levels of computer players, the choice for an absent seat
AWAY = "away"


def draw(menu: Node, match: Match[Any, Any], absent: Container[int], *, locked: bool) -> None:
    """Every field is set anew, so that a change which was refused does not stay on show."""
    for row, (seat, player) in menu.part("menu-seats").repeat(enumerate(match.record.players)):
        name, colour = match.names[seat], _(COLOURS[seat])
        field = row.data(seat=seat).part("name").attr(placeholder=colour, disabled=locked)
        field.aria(label=_("Name for {colour}", colour=colour)).value = player.name and name
        kind = (
            row.part("level")
            .attr(disabled=locked)
            .aria(label=_("Who plays {colour}", colour=colour))
        )
        kind.value = AWAY if seat in absent else match.levels[seat] or ""
    menu.data(locked=locked, full=len(match.names) == len(COLOURS))
