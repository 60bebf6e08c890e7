"""Draws who plays, in the menu of a table."""

from collections.abc import Container
from typing import Any

from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.table.match import Match
from web.app.table.seats.players import COLOURS

# Beside "" for a person and the levels of computer players, the choice for an absent seat
AWAY = "away"


def draw(menu: Node, match: Match[Any, Any], absent: Container[int], *, locked: bool) -> None:
    """Every field is set anew, so that a change which was refused does not stay on show."""
    for row, (seat, player) in menu.part("menu-seats").repeat(enumerate(match.record.players)):
        name, colour = match.names[seat], _(COLOURS[seat])
        row.data(seat=seat, face=(character := match.cast[seat]))
        field = row.part("name").attr(placeholder=colour if player.name else name, disabled=locked)
        field.aria(label=_("Name for {colour}", colour=colour)).value = player.name and name
        kind = (
            row.part("level")
            .attr(disabled=locked)
            .aria(label=_("Who plays {colour}", colour=colour))
        )
        is_offered = any(option.value == character for option in kind.options())
        chosen = character if is_offered else match.levels[seat]
        kind.value = AWAY if seat in absent else chosen or ""
    menu.data(locked=locked, full=len(match.names) == len(COLOURS))
