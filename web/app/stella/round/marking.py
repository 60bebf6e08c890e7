"""The first half of a round: the word, the secret slates and the announcement."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from game_core import Move, Refusal, stella
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import explain
from web.app.stella.material import dealing
from web.app.stella.round.round import Question, Round, Stage
from web.app.table.preferences.sound import Cue
from web.app.table.table import Table


@dataclass
class Marking:
    table: Table[stella.Event, stella.View]
    round: Round
    suggestion: Callable[[int], Move]

    def proceed(self) -> None:
        """Where the table does not stop to announce, the last slate leads on to the reveal."""
        if self.round.stage is Stage.READY and not self.round.way.pauses:
            self._announce()

    def on_switch(self, button: Node) -> None:
        self.round.question = Question.SWITCH

    def on_cancel(self, button: Node) -> None:
        self.round.question = None

    def on_confirm(self, button: Node) -> None:
        question, self.round.question = self.round.question, None
        if question is Question.PEEK:
            self.round.peeking = True
        elif question is Question.SWITCH:
            # All look at the new word together.
            self.round.slates.settled = False
            self.table.play(stella.SwitchWord(self.round.view.first))
            dealing.use_up(self.round.view.word)

    def on_settle(self, button: Node) -> None:
        self.round.slates.settled = True
        self.table.save()

    def ask_for(self, seat: int | None) -> None:
        """Put up this seat's cover, or without one that of whoever is next."""
        self.round.holder, self.round.question = seat, None
        self.round.cover()
        self.proceed()

    def on_uncover(self, button: Node) -> None:
        self.round.holder = self.round.owner
        self.round.uncovered = self.round.slates.settled = True

    def on_back(self, button: Node) -> None:
        """Leave a slate as it is."""
        self.ask_for(None if self.round.owner in self.round.slates.done else self.round.owner)

    def on_choose(self, card: Node) -> None:
        if self.round.stage is Stage.SLATE and (seat := self.round.owner) is not None:
            self.round.question = None
            try:
                self.round.slates.toggle(seat, int(card["position"]), self.round.view.allowed_marks)
            except Refusal as too_many:
                page.toast(explain(too_many), is_secret=True)
            else:
                self.round.slates.settled = True
                self.table.save()

    def on_finish(self, button: Node) -> None:
        assert self.round.owner is not None
        self.hand_in(self.round.owner, self.round.secrets)

    def hand_in(self, seat: int, marks: Set[int]) -> None:
        """A whole slate, from this tablet or from a phone. The tablet then goes on clockwise."""
        owner = self.round.owner
        self.round.slates.hand_in(seat, marks, self.round.view.allowed_marks)
        self.round.slates.settled, self.round.question = True, None
        if seat == owner:
            self.ask_for(self.round.next_waiting(seat))
        self.table.save()

    def on_announce(self, button: Node) -> None:
        if self.round.stage is Stage.READY:
            self._announce()

    def _announce(self) -> None:
        self.table.play(*map(self._slate_of, self.table.match.standing().to_act))
        self.table.chime(Cue.LANTERNS)
        self.table.proceed()

    def _slate_of(self, seat: int) -> Move:
        if seat in self.round.slates.done:
            return stella.Mark(seat, tuple(sorted(self.round.slates.marks(seat))))
        return self.suggestion(seat)
