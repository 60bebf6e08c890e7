"""Nefertiti's handlers."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from game_core import Move, Refusal, nefertiti
from web.app.browser import focus, motion, page
from web.app.browser.node import Node
from web.app.nefertiti import (
    aids,
    band,
    board,
    effects,
    explanations,
    prompts,
    score,
    sentences,
    setup,
    symbols,
    targets,
    tips,
    undo,
)
from web.app.nefertiti.aids import Aid
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.nefertiti.objections import objection
from web.app.nefertiti.sitting import Pane, Sitting, Stage
from web.app.shell.i18n import _
from web.app.table import finale, pace, sound
from web.app.table.table import Table

FLIGHTS_APART = 130  # milliseconds


class NefertitiTable(Table[nefertiti.Event, nefertiti.View]):
    game = "nefertiti"
    harmless = Table.harmless | {"tap", "enlarge", "note", "recap", "pane", "aid", "no-tips"}

    sitting: Sitting
    _shows_score = False
    _tip: tips.Given | None = None
    _enlarged: str | None = None
    _thinking: asyncio.Future[Move] | None = None

    def reset(self) -> None:
        self.sitting = self.sit_down()
        self._shows_score = self.sitting.stage is Stage.OVER

    def sit_down(self, seen: int | None = None) -> Sitting:
        return Sitting(self.match, watching=bool(self.replay), seen=seen, aids=aids.chosen())

    def draw_board(self) -> None:
        self._tip = tips.due(self.sitting)
        board.draw(self.root, self.sitting, self._tip)
        if self._enlarged:
            board.draw_enlarged(self.root.part("enlarged"), self.sitting, self._enlarged)

    def describe(self, event: nefertiti.Event) -> str | None:
        return sentences.describe(event, self.match.names)

    def situation(self) -> str:
        spoken, given = prompts.spoken(self.sitting), self._tip
        return spoken + " " + _(given.tip.value) if given else spoken

    def public_situation(self) -> str:
        return prompts.prompt(self.sitting).sentence

    def resumes_as(self) -> str | None:
        stage = self.sitting.stage
        return None if self.sitting.choice.is_begun or stage is Stage.OVER else stage

    def is_news(self, event: nefertiti.Event) -> bool:
        # The winner is named on the final screen.
        return not isinstance(event, nefertiti.Ended)

    def final_score(self) -> finale.Score | None:
        return score.final_score(self.match) if self._shows_score else None

    async def rematch(self) -> undo.NefertitiMatch:
        return setup.deal(self.match.record.players, self.sitting.view.edition, self.visit.rng)

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        self.sitting.seen = self.match.length
        if self._tip:
            tips.remember(self._tip)
        return super().handle(action, node)

    # Choosing

    def on_tap(self, control: Node) -> None:
        target = self._target(control)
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
        else:
            self.explain(target, why_not)

    def _target(self, control: Node) -> targets.Target:
        """The button that takes money stands for the reserve."""
        if control["do"] == "money" and self.sitting.reserve:
            return self.sitting.reserve
        return targets.from_text(control["target"])

    def explain(self, target: targets.Target, why_not: str = "") -> None:
        sitting, names = self.sitting, self.match.names
        explanation = explanations.explain(target, sitting.view, names)
        aided = explanations.aided(target, sitting.view, names, sitting.onlooker, sitting.aids)
        explanation = explanation._replace(lines=[*aided, *explanation.lines])
        board.draw_explanation(self.root.part("explanation"), explanation, why_not)
        self.root.part("explanation").open()

    def on_note(self, summary: Node) -> None:
        """Like any tap, this puts a finished settlement and a tip away."""

    def on_recap(self, button: Node) -> None:
        sheet, recap = self.root.part("whole-recap"), self.sitting.recap
        band.draw_recap(sheet, recap, self.match.names)
        sheet.part("news").text(recap.news if recap else "")
        sheet.open()

    def on_pane(self, button: Node) -> None:
        self.sitting.opened = Pane.LEDGER if self.sitting.pane is Pane.MARKETS else Pane.MARKETS

    def on_menu(self, button: Node) -> None:
        for aid in Aid:
            self.root.part(f"aid-{aid}").value = "on" if aid in aids.chosen() else "off"
        self.root.part("menu-edition").text(EDITIONS.title(self.sitting.view.edition))
        super().on_menu(button)

    def on_aid(self, choice: Node) -> None:
        self._switch(Aid(choice["aid"]), choice.value == "on")

    def on_no_tips(self, button: Node) -> None:
        self._switch(Aid.TIPS, False)
        page.toast(_("Tips are off. The menu turns them on again."))

    def _switch(self, aid: Aid, on: bool) -> None:
        aids.switch(aid, on)
        self.sitting.aids = self.sit_down().aids

    def on_enlarge(self, button: Node) -> None:
        self._enlarged = button["market"]
        self.root.part("enlarged").open()

    def on_money(self, button: Node) -> None:
        self.on_tap(button)

    def on_vary(self, button: Node) -> None:
        self.sitting.choice.vary()
        self.sitting.advice = None

    def on_cancel(self, button: Node) -> None:
        self.sitting.cancel()

    def on_hint(self, button: Node) -> None:
        from game_core.nefertiti import bots  # Slow to import, and not every table asks

        if self.sitting.by_person:
            self.sitting.cancel()
            move, self.sitting.advice = bots.hint(self.sitting.view)
            self.sitting.choice.choose(move)

    def on_review(self, button: Node) -> None:
        page.go(f"nefertiti-review/{self.match.id}")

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
        self.match = undo.take_back(self.match)
        self.save()
        self.restart()
        self.sitting.taken_back = self.sitting.seat

    def on_redo(self, button: Node) -> None:
        if not (moves := undo.next_decision(self.match)):
            raise Refusal(undo.UndoProblem.NO_REDO)
        self.make(*moves, redone=True)

    def make(self, *moves: Move, redone: bool = False) -> None:
        self.play(*moves)
        undo.go_on(self.match, redone=len(moves) if redone else 0)
        self.cancel_timers()
        self.sitting = self.sit_down(self.sitting.seen)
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

        due = page.now() + pace.seconds()

        def answer(thought: asyncio.Future[Move]) -> None:
            if thought is self._thinking:
                self.later(max(0, due - page.now()), lambda: self.make(thought.result()))

        self._thinking = asyncio.ensure_future(think(self.match.record, view, self.visit.rng))
        self._thinking.add_done_callback(answer)
