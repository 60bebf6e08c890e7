"""Nefertiti's table: it holds the turn and makes the moves. The other taps go to its parts."""

from collections.abc import Awaitable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game_core import Move, Refusal, nefertiti
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.nefertiti import setup
from web.app.nefertiti.board import board, effects
from web.app.nefertiti.board.sheets import Sheets
from web.app.nefertiti.computers.unasked_moves import UnaskedMoves
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.nefertiti.ending import score
from web.app.nefertiti.text import prompts, sentences
from web.app.nefertiti.turn import aids, undo
from web.app.nefertiti.turn.choosing import Choosing
from web.app.nefertiti.turn.hinting import Hinting
from web.app.nefertiti.turn.tip_giver import TipGiver
from web.app.nefertiti.turn.turn import Stage, Turn
from web.app.shell.screen import Visit, harmless
from web.app.table.ending import results
from web.app.table.preferences import sound
from web.app.table.setup import open_table
from web.app.table.table import Table

if TYPE_CHECKING:
    from web.app.nefertiti.review.second_try import SecondTry


class NefertitiTable(Table[nefertiti.Event, nefertiti.View]):
    game = "nefertiti"

    turn: Turn
    _shows_score = False
    _second_try: "SecondTry | None" = None

    def __init__(self, visit: Visit, root: Node) -> None:
        super().__init__(visit, root)
        self._sheets, self._tips = Sheets(self), TipGiver(self)
        self._choosing = Choosing(self, self.allows_choosing, self._sheets.explain)
        self._unasked, self._hinting = UnaskedMoves(self, self.make), Hinting(self)

    def parts(self) -> Sequence[object]:
        own = self._choosing, self._sheets, self._tips, self._hinting, self._second_try
        return *super().parts(), *own

    async def enter(self, argument: str) -> None:
        id, is_try, index = argument.partition("/try/")
        if not is_try:
            await super().enter(argument)
            return
        from web.app.nefertiti.review.second_try import SecondTry

        self._second_try = SecondTry(self, await self.load(id), index)
        self.match = self._second_try.match
        self.reset()

    def permits(self, action: str, node: Node) -> bool:
        if self._second_try:
            self._second_try.check(action)
        return super().permits(action, node)

    def allows_choosing(self) -> bool:
        return True

    def proceed(self) -> None:
        self._unasked.proceed(self.turn)

    def cancel_timers(self) -> None:
        super().cancel_timers()
        self._unasked.stop()
        self._hinting.stop()

    def reset(self) -> None:
        self.turn = self.new_turn()
        self._shows_score = self.turn.stage is Stage.OVER

    def new_turn(self, seen: int | None = None) -> Turn:
        turn = Turn(self.match, watching=bool(self.replay), seen=seen, aids=aids.chosen())
        if self._second_try:
            turn.to_beat, turn.has_recap = self._second_try.played, False
        return turn

    def draw_board(self) -> None:
        board.draw(self.root, self.turn, self._tips.choose())
        self._sheets.draw()
        if self._second_try:
            self._second_try.draw()

    def draw_menu(self) -> None:
        """It is drawn after each change in it, which may have been to an aid."""
        super().draw_menu()
        self.root.part("menu-edition").text(EDITIONS.title(self.turn.view.edition))
        self.turn.aids = self.new_turn().aids

    def describe(self, event: nefertiti.Event) -> str | None:
        return sentences.describe(event, self.match.names)

    def situation(self) -> str:
        return prompts.spoken(self.turn, self._tips.tip)

    def public_situation(self) -> str:
        return prompts.prompt(self.turn).sentence

    def resumes_as(self) -> str | None:
        stage = self.turn.stage
        is_passing = self.turn.choice.picks or self.turn.asking or self._second_try
        return None if is_passing or stage is Stage.OVER else stage

    def is_news(self, event: nefertiti.Event) -> bool:
        # The winner is named on the final screen.
        return not isinstance(event, nefertiti.Ended)

    def final_score(self) -> results.Score | None:
        return score.final_score(self.match) if self._shows_score else None

    def import_ending(self) -> None:
        super().import_ending()
        import web.app.nefertiti.ending.story  # noqa: F401

    async def rematch(self) -> undo.NefertitiMatch:
        return setup.deal(self.match.record.players, self.turn.view.edition, self.visit.rng)

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        self.turn.seen = self.match.length
        self._tips.put_away()
        return super().handle(action, node)

    @harmless
    def on_note(self, summary: Node) -> None:
        """Like any tap, this puts a finished settlement and a tip away."""

    def on_review(self, button: Node) -> None:
        page.go(f"nefertiti-review/{self.match.id}")

    @harmless
    def on_practise(self, button: Node) -> None:
        from web.app.nefertiti.review.practice import practice_from

        open_table(self.visit, practice_from(self.match, self.visit.rng))

    def on_confirm(self, button: Node) -> None:
        if not (move := self.turn.choice.move):
            page.toast(prompts.prompt(self.turn).sentence)
        elif self._second_try:
            self._second_try.judge(move)
        else:
            self.make(move)

    def on_roll(self, button: Node) -> None:
        self.make(nefertiti.roll(self.turn.view, self.visit.rng))

    def on_score(self, button: Node) -> None:
        self._shows_score = True
        self.chime(sound.Cue.FANFARE)

    def on_undo(self, button: Node) -> None:
        self.match = undo.take_back(self.match)
        self.save()
        self.restart()
        self.turn.taken_back = self.turn.seat

    def on_redo(self, button: Node) -> None:
        if not (moves := undo.next_decision(self.match)):
            raise Refusal(undo.UndoProblem.NO_REDO)
        self.make(*moves, redone=True)

    def make(self, *moves: Move, redone: bool = False) -> None:
        self.play(*moves)
        undo.go_on(self.match, redone=len(moves) if redone else 0)
        self.cancel_timers()
        self.turn = self.new_turn(self.turn.seen)
        self.afterwards(partial(self._show_effects, self.match.latest))
        self.proceed()

    def _show_effects(self, events: tuple[nefertiti.Event, ...]) -> None:
        # A later move in the same frame may have turned over the stall that pieces would fly to.
        if events is self.match.latest:
            effects.show(self.root, events)
