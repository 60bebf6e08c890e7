"""Stella, as shared code knows it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game_core import CHARACTERS, Move, Plain, Record
from web.app.browser.storage.database import Database
from web.app.shell.i18n import _
from web.app.shell.settings import Setting
from web.app.storage.kind import Kind
from web.app.table.games import GameDescription, Picture


class Stella(GameDescription):
    name, title, seats = "stella", "Stella", range(2, 9)
    characters = CHARACTERS

    def progress(self, view: Any) -> int:
        return int(view.round + 1)

    def describe_progress(self, progress: int) -> str:
        return _("Round {round} of 4", round=progress)

    def shared_stars(self, events: Sequence[Any]) -> list[int]:
        from game_core.stella import Scored

        views = [event.view for event in events if isinstance(event, Scored)]
        return [view.lanterns[0].stars for view in views if view.together]

    def describe_shared_stars(self, stars: int) -> str:
        return _("{lit} of 18 stars together", lit=stars)

    def address_in(self, message: str) -> str | None:
        from web.app.stella.two.friends.link import find

        return link.address if (link := find(message)) else None

    def settings(self) -> list[Setting]:
        from web.app.stella.phones.handlers import USE_PHONES

        return [USE_PHONES]

    def kinds(self) -> list[Kind[Any]]:
        from web.app.stella.packs.kind import PACKS

        return [PACKS]

    def check_notes(self, notes: Plain) -> None:
        from web.app.stella.round.slates import Slates

        Slates.from_notes(notes)

    def notes_cover(self, one: Plain, other: Plain) -> bool:
        from web.app.stella.round.slates import Slates

        return not other or (bool(one) and Slates.from_notes(one).covers(Slates.from_notes(other)))

    def as_dealt(self, record: Record) -> Record:
        """A newcomer is appended to the players, and `seated` then says how many there were."""
        setup = dict(record.setup)
        seated = setup.pop("seated", None)
        players = record.players[:seated] if isinstance(seated, int) else record.players
        young = setup.pop("young", None)
        if isinstance(young, list) and (dealt := [n for n in range(len(players)) if n in young]):
            setup["young"] = dealt
        return replace(record, players=players, setup=setup)

    def slates(self, events: Sequence[Any]) -> list[list[set[str]]]:
        from game_core.stella import Scored

        views = [event.view for event in events if isinstance(event, Scored)]
        return [[{v.pictures[mark] for mark in each.marks} for each in v.lanterns] for v in views]

    async def pictures(self, database: Database, ids: list[str]) -> dict[str, Picture]:
        from web.app.stella.material.material import shown_alone

        return await shown_alone(database, ids)

    def plain(self, move: Move) -> Move:
        from game_core.stella import Mark

        return Mark(move.seat, tuple(sorted(move.positions))) if isinstance(move, Mark) else move
