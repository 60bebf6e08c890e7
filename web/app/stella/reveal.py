"""The second half of a round: the scouts show their marks, one by one."""

from dataclasses import dataclass

from game_core import Move, Refusal, stella
from web.app.browser import focus, motion
from web.app.browser.node import Node
from web.app.stella.sitting import Question, Sitting
from web.app.stella.slates import MarkingProblem
from web.app.table import pace
from web.app.table.sound import Cue
from web.app.table.table import Table

SUSPENSE_SECONDS = 0.7


@dataclass
class Reveal:
    table: Table[stella.Event, stella.View]
    sitting: Sitting

    def may_choose(self, position: int) -> bool:
        view = self.sitting.view
        if self.sitting.watching or view.scout is None or self.table.match.levels[view.scout]:
            return False
        is_unshown = all(shown.position != position for shown in view.shown)
        return is_unshown and view.lanterns[view.scout].marks_left != 1

    def choose(self, position: int) -> None:
        self.sitting.chosen = None if position == self.sitting.chosen else position
        self.sitting.question = None
        if self.sitting.chosen is not None:
            self.table.draw()
            focus.lead_to(self.table.root.part("do-show"))

    def on_peek(self, button: Node) -> None:
        """A tap may be a stray one, so it asks first."""
        self.sitting.question = None if self.sitting.peeking else Question.PEEK
        self.sitting.peeking = False

    def on_glimpse(self, button: Node) -> None:
        self.sitting.peeking = True

    def on_release(self, button: Node) -> None:
        self.sitting.peeking = False

    def on_any(self, button: Node) -> None:
        self.show(self.table.visit.rng.choice(self.table.match.legal_moves()))

    def on_show(self, button: Node) -> None:
        scout, chosen = self.sitting.view.scout, self.sitting.chosen
        assert scout is not None
        self.sitting.chosen = None
        self.sitting.cover()
        legal = self.table.match.legal_moves()
        move = legal[0] if chosen is None else stella.Show(scout, chosen)
        if move not in legal:
            self.table.draw()  # The end of a peek clears the toast, so it has to come first.
            raise Refusal(MarkingProblem.NOT_MARKED, name=self.table.match.names[scout])
        self.show(move)

    def show(self, move: Move) -> None:
        self.sitting.cover()
        self.table.play(move)
        assert isinstance(move, stella.Show)
        self.sitting.suspense, self.sitting.chosen = True, move.position
        is_hurried = motion.is_reduced() or not pace.seconds()
        self.table.later(0 if is_hurried else SUSPENSE_SECONDS, self.resolve)

    def resolve(self) -> None:
        self.table.cancel_timers()
        self.sitting.suspense, self.sitting.chosen = False, None
        shown = self.sitting.view.shown[-1]
        self.table.afterwards(lambda: self._fly_stars(shown))
        self.table.chime(Cue[shown.result.name])
        self.table.proceed()

    def _fly_stars(self, shown: stella.Shown) -> None:
        pictures, lanterns = map(self.table.root.part, ("pictures", "lanterns"))
        for seat in shown.earners:
            points = lanterns.clone(seat).part("points")
            motion.fly("s-star", pictures.clone(shown.position), points, shown.stars)
