"""What both games' tables share: the loop from a move to the DOM, the menu and the end."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from game_core import Move, Refusal
from web.app.browser.dom import focus, keys, page
from web.app.browser.dom.node import Node
from web.app.browser.storage import files
from web.app.shell.i18n import _, explain
from web.app.shell.screen import Job, Screen, Visit
from web.app.storage import collection
from web.app.storage.kind import EntryProblem
from web.app.table import menu
from web.app.table.ending import results
from web.app.table.match import UNSEEN, Match
from web.app.table.narrator import Narrator, reads_aloud
from web.app.table.preferences import pace, sound
from web.app.table.preferences.preferences import Preferences
from web.app.table.replay import Replay
from web.app.table.saves.kind import SAVES
from web.app.table.setup import open_table

if TYPE_CHECKING:
    from web.app.table.ending.ending import Ending

Event = TypeVar("Event")
View = TypeVar("View")

DIALOG_SECONDS = 0.5


class Table(Screen, ABC, Generic[Event, View]):
    """At `#GAME-table/ID` a game is played. `…/replay` watches it, `…/rematch` deals anew."""

    game: ClassVar[str]
    # The actions that change nothing, and so also work in a replay
    harmless: ClassVar[set[str]] = {
        "log",
        "menu",
        "export",
        "pace",
        "sound",
        "voice",
        "step",
        "scrub",
        "dismiss",
    }

    match: Match[Event, View]
    replay: Replay[Event, View] | None = None
    _warned = False
    _untold: tuple[Event, ...] = ()
    _ending: "Ending | None" = None

    def __init__(self, visit: Visit, root: Node) -> None:
        super().__init__(visit, root)
        self.narrator, self.preferences = Narrator(), Preferences()

    @abstractmethod
    def reset(self) -> None:
        """Forget what was chosen on the screen, and go by `match` alone."""

    @abstractmethod
    def proceed(self) -> None:
        """If a computer player is to move, see to it with `later`. Never called in a replay."""

    @abstractmethod
    def draw_board(self) -> None: ...

    @abstractmethod
    def describe(self, event: Event) -> str | None:
        """The log's sentence for `event`, if it deserves one."""

    @abstractmethod
    def final_score(self) -> results.Score | None:
        """The score explained, once the table is ready for the final screen."""

    @abstractmethod
    async def rematch(self) -> Match[Any, Any]:
        """A new game for the same table."""

    def situation(self) -> str | None:
        """Whose move it is and what to do, for a screen reader. `None` holds all news back."""
        return ""

    @abstractmethod
    def public_situation(self) -> str:
        """As `situation`, but brief, and fit for the whole room to hear."""

    def is_news(self, event: Event) -> bool:
        """Whether a screen reader is told of `event` as it happens."""
        return True

    @abstractmethod
    def resumes_as(self) -> str | None:
        """What the board asks for, if it holds no secret and a reload would ask the same."""

    def past(self) -> Sequence[Event]:
        """The events that the log may tell."""
        return self.match.events()

    def absent(self) -> Sequence[int]:
        """The seats that are sitting out."""
        return ()

    def parts(self) -> Sequence[object]:
        """What else has `on_…` handlers for this table's taps."""
        return ()

    async def prepare(self) -> None:
        """Fetch whatever else the loaded match needs."""

    @property
    def saves(self) -> collection.Collection[Match[Any, Any]]:
        return collection.of(self.visit, SAVES)

    def touched(self) -> None:
        self.preferences.wake()

    async def enter(self, argument: str) -> None:
        id, _slash, mode = argument.partition("/")
        self.preferences.apply()
        self.match = await self.saves.load(id)
        if self.match.record.game != self.game:
            raise Refusal(EntryProblem.MISSING)
        await self.prepare()
        if mode == "replay":
            self.replay = Replay(self.match)
            self._watch(0)
            return
        if mode == "rematch":
            self.reset()
            open_table(self.visit, await self.rematch())
            return
        self.restart()
        if self.match.id in self.saves.held:
            self.save()
        self.visit.wake_lock.want(True)
        if page.has_been_touched():
            self.afterwards(sound.wake)  # Start may have been pressed before Python was up.

    def leave(self) -> None:
        super().leave()
        self.visit.wake_lock.want(False)
        self.narrator.stop()

    def permits(self, action: str, node: Node) -> bool:
        """Whether a tap counts. It may raise a `Refusal` to say why not."""
        if self.replay and action not in self.harmless:
            page.toast(_("This is a replay. Nothing can be changed here."))
            return False
        return True

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        name = f"on_{action.replace('-', '_')}"
        parts = (*self.parts(), self.preferences, self._ending)
        part = next((part for part in parts if hasattr(part, name)), self)
        try:
            return getattr(part, name)(node) if self.permits(action, node) else None
        finally:
            if action in ("hand-over", "rename", "welcome"):
                self._draw_menu()

    def later(self, seconds: float, job: Job) -> None:
        """The game waits while the rules, the menu or another dialog hide it."""

        def when_in_view() -> Awaitable[None] | None:
            if not page.has_dialog():
                return job()
            self.later(max(seconds, DIALOG_SECONDS), job)
            return None

        super().later(seconds, when_in_view)

    def restart(self) -> None:
        """Go on from `match`, which has been replaced or changed."""
        self.cancel_timers()
        self._ending = None
        self.reset()
        self.proceed()

    def play(self, *moves: Move) -> None:
        events = [event for move in moves for event in self.match.play(move)]
        if self.match.standing().finished:
            self.match.notes[UNSEEN] = True
            for module in ("table.ending.ending", f"{self.game}.ending.story"):
                page.when_idle(partial(import_module, f"web.app.{module}"))
        self.save()
        self._untold += tuple(filter(self.is_news, events))
        self.afterwards(partial(focus.let_go, self.root))
        # A second press of a key may come before the next frame.
        if keys.in_use():
            focus.let_go(self.root)

    def save(self) -> None:
        """Have the match stored. The table is drawn first, so that no tap waits for the disk."""
        self.saves.hold(self.match.id, self.match)
        self.afterwards(self.saves.flush)
        self.afterwards(self._draw_storage)

    def _draw_storage(self) -> None:
        failure = self.saves.failures.get(self.match.id)
        self._warned &= bool(failure)
        self.root.part("unsaved").show(bool(failure) and not self._warned)
        self.root.part("unsaved-cause").text(explain(failure) if failure else "")
        if self.match.id in self.saves.overtaken:
            self.afterwards(self._yield_to_other_tab)

    async def _yield_to_other_tab(self) -> None:
        self._due.clear()
        self._untold = ()
        if not self.saves.overtaken[self.match.id]:
            page.toast(_("This game went on in another tab. Here it is as it stands now."))
        self.match = await self.saves.load(self.match.id)
        self.restart()
        self.draw()

    def chime(self, cue: sound.Cue) -> None:
        self.afterwards(partial(sound.play, cue))

    def draw(self) -> None:
        self._draw_storage()
        self._offer_still()
        self.root.part("replay").show(bool(self.replay))
        if self.replay:
            self.replay.draw(self.root, self.match.length, self._address())
        elif score := self.final_score():
            self._draw_ending(score)
            return
        self.draw_board()
        self.afterwards(self._tell)

    def _offer_still(self) -> None:
        """For static/js/still.js. Only what is saved will be resumed."""
        is_saved = self.match.id not in (*self.saves.held, *self.saves.overtaken)
        asked = self.resumes_as() if is_saved and not self.replay else None
        self.root.data(resumes_as=asked and f"{self.match.length} {asked}")

    def _draw_ending(self, score: results.Score) -> None:
        from web.app.table.ending.ending import Ending  # Not before a game has ended

        if self.match.notes.pop(UNSEEN, False):
            self.save()
        self.root.data(view="finale").part("finale-replay").attr(href=self._replay_address())
        self._ending = self._ending or Ending(self, self.match, score)
        self._ending.draw(score)
        self.afterwards(self._read_verdict)

    async def _tell(self) -> None:
        if (situation := self.situation()) is not None:
            news, self._untold = self._sentences(self._untold), ()
            self.narrator.tell(news, situation)
            if reads_aloud():
                await self.narrator.read(news, self.public_situation())

    async def _read_verdict(self) -> None:
        if reads_aloud():
            verdict = results.verdict(self.match.names, self.match.standing().winners)
            await self.narrator.read((), verdict)

    def on_log(self, button: Node) -> None:
        sentences = self._sentences(self.past())
        self.root.part("log-empty").show(not sentences)
        for line, sentence in self.root.part("log-lines").repeat(reversed(sentences)):
            line.text(sentence)
        self.root.part("log").open()

    def on_menu(self, button: Node) -> None:
        self._draw_menu()
        self.root.part("menu").open()

    def on_hand_over(self, choice: Node) -> None:
        self.reseat(int(choice["seat"]), choice.value)
        self.save()
        self.restart()

    def on_rename(self, field: Node) -> None:
        self.rename(int(field["seat"]), field.value)
        self.save()
        self.restart()

    def reseat(self, seat: int, kind: str) -> None:
        """`kind` is the choice in the menu. Raises a `Refusal` where that cannot be."""
        self.match.hand_over(seat, kind or None)

    def rename(self, seat: int, typed: str) -> None:
        self.match.rename(seat, typed)

    def on_hurry(self, button: Node) -> None:
        pace.hurry()
        self.restart()

    def on_dismiss(self, button: Node) -> None:
        self._warned = True

    async def on_export(self, button: Node) -> None:
        match = self.replay.whole if self.replay else self.match
        file = await self.saves.export(match.id, match)
        files.offer(file.name, SAVES.media_type, file.content)

    async def on_rematch(self, button: Node) -> None:
        open_table(self.visit, await self.rematch())

    def on_step(self, button: Node) -> None:
        self._watch(self.match.length + int(button["by"]))

    def on_scrub(self, slider: Node) -> None:
        self._watch(int(slider.value))

    def _watch(self, length: int) -> None:
        if self.replay:
            self.match = self.replay.at(length)
            self.reset()
            self._untold = self.match.latest

    def _sentences(self, events: Iterable[Event]) -> list[str]:
        return [sentence for sentence in map(self.describe, events) if sentence]

    def _address(self) -> str:
        return f"#{self.game}-table/{self.match.id}"

    def _replay_address(self) -> str:
        return f"{self._address()}/replay"

    def _draw_menu(self) -> None:
        menu.draw(self.root.part("menu"), self.match, self.absent(), locked=bool(self.replay))
        self.preferences.draw(self.root.part("menu"))
        self.root.part("menu-replay").attr(href=self._replay_address()).show(not self.replay)
