"""Draws the board. On a slow device it draws ahead: a choice under the finger, a move unseen."""

from game_core import Move
from web.app.browser.node import Node
from web.app.browser.understudy import Understudy
from web.app.nefertiti import board, tips
from web.app.nefertiti.sitting import Sitting
from web.app.nefertiti.targets import Target


class Drawing:
    """`step` is what the player is expected to do. It holds until the next draw."""

    def __init__(self) -> None:
        self.tip: tips.Given | None = None
        self.step: Target | Move | None = None
        self.is_ahead = False  # The board shows a choice that has yet to be made.
        self._outcome: Sitting | None = None
        self._next_tip: tips.Given | None = None
        self._understudy: Understudy | None = None

    @property
    def is_behind(self) -> bool:
        """Whether the understudy shows what the board has yet to."""
        return bool(self._understudy and self._understudy.is_on)

    def preview(self, root: Node, target: Target, sitting: Sitting) -> None:
        self._draw_ahead(root, target, sitting)
        self.is_ahead = True

    def prepare(self, root: Node, step: Target | Move, sitting: Sitting) -> None:
        if not self._understudy or self._understudy.table is not root:
            self._understudy = Understudy(root)
        if self._understudy.get_ready():
            self._draw_ahead(self._understudy.root, step, sitting)

    def after(self, *steps: Target | Move) -> Sitting | None:
        """Where these lead, if they are what was expected."""
        return self._outcome if steps == (self.step,) else None

    def draw(self, root: Node, sitting: Sitting) -> None:
        is_expected = sitting is self._outcome
        self.tip = self._next_tip if is_expected else tips.due(sitting)
        if not is_expected:
            board.draw(root, sitting, self.tip)
        if self._understudy:
            self._understudy.place(on=is_expected and not self.is_ahead)
        self.step = self._outcome = None
        self.is_ahead = False

    def _draw_ahead(self, root: Node, step: Target | Move, sitting: Sitting) -> None:
        # The tap that leads there puts the present tip away.
        self._next_tip = tips.due(sitting, read=self.tip)
        self.step, self._outcome = step, sitting
        board.draw(root, sitting, self._next_tip)
