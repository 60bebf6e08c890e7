"""Nefertiti's handlers."""

import asyncio
from collections.abc import Awaitable
from functools import partial

from game_core import Move, Refusal, nefertiti
from web.app.browser.dom import focus, motion, page
from web.app.browser.dom.node import Node
from web.app.nefertiti import setup
from web.app.nefertiti.board import board, effects, prompt_bar, symbols
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.nefertiti.ending import score
from web.app.nefertiti.text import explanations, prompts, sentences, tips
from web.app.nefertiti.text.objections import objection
from web.app.nefertiti.turn import aids, targets, undo
from web.app.nefertiti.turn.aids import Aid
from web.app.nefertiti.turn.turn import Pane, Stage, Turn
from web.app.shell.i18n import _
from web.app.shell.screen import harmless
from web.app.shell.settings import OFF
from web.app.table.ending import results
from web.app.table.preferences import pace, sound
from web.app.table.table import Table

FLIGHTS_APART = 130  # milliseconds


class NefertitiTable(Table[nefertiti.Event, nefertiti.View]):
    game = "nefertiti"

    turn: Turn
    _shows_score = False
    _tip: tips.Given | None = None
    _enlarged: str | None = None
    _thinking: asyncio.Future[Move] | None = None

    def reset(self) -> None:
        self.turn = self.sit_down()
        self._shows_score = self.turn.stage is Stage.OVER

    def sit_down(self, seen: int | None = None) -> Turn:
        return Turn(self.match, watching=bool(self.replay), seen=seen, aids=aids.chosen())

    def draw_board(self) -> None:
        self._tip = tips.due(self.turn)
        board.draw(self.root, self.turn, self._tip)
        if self._enlarged:
            board.draw_enlarged(self.root.part("enlarged"), self.turn, self._enlarged)

    def describe(self, event: nefertiti.Event) -> str | None:
        return sentences.describe(event, self.match.names)

    def situation(self) -> str:
        spoken, given = prompts.spoken(self.turn), self._tip
        return spoken + " " + _(given.tip.value) if given else spoken

    def public_situation(self) -> str:
        return prompts.prompt(self.turn).sentence

    def resumes_as(self) -> str | None:
        stage = self.turn.stage
        return None if self.turn.choice.is_begun or stage is Stage.OVER else stage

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
        if self._tip:
            tips.remember(self._tip)
        return super().handle(action, node)

    # Choosing

    @harmless
    def on_tap(self, control: Node) -> None:
        target = self._target(control)
        self.root.part("enlarged").close()
        if self.turn.pick(target):
            if self.turn.choice.move:
                focus.lead_to(self.root.part("main"))
            elif target[0] == "character" and self.turn.choice.character:
                focus.rest(self.root)
            return
        why_not = objection(self.turn, target)
        # In the middle of a choice, a sheet would be in the way.
        if why_not and target[0] not in ("space", "character"):
            page.toast(why_not)
        else:
            self.explain(target, why_not)

    def _target(self, control: Node) -> targets.Target:
        """The button that takes money stands for the reserve."""
        if control["do"] == "money" and self.turn.reserve:
            return self.turn.reserve
        return targets.from_text(control["target"])

    def explain(self, target: targets.Target, why_not: str = "") -> None:
        turn, names = self.turn, self.match.names
        explanation = explanations.explain(target, turn.view, names)
        aided = explanations.aided(target, turn.view, names, turn.onlooker, turn.aids)
        explanation = explanation._replace(lines=[*aided, *explanation.lines])
        board.draw_explanation(self.root.part("explanation"), explanation, why_not)
        self.root.part("explanation").open()

    @harmless
    def on_note(self, summary: Node) -> None:
        """Like any tap, this puts a finished settlement and a tip away."""

    @harmless
    def on_recap(self, button: Node) -> None:
        sheet, recap = self.root.part("whole-recap"), self.turn.recap
        prompt_bar.draw_recap(sheet, recap, self.match.names)
        sheet.part("news").text(recap.news if recap else "")
        sheet.open()

    @harmless
    def on_pane(self, button: Node) -> None:
        self.turn.opened = Pane.LEDGER if self.turn.pane is Pane.MARKETS else Pane.MARKETS

    def draw_menu(self) -> None:
        """It is drawn after each change in it, which may have been to an aid."""
        super().draw_menu()
        self.root.part("menu-edition").text(EDITIONS.title(self.turn.view.edition))
        self.turn.aids = self.sit_down().aids

    @harmless
    def on_no_tips(self, button: Node) -> None:
        aids.SETTINGS[Aid.TIPS].put(OFF)
        self.turn.aids = self.sit_down().aids
        page.toast(_("Tips are off. The menu turns them on again."))

    @harmless
    def on_enlarge(self, button: Node) -> None:
        self._enlarged = button["market"]
        self.root.part("enlarged").open()

    def on_money(self, button: Node) -> None:
        self.on_tap(button)

    def on_vary(self, button: Node) -> None:
        self.turn.choice.vary()
        self.turn.advice = None

    def on_cancel(self, button: Node) -> None:
        self.turn.cancel()

    def on_hint(self, button: Node) -> None:
        from game_core.nefertiti import bots  # Slow to import, and not every table asks

        if self.turn.by_person:
            self.turn.cancel()
            move, self.turn.advice = bots.hint(self.turn.view)
            self.turn.choice.choose(move)

    def on_review(self, button: Node) -> None:
        page.go(f"nefertiti-review/{self.match.id}")

    # Moving

    def on_confirm(self, button: Node) -> None:
        if move := self.turn.choice.move:
            self.make(move)
        else:
            page.toast(prompts.prompt(self.turn).sentence)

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
        self.turn = self.sit_down(self.turn.seen)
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
        if not (level := self.turn.level):
            return
        from game_core.nefertiti import bots

        view, rng = self.match.view(self.turn.seat), self.visit.rng
        if level == "hard" and self.turn.stage is not Stage.ROLL:
            self._think(view)
        else:
            self.later(pace.seconds(), lambda: self.make(bots.suggest(view, level, rng)))

    def _think(self, view: nefertiti.View) -> None:
        """Outside any handler, so that taps are answered meanwhile."""
        from web.app.nefertiti.computers.thinker import think

        due = page.now() + pace.seconds()

        def answer(thought: asyncio.Future[Move]) -> None:
            if thought is self._thinking:
                self.later(max(0, due - page.now()), lambda: self.make(thought.result()))

        self._thinking = asyncio.ensure_future(think(self.match.record, view, self.visit.rng))
        self._thinking.add_done_callback(answer)
