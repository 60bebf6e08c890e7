"""Nefertiti, as shared code knows it."""

from typing import Any

from game_core import Plain
from web.app.shell.i18n import ngettext
from web.app.shell.settings import Setting
from web.app.storage.kind import Kind
from web.app.table.games import GameDescription


class Nefertiti(GameDescription):
    name, title, seats = "nefertiti", "Nefertiti", range(3, 5)
    characters = ("kiya", "bek", "tiye", "ramose")

    def progress(self, view: Any) -> int:
        return int(view.cards_left)

    def describe_progress(self, progress: int) -> str:
        return ngettext("{n} card left", "{n} cards left", progress)

    def settings(self) -> list[Setting]:
        from web.app.nefertiti.turn import aids

        return list(aids.SETTINGS.values())

    def kinds(self) -> list[Kind[Any]]:
        from web.app.nefertiti.editions.kind import EDITIONS

        return [EDITIONS]

    def check_notes(self, notes: Plain) -> None:
        from web.app.nefertiti.turn.undo import undone

        undone(notes)
