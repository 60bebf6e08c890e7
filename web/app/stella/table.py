"""Stella's table, with the handlers for the pictures, the reveal and the score."""

from collections.abc import Awaitable
from functools import partial

from game_core import Move, Refusal, stella
from web.app.browser import focus, motion, page, speech
from web.app.browser.node import Node
from web.app.stella import board, dealing, pictures, prompts, score, sentences
from web.app.stella.drafts import MarkingProblem
from web.app.stella.marking import MarkingTable
from web.app.stella.material import Material
from web.app.stella.sitting import Question, Sitting, Stage
from web.app.table import finale, pace
from web.app.table.sound import Cue
from web.app.table.table import Table

SUSPENSE_SECONDS = 0.7


class StellaTable(MarkingTable):
    game = "stella"
    harmless = Table.harmless | {"picture", "player", "zoom", "turn", "release"}

    _had_secrets = False

    async def prepare(self) -> None:
        self.material = await Material.load(self.visit, self.match.record)
        if self.material.note:
            page.toast(self.material.note)

    def reset(self) -> None:
        self.sitting = Sitting(self.match, watching=bool(self.replay))

    def conceal(self) -> None:
        super().conceal()
        self.sitting.cover()
        self.root.part("zoom").close()
        self.root.part("account").close()

    def leave(self) -> None:
        super().leave()
        self.material.release()

    def draw_board(self) -> None:
        self.draw_phones()
        zoom_is_open = self.root.part("zoom").is_open
        pictures.draw_zoom(self.root, self.sitting if zoom_is_open else None, self.material)
        has_secrets = self.sitting.peeking or self.sitting.stage is Stage.SLATE
        if self._had_secrets and not has_secrets:
            # Even "10 pictures at most" would tell the next player something.
            page.hide_toast()
            speech.forget()
        self._had_secrets = has_secrets
        board.draw(self.root, self.sitting, self.material)

    def situation(self) -> str | None:
        return None if self.sitting.suspense else prompts.spoken(self.sitting, self.material)

    def is_news(self, event: stella.Event) -> bool:
        # The table gets to these only when it has seen the round's score.
        return not isinstance(event, (stella.RoundBegan, stella.Ended))

    def describe(self, event: stella.Event) -> str | None:
        return sentences.describe(event, self.match.names, self.material)

    def final_score(self) -> finale.Score | None:
        if self.sitting.stage is not Stage.END:
            return None
        return score.final_score(self.sitting.scored(), self.material)

    async def rematch(self) -> dealing.StellaMatch:
        sources = dealing.sources_of(self.match)
        return await dealing.begin(self.visit, self.match.record.players, sources)

    def save(self) -> None:
        self.match.notes = self.sitting.drafts.to_notes()
        super().save()

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        # The beat of suspense never stands in the way of a tap.
        if self.sitting.suspense and action in ("picture", "player", "log"):
            self._resolve()
        return super().handle(action, node)

    # The pictures

    def on_picture(self, card: Node) -> None:
        if self.sitting.stage is Stage.SLATE:
            self.on_choose(card)
        elif self._may_choose(position := int(card["position"])):
            self.sitting.chosen = None if position == self.sitting.chosen else position
            self.sitting.question = None
            if self.sitting.chosen is not None:
                self.draw()
                focus.lead_to(self.root.part("do-show"))
        elif self.material.face(self.sitting.view.pictures[position]).address:
            self.on_zoom(card)
        else:
            state = pictures.cards(self.sitting, self.material)[position].state
            page.toast(state or sentences.blank(position, self.material))

    def on_zoom(self, card: Node) -> None:
        pictures.draw_zoom(self.root, self.sitting, self.material)
        self.root.part("zoom").open()
        self.root.part("strip").scroll_to_page(int(card["position"]))

    def on_turn(self, button: Node) -> None:
        self.root.part("strip").turn_page(int(button["by"]))

    def _may_choose(self, position: int) -> bool:
        view = self.sitting.view
        if self.replay or view.scout is None or self.match.levels[view.scout]:
            return False
        is_unshown = all(shown.position != position for shown in view.shown)
        return is_unshown and view.lanterns[view.scout].marks_left != 1

    # Reveal and score

    def on_peek(self, button: Node) -> None:
        """A tap may be a stray one, so it asks first."""
        self.sitting.question = None if self.sitting.peeking else Question.PEEK
        self.sitting.peeking = False

    def on_glimpse(self, button: Node) -> None:
        self.sitting.peeking = True

    def on_release(self, button: Node) -> None:
        self.sitting.peeking = False

    def on_any(self, button: Node) -> None:
        self.show_mark(self.visit.rng.choice(self.match.legal_moves()))

    def on_show(self, button: Node) -> None:
        scout, chosen = self.sitting.view.scout, self.sitting.chosen
        assert scout is not None
        self.sitting.chosen = None
        self.sitting.cover()
        legal = self.match.legal_moves()
        move = legal[0] if chosen is None else stella.Show(scout, chosen)
        if move not in legal:
            self.draw()  # The end of a peek clears the toast, so it has to come first.
            raise Refusal(MarkingProblem.NOT_MARKED, name=self.match.names[scout])
        self.show_mark(move)

    def on_continue(self, button: Node) -> None:
        self.sitting.next_round()
        if self.sitting.stage is Stage.END:
            self.chime(Cue.FANFARE)
        self.save()

    def show_mark(self, move: Move) -> None:
        self.sitting.cover()
        self.play(move)
        assert isinstance(move, stella.Show)
        self.sitting.suspense, self.sitting.chosen = True, move.position
        is_hurried = motion.is_reduced() or not pace.seconds()
        self.later(0 if is_hurried else SUSPENSE_SECONDS, self._resolve)

    def _resolve(self) -> None:
        self.cancel_timers()
        self.sitting.suspense, self.sitting.chosen = False, None
        shown = self.sitting.view.shown[-1]
        self.afterwards(partial(board.fly_stars, self.root, shown))
        self.chime(Cue[shown.result.name])
        self.proceed()

    # Computer players

    def seat_computer(self, seat: int, level: str | None) -> None:
        if level and not self.material.suits_computers:
            raise Refusal(dealing.DealProblem.COMPUTER_CANNOT_JUDGE)
        super().seat_computer(seat, level)

    def proceed(self) -> None:
        scout = self.match.view().scout
        if scout is not None and self.match.levels[scout]:
            self.later(pace.seconds(), lambda: self.show_mark(self.suggestion(scout)))
