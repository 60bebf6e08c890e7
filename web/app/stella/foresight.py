"""While a finger is down, the board is drawn ahead as showing a mark would leave it."""

from collections.abc import Callable

from web.app.browser.rehearsal import Rehearsal, rehearse
from web.app.stella.showing import Showing


class Foresight:
    """What is expected holds until the next draw."""

    def __init__(self) -> None:
        self._position: int | None = None
        self._showing: Showing | None = None
        self._rehearsal: Rehearsal | None = None

    def expect(self, position: int, showing: Showing, draw: Callable[[], None]) -> None:
        with rehearse() as rehearsal:
            draw()
        self._position, self._showing, self._rehearsal = position, showing, rehearsal

    def after(self, position: int) -> Showing | None:
        """Where choosing this picture leads, if it is the one expected."""
        return self._showing if position == self._position else None

    def draw(self, showing: Showing | None, draw: Callable[[], None]) -> None:
        """Draw the board, whatever has come of the tap."""
        if self._rehearsal and showing is self._showing:
            self._rehearsal.perform()
        else:
            draw()
        self._position = self._showing = self._rehearsal = None
