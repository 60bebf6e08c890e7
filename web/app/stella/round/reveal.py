"""The second half of a round: the scouts show their marks, one by one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game_core import Move, Refusal, stella
from web.app.browser.dom import focus
from web.app.browser.dom.node import Node
from web.app.shell.screen import harmless
from web.app.stella.computers import talk, wording
from web.app.stella.round.round import Question, Round
from web.app.stella.round.showing import Beat, Showing
from web.app.stella.round.slates import MarkingProblem
from web.app.table.preferences import pace
from web.app.table.preferences.sound import Cue
from web.app.table.table import Table

LOOK_AWAY_SECONDS = 1.2


@dataclass
class Reveal:
    table: Table[stella.Event, stella.View]
    round: Round
    suggestion: Callable[[int], Move]

    def proceed(self) -> None:
        """The mark of a seat that plays itself needs no tap, and nor does anybody's last."""
        scout = self.table.match.view().scout
        if scout is None or self.round.chooser is not None:
            return
        if self.round.plays_itself(scout):
            self.table.later(pace.seconds(), lambda: self.show(self.suggestion(scout)))
        else:
            last = self.table.match.legal_moves()[0]
            self.table.later(pace.seconds() / 2, lambda: self.show(last))

    # Peeking

    def on_peek(self, button: Node) -> None:
        """A tap may be a stray one, so it asks first."""
        self.round.question = None if self.round.peeking else Question.PEEK
        self.round.peeking = False

    def on_glimpse(self, button: Node) -> None:
        """A press may be a slow tap, so the others get time to look away."""
        self.round.holding = True
        self.table.later(LOOK_AWAY_SECONDS, self._peek_if_held)

    def _peek_if_held(self) -> None:
        self.round.peeking = self.round.holding

    @harmless
    def on_release(self, button: Node) -> None:
        if self.round.holding:
            self.table.cancel_timers()
            self.round.holding = False
            self.on_peek(button)

    # Showing

    def may_choose(self, position: int) -> bool:
        is_unshown = all(shown.position != position for shown in self.round.view.shown)
        return is_unshown and self.round.chooser is not None

    def choose(self, position: int) -> None:
        assert self.round.chooser is not None
        self.show(stella.Show(self.round.chooser, position), chosen=True)
        self.table.draw()
        focus.lead_to(self.table.root.part("spotlights").clone(0).part("skip"))

    def on_any(self, button: Node) -> None:
        self.show(self.table.visit.rng.choice(self.table.match.legal_moves()))

    def show(self, move: Move, *, chosen: bool = False) -> None:
        assert isinstance(move, stella.Show)
        # Measured before anything is drawn, when the layout is known.
        origin = self.table.root.part("pictures").clone(move.position).centre
        showing = Showing(self.round.view, move.seat, move.position, chosen, origin)
        showing = showing._replace(talk=talk.on_showing(self.table.match, move.seat, move.position))
        self.round.spotlight(showing)
        self._go_on(showing)
        self._chime(Cue.DARK if showing.before.lanterns[showing.scout].dark else Cue.GROW)

    @harmless
    def on_skip(self, button: Node) -> None:
        """A tap calls a chosen picture back. Otherwise it leads to the result, or on from there."""
        if not (showing := self.round.showing):
            return
        if showing.told or (showing.chosen and showing.beat is Beat.GROW):
            self._end()
        else:
            showing = showing if showing.shown else self._played(showing)
            self._tell(showing._replace(answers=len(showing.asked), told=True))

    def _step(self, showing: Showing) -> None:
        if showing.told:
            self._end()
        elif not showing.shown:
            self._go_on(self._played(showing))
        elif (showing := showing.advanced()).told:
            self._tell(showing)
        else:
            self._chime(Cue.YES if showing.answered.popitem()[1] else Cue.NO)
            self._go_on(showing)

    def _go_on(self, showing: Showing) -> None:
        self.round.showing = showing
        # The moment for calling back is no waiting, so no pace shortens it.
        factor = 1 if showing.chosen and showing.beat is Beat.GROW else pace.factor()
        self.table.cancel_timers()
        seconds = max(showing.seconds * factor, self.table.narrator.seconds(self._spoken(showing)))
        self.table.later(seconds, partial(self._step, showing))

    def _played(self, showing: Showing) -> Showing:
        """Raises a `Refusal`, and the picture then goes back."""
        match, move = self.table.match, stella.Show(showing.scout, showing.position)
        self.round.showing = None
        if move not in match.legal_moves():
            raise Refusal(MarkingProblem.NOT_MARKED, name=match.names[showing.scout])
        self.table.play(move)
        [shown] = (event for event in match.latest if isinstance(event, stella.Shown))
        return showing._replace(shown=shown, talk=talk.on_shown(match))

    def _tell(self, showing: Showing) -> None:
        assert showing.shown
        self._go_on(showing)
        self.table.chime(Cue[showing.shown.result.name])
        if spoken := self._spoken(showing):
            self.table.afterwards(partial(self.table.narrator.quote, spoken))
        self.table.afterwards(self._fly_stars)

    def _fly_stars(self) -> None:
        if (showing := self.round.showing) and showing.told:
            self.round.way.fly_stars(self.table.root, showing)

    def _spoken(self, showing: Showing) -> str:
        """All is said at once, with the result: a voice cannot keep up with the lanterns."""
        return wording.spoken(showing.talk, self.table.match.names) if showing.told else ""

    def _end(self) -> None:
        self.table.cancel_timers()
        self.round.showing = None
        self.table.proceed()

    def _chime(self, cue: Cue) -> None:
        """Without waiting, the steps' sounds would all come at once."""
        if pace.factor():
            self.table.chime(cue)
