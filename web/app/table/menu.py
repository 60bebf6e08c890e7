"""The menu of a table: who plays, and the settings."""

from collections.abc import Awaitable, Sequence
from typing import Any, Protocol

from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.shell.screen import harmless
from web.app.shell.settings import LARGE_PRINT, Setting
from web.app.table.match import Match
from web.app.table.preferences.pace import PACE
from web.app.table.preferences.sound import SOUND
from web.app.table.preferences.speech import READ_ALOUD
from web.app.table.seats.faces import face_at
from web.app.table.seats.players import COLOURS

# Those of every game, in the menu's order
SETTINGS = (PACE, SOUND, READ_ALOUD, LARGE_PRINT)
# Beside "" for a person and the levels of computer players, the choice for an absent seat
AWAY = "away"


class Seated(Protocol):
    """What the menu asks of its table."""

    root: Node
    match: Match[Any, Any]

    @property
    def is_replay(self) -> bool: ...
    def allows_guests(self) -> bool: ...
    def absent(self) -> Sequence[int]: ...
    async def reseat(self, seat: int, kind: str) -> None: ...
    def rename(self, seat: int, typed: str) -> None: ...
    def save(self) -> None: ...
    def restart(self) -> None: ...
    def draw_menu(self) -> None: ...


class Menu:
    def __init__(self, table: Seated, own_settings: Sequence[Setting]) -> None:
        self._table = table
        self._settings = {setting.name: setting for setting in (*SETTINGS, *own_settings)}

    @harmless
    def on_menu(self, button: Node) -> None:
        self._table.draw_menu()
        self._table.root.part("menu").open()

    @harmless
    def on_setting(self, choice: Node) -> Awaitable[None] | None:
        setting = self._settings[choice["setting"]]
        setting.put(choice.value)
        return setting.on_change()

    def on_hand_over(self, choice: Node) -> Awaitable[None]:
        """The choice is read at once, as the menu shows the old one until the seat is taken."""
        return self._hand_over(int(choice["seat"]), choice.value)

    async def _hand_over(self, seat: int, kind: str) -> None:
        await self._table.reseat(seat, kind)
        self._table.save()
        self._table.restart()
        self._table.draw_menu()

    def on_rename(self, field: Node) -> None:
        self._table.rename(int(field["seat"]), field.value)
        self._table.save()
        self._table.restart()

    def draw(self) -> None:
        """Every field is set anew, so that a change which was refused does not stay on show."""
        menu, match, locked = (
            self._table.root.part("menu"),
            self._table.match,
            self._table.is_replay,
        )
        allows_guests = self._table.allows_guests()
        menu.data(locked=locked, full=not allows_guests or len(match.names) == len(COLOURS))
        for row, seat in menu.part("menu-seats").repeat(range(len(match.names))):
            # Safari lists an option even if it is hidden.
            for option, kind in row.part("level").repeat([AWAY] if allows_guests else []):
                option.attr(value=kind)
            _draw_seat(row, match, seat, is_absent=seat in self._table.absent(), locked=locked)
        for row, setting in menu.part("settings").repeat(self._settings.values()):
            _draw_setting(row, setting)
        menu.part("menu-replay").attr(href=f"#{match.address}/replay").show(not locked)


def _draw_seat(
    row: Node, match: Match[Any, Any], seat: int, *, is_absent: bool, locked: bool
) -> None:
    name, colour, character = match.names[seat], _(COLOURS[seat]), match.cast[seat]
    typed = match.record.players[seat].name
    row.data(seat=seat, face=face_at(match, seat))
    field = row.part("name").attr(placeholder=colour if typed else name, disabled=locked)
    field.aria(label=_("Name for {colour}", colour=colour)).value = typed and name
    kind = row.part("level").attr(disabled=locked)
    kind.aria(label=_("Who plays {colour}", colour=colour))
    is_offered = any(option.value == character for option in kind.options())
    chosen = character if is_offered else match.levels[seat]
    kind.value = AWAY if is_absent else chosen or ""


def _draw_setting(row: Node, setting: Setting) -> None:
    row.data(setting=setting.name).part("title").text(_(setting.title))
    row.part("hint").text(setting.hint and _(setting.hint)).show(bool(setting.hint))
    for option, (value, label) in row.part("choice").repeat(setting.values.items()):
        option.attr(value=value).text(_(label))
    row.part("choice").value = setting.get()
