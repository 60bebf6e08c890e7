"""A hint: the coach's move is chosen on the board, with its reason, and more a tap away."""

from functools import partial
from typing import TYPE_CHECKING

from web.app.browser.dom.node import Node
from web.app.nefertiti.turn.turn import Turn
from web.app.shell.i18n import translated
from web.app.shell.screen import harmless

if TYPE_CHECKING:
    from game_core.nefertiti.bots.coach import Explained
    from web.app.nefertiti.table import NefertitiTable


class Hinting:
    def __init__(self, table: "NefertitiTable") -> None:
        self._table = table

    def stop(self) -> None:
        """An answer that is still to come belongs to a position that is gone."""
        if hasattr(self._table, "turn"):
            self._table.turn.dismiss_coach()

    def on_hint(self, button: Node) -> None:
        # Slow to import, and not every table asks
        from game_core.nefertiti.bots import coach
        from web.app.nefertiti.computers.background import Background

        if (turn := self._table.turn).moves:
            turn.cancel()
            job = partial(coach.find_hint, turn.view)
            turn.asking = Background(self._table, job, partial(_choose, turn))

    @harmless
    def on_more(self, button: Node) -> None:
        if hint := self._table.turn.hint:
            sheet = self._table.root.part("whole-hint")
            for line, remark in sheet.part("lines").repeat((hint.why, *hint.more)):
                line.text(remark.told(translated))
            sheet.open()


def _choose(turn: Turn, hint: "Explained") -> None:
    turn.asking, turn.hint = None, hint
    turn.choice.choose(hint.move)
