"""The part of a table at which a player tries to better a move of an old game. Nothing is saved."""

from functools import partial
from typing import TYPE_CHECKING

from game_core import Move, Reason, Refusal, phrase
from game_core.nefertiti.bots import coach
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.computers.background import Background
from web.app.nefertiti.review.practice import practice_from
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.shell.i18n import _
from web.app.table.setup import open_table

if TYPE_CHECKING:
    from web.app.nefertiti.table import NefertitiTable

ACTIONS = frozenset({"money", "vary", "cancel", "hint", "confirm", "again", "play-on"})
CLOSE = 2  # Moves that differ by fewer points are as good as each other.


class TryProblem(Reason):
    NO_DECISION = phrase("There is no move to try again here.")
    ONE_MOVE = phrase("Here you only try one move. Your game stays as it was.")


class SecondTry:
    """At `#nefertiti-table/ID/try/N`. `match` is the game before its move at index N."""

    def __init__(self, table: "NefertitiTable", whole: NefertitiMatch, index: str) -> None:
        """Raises a `Refusal`."""
        if index not in map(str, range(whole.length)):
            raise Refusal(TryProblem.NO_DECISION)
        self._table, self.match = table, whole.until(int(index))
        self.played = whole.history()[self.match.length][0]
        is_choice = self.played.type != "roll" and len(self.match.legal_moves()) > 1
        if not is_choice or whole.levels[self.played.seat]:
            raise Refusal(TryProblem.NO_DECISION)
        self._review = f"#nefertiti-review/{whole.id}"

    def draw(self) -> None:
        self._table.root.part("to-review").show(True).attr(href=self._review)

    def check(self, action: str) -> None:
        if action not in ACTIONS and not self._table.is_harmless(action):
            raise Refusal(TryProblem.ONE_MOVE)

    def judge(self, tried: Move) -> None:
        turn = self._table.turn
        if not turn.asking:
            job = partial(coach.judge_attempt, self.match.length, turn.view, self.played, tried)
            turn.asking = Background(self._table, job, partial(self._tell, tried))

    def on_again(self, button: Node) -> None:
        self._table.root.part("attempt").close()
        self._table.turn.cancel()

    def on_play_on(self, button: Node) -> None:
        if move := self._table.turn.choice.move:
            practice = practice_from(self.match, self._table.visit.rng)
            practice.play(move)
            self._table.root.part("attempt").close()
            open_table(self._table.visit, practice)

    def _tell(self, tried: Move, attempt: coach.Attempt) -> None:
        self._table.turn.asking = None
        lost, loses = attempt
        gains, is_found = lost - loses, tried != self.played and loses < CLOSE <= lost - loses
        if is_found:
            title = _("Well found!")
            text = _("That is about {n} points better than your move in the game.", n=round(gains))
        elif gains >= CLOSE:
            title = _("Better")
            text = _("But another move is about {n} points better still.", n=round(loses))
        else:
            title, text = _("Not yet"), _("That is no better than your move in the game.")
            if tried == self.played:
                text = _("That is the move you made in the game.")
        sheet = self._table.root.part("attempt").data(found=is_found)
        sheet.part("title").text(title)
        sheet.part("text").text(text)
        symbols.show(sheet.part("emblem"), "ankh" if is_found else "scribe")
        sheet.part("again").show(not is_found)
        answer = _("Back to the review") if is_found else _("Show the answer")
        sheet.part("answer").text(answer).attr(href=f"{self._review}/{self.match.length}")
        sheet.open()
