"""The first half of a round: the word, the secret slates and the announcement."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from game_core import Move, stella
from web.app.browser.node import Node
from web.app.stella import dealing
from web.app.stella.sitting import Question, Sitting, Stage
from web.app.table.sound import Cue
from web.app.table.table import Table


@dataclass
class Marking:
    table: Table[stella.Event, stella.View]
    sitting: Sitting
    suggestion: Callable[[int], Move]

    def on_switch(self, button: Node) -> None:
        self.sitting.question = Question.SWITCH

    def on_cancel(self, button: Node) -> None:
        self.sitting.question = None

    def on_confirm(self, button: Node) -> None:
        question, self.sitting.question = self.sitting.question, None
        if question is Question.PEEK:
            self.sitting.peeking = True
        elif question is Question.SWITCH:
            # All look at the new word together.
            self.sitting.slates.settled = False
            self.table.play(stella.SwitchWord(self.sitting.view.first))
            dealing.use_up(self.sitting.view.word)

    def on_settle(self, button: Node) -> None:
        self.sitting.slates.settled = True
        self.table.save()

    def ask_for(self, seat: int | None) -> None:
        """Put up this seat's cover, or without one that of whoever is next."""
        self.sitting.holder, self.sitting.question = seat, None
        self.sitting.cover()

    def on_uncover(self, button: Node) -> None:
        self.sitting.holder = self.sitting.owner
        self.sitting.uncovered = True

    def on_back(self, button: Node) -> None:
        """Leave a slate as it is."""
        self.ask_for(None if self.sitting.owner in self.sitting.slates.done else self.sitting.owner)

    def on_choose(self, card: Node) -> None:
        if self.sitting.stage is Stage.SLATE and (seat := self.sitting.owner) is not None:
            self.sitting.question = None
            self.sitting.slates.toggle(seat, int(card["position"]))
            self.table.save()

    def on_finish(self, button: Node) -> None:
        assert self.sitting.owner is not None
        self.hand_in(self.sitting.owner, self.sitting.secrets)

    def hand_in(self, seat: int, marks: Set[int]) -> None:
        """A whole slate, from this tablet or from a phone. The tablet then goes on clockwise."""
        owner = self.sitting.owner
        self.sitting.slates.hand_in(seat, marks)
        self.sitting.slates.settled, self.sitting.question = True, None
        if seat == owner:
            self.ask_for(self.sitting.next_waiting(seat))
        self.table.save()

    def on_announce(self, button: Node) -> None:
        if self.sitting.stage is Stage.READY:
            self.table.play(*map(self._slate_of, self.table.match.standing().to_act))
            self.table.chime(Cue.LANTERNS)
            self.table.proceed()

    def _slate_of(self, seat: int) -> Move:
        if seat in self.sitting.slates.done:
            return stella.Mark(seat, tuple(sorted(self.sitting.slates.marks(seat))))
        return self.suggestion(seat)
