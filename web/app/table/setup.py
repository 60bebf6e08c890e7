"""What both games' set-up screens share. The form itself works before Python is up."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game_core import Player
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage.database import Denied, StorageError
from web.app.shell.i18n import all_of, explain
from web.app.shell.screen import Screen, Visit
from web.app.storage import collection
from web.app.storage.kind import Kind, T
from web.app.table.chronicle import groups
from web.app.table.games import GAMES
from web.app.table.match import Match
from web.app.table.preferences import sound
from web.app.table.saves.kind import SAVES
from web.app.table.seats import faces
from web.app.table.seats.players import display_names, level_of, seat_players


def open_table(visit: Visit, match: Match[Any, Any]) -> None:
    """Go to the table of a new game, which saves it. Back then leads home."""
    collection.of(visit, SAVES).hold_new(match.id, match)
    page.go(match.address, replace=True)


class Setup(Screen, ABC):
    is_choice_lost = False
    groups: Sequence[list[str]] = ()

    @abstractmethod
    async def begin(self, players: tuple[Player, ...], form: dict[str, str]) -> Match[Any, Any]:
        """Deal a game as the form says, or raise a `Refusal`."""

    async def enter(self, argument: str) -> None:
        self.afterwards(self._find_groups)

    def draw(self) -> None:
        for button, names in self.root.part("groups").show(bool(self.groups)).repeat(self.groups):
            button.data(group=json.dumps(names)).text(all_of(display_names(names)))

    async def _find_groups(self) -> None:
        with suppress(StorageError):
            most = GAMES[self.root["screen"]].seats[-1]
            self.groups = await groups.recent(self.visit.database, most)
            self.draw()

    async def kept(self, kind: Kind[T]) -> dict[str, T] | None:
        """What the device has to choose from, or `None` if that cannot be read."""
        try:
            items = await collection.of(self.visit, kind).items()
        except Denied:
            return {}
        except StorageError as error:
            page.toast(explain(error))
            return None
        return {item.id: item.value for item in items if item.value and not item.deleted}

    def offer(self, select: Node, titles: dict[str, str]) -> None:
        """Add options to a select. If its remembered choice is gone, the form says so."""
        chosen = select.value
        for option, value in select.repeat(titles):
            option.attr(value=value).text(titles[value])
        select.drop_stand_in()
        values = [option.value for option in select.options()]
        self.is_choice_lost |= chosen not in values
        select.value = chosen if chosen in values else values[0]
        self.root.part("lost").show(self.is_choice_lost)

    def on_change(self, form: Node) -> None:
        self.is_choice_lost = False

    def touched(self) -> None:
        sound.wake()

    async def on_start(self, button: Node) -> None:
        form = self.root.part("form").values()
        seats = range(int(form["seats"]))
        names, levels = ([form[f"{field}-{seat}"] for seat in seats] for field in ("name", "level"))
        seated = seat_players(names, levels, GAMES[self.root["screen"]].characters)
        players = tuple(self._dressed(seated[seat], seat, form) for seat in seats)
        match = await self.begin(players, form)
        faces.remember(players)
        open_table(self.visit, match)

    def _dressed(self, player: Player, seat: int, form: dict[str, str]) -> Player:
        """Where the form does not ask who is young, that stays as it was."""
        if level_of(player):
            return player
        asks = self.root.part("form").fields("young-")
        young = f"young-{seat}" in form if asks else faces.is_young(faces.recalled(player.name))
        return faces.dressed(player, form[f"face-{seat}"], young=young)
