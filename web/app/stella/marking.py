"""The handlers for the first half of a round: the word, the secret slates and the announcement."""

from game_core import Move, stella
from web.app.browser.node import Node
from web.app.shell.i18n import _
from web.app.stella import account
from web.app.stella.phones.handlers import TableWithPhones
from web.app.stella.sitting import Question, Stage
from web.app.table.sound import Cue


class MarkingTable(TableWithPhones):
    def on_switch(self, button: Node) -> None:
        self.sitting.question = Question.SWITCH

    def on_announce(self, button: Node) -> None:
        self.sitting.question = Question.ANNOUNCE

    def on_cancel(self, button: Node) -> None:
        self.sitting.question = None

    def on_confirm(self, button: Node) -> None:
        question, self.sitting.question = self.sitting.question, None
        if question is Question.PEEK:
            self.sitting.peeking = True
        elif question is Question.SWITCH:
            self.play(stella.SwitchWord(self.sitting.view.first))
        else:
            self.play(*map(self._slate_of, self.match.standing().to_act))
            self.chime(Cue.LANTERNS)
            self.proceed()

    def on_settle(self, button: Node) -> None:
        self.sitting.drafts.settled = True
        self.save()

    def on_player(self, tile: Node) -> None:
        seat, sitting = int(tile["seat"]), self.sitting
        name = self.match.names[seat]
        if self.replay or sitting.stage in (Stage.REVEAL, Stage.SCORE):
            objection = ""
        elif sitting.stage is Stage.LOOK:
            objection = _("Settle on the word first: tap “Start marking”.")
        elif sitting.stage is Stage.SLATE:
            objection = "" if seat == sitting.owner else _("Finish this slate first: tap “Done”.")
        elif self.match.levels[seat] or seat not in self.match.standing().to_act:
            objection = _("{name} has already marked.", name=name)
        else:
            sitting.holder, sitting.question = seat, None
            return
        account.draw(self.root.part("account"), sitting, self.material, seat, objection)
        self.root.part("account").open()

    def on_back(self, button: Node) -> None:
        self.sitting.put_down()

    def on_uncover(self, button: Node) -> None:
        self.sitting.uncovered = self.sitting.stage is Stage.COVER

    def on_choose(self, card: Node) -> None:
        if self.sitting.stage is Stage.SLATE and self.sitting.owner is not None:
            self.sitting.question = None
            self.sitting.drafts.toggle(self.sitting.owner, int(card["position"]))
            self.save()

    def on_finish(self, button: Node) -> None:
        assert self.sitting.owner is not None
        self.sitting.drafts.finish(self.sitting.owner)
        self.sitting.put_down()
        if self.sitting.alone is not None:
            self.sitting.question = Question.ANNOUNCE
        self.save()

    def _slate_of(self, seat: int) -> Move:
        if seat in self.sitting.drafts.done:
            return stella.Mark(seat, tuple(sorted(self.sitting.drafts.marks(seat))))
        return self.suggestion(seat)

    def suggestion(self, seat: int) -> Move:
        from game_core.stella import bots  # With its table of fits, only when one plays

        return bots.suggest(self.match.view(seat), "normal", self.visit.rng)
