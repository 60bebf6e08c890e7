"""While a finger is down, the board is drawn ahead as its tap would leave it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from web.app.browser.rehearsal import Rehearsal, rehearse

Step = TypeVar("Step")
Outcome = TypeVar("Outcome")


class Foresight(Generic[Step, Outcome]):
    """`step` is what the player is expected to do. It holds until the next draw."""

    def __init__(self) -> None:
        self.step: Step | None = None
        self._outcome: Outcome | None = None
        self._rehearsal: Rehearsal | None = None

    def expect(self, step: Step, outcome: Outcome, draw: Callable[[], None]) -> None:
        with rehearse() as rehearsal:
            draw()
        self.step, self._outcome, self._rehearsal = step, outcome, rehearsal

    def after(self, *steps: Step) -> Outcome | None:
        """Where these lead, if they are what was expected."""
        return self._outcome if steps == (self.step,) else None

    def draw(self, outcome: Outcome | None, draw: Callable[[], None]) -> None:
        """Draw the board, whatever has come of the tap."""
        if self._rehearsal and outcome is self._outcome:
            self._rehearsal.perform()
        else:
            draw()
        self.step = self._outcome = self._rehearsal = None
