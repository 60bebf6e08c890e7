"""Makes the moves that nobody is asked for: a computer player's, and a person's forced one."""

import asyncio
from collections.abc import Callable

from game_core import Move
from web.app.browser.dom import page
from web.app.nefertiti.turn.turn import Stage, Turn
from web.app.shell.screen import Screen
from web.app.table.preferences import pace


class UnaskedMoves:
    def __init__(self, table: Screen, make: Callable[[Move], None]) -> None:
        self._table, self._make = table, make
        self._thinking: asyncio.Future[Move] | None = None

    def proceed(self, turn: Turn) -> None:
        """After a pause in which the table can follow."""
        if forced := turn.forced:
            self._table.later(pace.seconds(), lambda: self._make(forced))
        elif turn.level == "hard" and turn.stage is not Stage.ROLL:
            self._think(turn)
        elif level := turn.level:
            from game_core.nefertiti import bots

            view, rng = turn.match.view(turn.seat), self._table.visit.rng
            self._table.later(pace.seconds(), lambda: self._make(bots.suggest(view, level, rng)))

    def stop(self) -> None:
        """An answer that is still to come belongs to a position that is gone."""
        self._thinking = None

    def _think(self, turn: Turn) -> None:
        """Outside any handler, so that taps are answered meanwhile."""
        from web.app.nefertiti.computers.thinker import think

        due = page.now() + pace.seconds()

        def answer(thought: asyncio.Future[Move]) -> None:
            if thought is self._thinking:
                self._table.later(max(0, due - page.now()), lambda: self._make(thought.result()))

        view, rng = turn.match.view(turn.seat), self._table.visit.rng
        self._thinking = asyncio.ensure_future(think(turn.match.record, view, rng))
        self._thinking.add_done_callback(answer)
