"""While a finger is down, the board is drawn ahead as its tap would leave it."""

from game_core import Move
from web.app.browser.node import Node
from web.app.browser.rehearsal import Rehearsal, rehearse
from web.app.nefertiti import board
from web.app.nefertiti.sitting import Sitting
from web.app.nefertiti.targets import Target


class Foresight:
    """`step` is the pick or the move that is expected. It holds until the next draw."""

    def __init__(self) -> None:
        self.step: Target | Move | None = None
        self._sitting: Sitting | None = None
        self._rehearsal = Rehearsal()

    def expect(self, root: Node, step: Target | Move, sitting: Sitting) -> None:
        with rehearse() as rehearsal:
            board.draw(root, sitting)
        self.step, self._sitting, self._rehearsal = step, sitting, rehearsal

    def after(self, *steps: Target | Move) -> Sitting | None:
        """Where these lead, if they are what was expected."""
        return self._sitting if steps == (self.step,) else None

    def draw(self, root: Node, sitting: Sitting) -> None:
        """Draw the board, whatever has come of the tap."""
        if sitting is self._sitting:
            self._rehearsal.perform()
        else:
            board.draw(root, sitting)
        self.step, self._sitting, self._rehearsal = None, None, Rehearsal()
