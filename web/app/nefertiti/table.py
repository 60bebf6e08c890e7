"""Nefertiti's handlers."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from time import monotonic

from game_core import Move, Refusal, nefertiti
from web.app.browser import focus, motion, page
from web.app.browser.node import Node
from web.app.nefertiti import (
    board,
    effects,
    explanations,
    prompts,
    score,
    sentences,
    setup,
    symbols,
    targets,
    undo,
)
from web.app.nefertiti.objections import objection
from web.app.nefertiti.sitting import Sitting, Stage
from web.app.table import finale, pace, sound
from web.app.table.table import Table

FLIGHTS_APART = 130  # milliseconds


class NefertitiTable(Table[nefertiti.Event, nefertiti.View]):
    game = "nefertiti"
    harmless = Table.harmless | {"tap", "enlarge", "note"}

    sitting: Sitting
    _shows_score = False
    _undone: undo.NefertitiMatch | None = None
    _enlarged: str | None = None
    _thinking: asyncio.Future[Move] | None = None

    def reset(self) -> None:
        self.sitting = Sitting(self.match, watching=bool(self.replay))
        self._shows_score = self.sitting.stage is Stage.OVER

    def draw_board(self) -> None:
        board.draw(self.root, self.sitting)
        board.draw_undo(self.root, self.sitting, self._undone)
        if self._enlarged:
            board.draw_enlarged(self.root.part("enlarged"), self.sitting, self._enlarged)

    def describe(self, event: nefertiti.Event) -> str | None:
        return sentences.describe(event, self.match.names)

    def situation(self) -> str:
        return prompts.spoken(self.sitting)

    def is_news(self, event: nefertiti.Event) -> bool:
        # The winner is named on the final screen.
        return not isinstance(event, nefertiti.Ended)

    def final_score(self) -> finale.Score | None:
        return score.final_score(self.match) if self._shows_score else None

    async def rematch(self) -> undo.NefertitiMatch:
        return setup.deal(self.match.record.players, self.sitting.view.edition, self.visit.rng)

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        self.sitting.seen = self.match.length
        return super().handle(action, node)

    # Choosing

    def on_tap(self, control: Node) -> None:
        target = targets.from_text(control["target"])
        self.root.part("enlarged").close()
        if self.sitting.pick(target):
            if self.sitting.choice.move:
                focus.lead_to(self.root.part("main"))
            elif target[0] == "character" and self.sitting.choice.character:
                focus.rest(self.root)
            return
        why_not = objection(self.sitting, target)
        # In the middle of a choice, a sheet would be in the way.
        if why_not and target[0] not in ("space", "character"):
            page.toast(why_not)
            return
        explanation = explanations.explain(target, self.sitting.view, self.match.names)
        board.draw_explanation(self.root.part("explanation"), explanation, why_not)
        self.root.part("explanation").open()

    def on_note(self, summary: Node) -> None:
        """Like any tap, this puts a finished settlement away."""

    def on_enlarge(self, button: Node) -> None:
        self._enlarged = button["market"]
        self.root.part("enlarged").open()

    def on_money(self, button: Node) -> None:
        if closing := self.sitting.view.closing:
            self.sitting.pick(("reserve", closing.market))

    def on_vary(self, button: Node) -> None:
        self.sitting.choice.vary()
        self.sitting.advice = None

    def on_cancel(self, button: Node) -> None:
        self.sitting.cancel()

    def on_hint(self, button: Node) -> None:
        from game_core.nefertiti import bots  # Slow to import, and not every table asks

        if self.sitting.by_person:
            move, self.sitting.advice = bots.hint(self.sitting.view)
            self.sitting.choice.choose(move)

    # Moving

    def on_confirm(self, button: Node) -> None:
        if move := self.sitting.choice.move:
            self.make(move)
        else:
            page.toast(prompts.prompt(self.sitting).sentence)

    def on_roll(self, button: Node) -> None:
        self.make(nefertiti.roll(self.sitting.view, self.visit.rng))

    def on_score(self, button: Node) -> None:
        self._shows_score = True
        self.chime(sound.Cue.FANFARE)

    def on_undo(self, button: Node) -> None:
        if (index := undo.last_decision(self.match)) is None:
            raise Refusal(undo.UndoProblem.NO_UNDO)
        if not undo.next_decision(self.match, self._undone):
            self._undone = self.match
        self.match = self.match.until(index)
        self.save()
        self.restart()
        self.sitting.taken_back = self.sitting.seat

    def on_redo(self, button: Node) -> None:
        if not (moves := undo.next_decision(self.match, self._undone)):
            raise Refusal(undo.UndoProblem.NO_REDO)
        self.make(*moves, redone=True)

    def make(self, *moves: Move, redone: bool = False) -> None:
        if not redone:
            self._undone = None
        self.play(*moves)
        self.cancel_timers()
        self.sitting = Sitting(self.match, seen=self.sitting.seen)
        self.afterwards(partial(self._show_effects, self.match.latest))
        self.proceed()

    def _show_effects(self, events: tuple[nefertiti.Event, ...]) -> None:
        # A later move in the same frame may have turned over the stall that pieces would fly to.
        if events is not self.match.latest:
            return
        if cue := effects.cue(events):
            sound.play(cue)
        flights = (flight for event in events for flight in effects.flights(event))
        for number, (piece, source, goal, copies) in enumerate(flights):
            start, end = (
                self.root.find("target", targets.to_text(each)) for each in (source, goal)
            )
            motion.fly(symbols.of(piece), start, end, copies, number * FLIGHTS_APART)

    # Computer players

    def cancel_timers(self) -> None:
        super().cancel_timers()
        self._thinking = None

    def proceed(self) -> None:
        if not (level := self.sitting.level):
            return
        from game_core.nefertiti import bots

        view, rng = self.match.view(self.sitting.seat), self.visit.rng
        if level == "hard" and self.sitting.stage is not Stage.ROLL:
            self._think(view)
        else:
            self.later(pace.seconds(), lambda: self.make(bots.suggest(view, level, rng)))

    def _think(self, view: nefertiti.View) -> None:
        """Outside any handler, so that taps are answered meanwhile."""
        from web.app.nefertiti.thinker import think

        due = monotonic() + pace.seconds()

        def answer(thought: asyncio.Future[Move]) -> None:
            if thought is self._thinking:
                self.later(max(0, due - monotonic()), lambda: self.make(thought.result()))

        self._thinking = asyncio.ensure_future(think(self.match.record, view, self.visit.rng))
        self._thinking.add_done_callback(answer)
