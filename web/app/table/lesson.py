"""Leads a learner through a record. The others' moves are played; the learner makes their own."""

from abc import abstractmethod
from collections.abc import Awaitable, Sequence
from dataclasses import replace
from pkgutil import get_data
from typing import ClassVar, NamedTuple, TypeVar

from game_core import Move, Reason, Record, Refusal, phrase, replay
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.table.match import LESSON, Match
from web.app.table.preferences import pace
from web.app.table.table import Table

Event = TypeVar("Event")
View = TypeVar("View")

LEARNER = 0
LONGEST_PAUSE_SECONDS = 1.0


class LessonProblem(Reason):
    OTHER_MOVE = phrase("In a real game you could. For now, choose what is outlined.")
    READ_ON = phrase("Read the caption first, and tap “Next”.")


class Caption(NamedTuple):
    """Shown after `moves` moves, with the elements that `points_at` selects outlined.

    It stays until the action that it `awaits` has succeeded, or has led to the next move.
    """

    moves: int
    text: str
    points_at: str = ""
    awaits: str = "next"


def script_beside(module: str) -> Record:
    return Record.from_json(get_data(module, "lesson.json") or b"")


class Lesson(Table[Event, View]):
    """Comes before a game's table among the bases of its lesson."""

    script: ClassVar[Record]
    # A lesson that follows the learner replaces what lies ahead in these two.
    captions: Sequence[Caption]
    moves: list[Move]
    # The actions with which a move is put together
    choosing: ClassVar[frozenset[str]]

    _page = 0

    @abstractmethod
    def act_out(self, move: Move) -> None:
        """Make another player's move, with all its effects."""

    async def enter(self, argument: str) -> None:
        self.moves = [step.move for step in replay(self.script) if step.move]
        self.match = Match(replace(self.script, moves=(), extras={"id": LESSON}))
        await self.prepare()
        self.reset()

    def leave(self) -> None:
        super().leave()
        self._page = len(self.captions)

    def save(self) -> None:
        """A lesson is not kept."""

    def resumes_as(self) -> None:
        """A reload begins it anew."""

    def play(self, *moves: Move) -> None:
        if list(moves) != self.moves[self.match.length :][: len(moves)]:
            raise Refusal(LessonProblem.OTHER_MOVE)
        is_learners = not self._is_behind()
        super().play(*moves)
        self._page += is_learners

    def proceed(self) -> None:
        self.cancel_timers()
        if self._is_behind():
            move = self.moves[self.match.length]
            self.later(min(pace.seconds(), LONGEST_PAUSE_SECONDS), lambda: self.act_out(move))

    def is_at_rest(self) -> bool:
        """Whether the board shows what the caption speaks of."""
        return not self._is_behind()

    @property
    def awaited(self) -> str | None:
        return self.captions[self._page].awaits if self.is_at_rest() else None

    def permits(self, action: str, node: Node) -> bool:
        if action == self.awaited or self.is_harmless(action):
            return True
        if self.awaited == "next":
            raise Refusal(LessonProblem.READ_ON)
        if self.awaited and action not in self.choosing:
            raise Refusal(LessonProblem.OTHER_MOVE)
        return bool(self.awaited)

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        """Where a move is awaited, it is `play` that turns the page."""
        turns_page = action == self.awaited and (
            action == "next" or self.captions[self._page + 1].moves == self.match.length
        )
        result = super().handle(action, node)
        if turns_page:
            self._page += 1
            self.proceed()
        return result

    def on_next(self, button: Node) -> None:
        """Turning the page is all."""

    def public_situation(self) -> str:
        is_on = self._page < len(self.captions) and self.is_at_rest()
        return _(self.captions[self._page].text) if is_on else ""

    def draw(self) -> None:
        super().draw()
        is_on = self._page < len(self.captions)
        caption = self.captions[self._page] if is_on and self.is_at_rest() else None
        is_last = self._page == len(self.captions) - 1
        bar = self.root.data(lesson=is_on).part("lesson").show(is_on)
        bar.style(progress=(self._page + 1) / len(self.captions))
        bar.part("caption").text(_(caption.text) if caption else _("Watch what happens …"))
        is_reading = bool(caption and (is_last or caption.awaits == "next"))
        self.root.data(reading=is_reading)
        bar.part("next").show(is_reading and not is_last)
        bar.part("graduate").show(is_reading and is_last).attr(href=f"#{self.game}")
        page.point_at(caption.points_at if caption else "", self.root)

    def _is_behind(self) -> bool:
        return self.match.length < self.captions[self._page].moves
