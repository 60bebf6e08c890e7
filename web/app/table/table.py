"""What both games' tables share: the loop from a move to the DOM. The rest is left to its parts."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from game_core import Move, Refusal
from web.app.browser.dom import focus, keys, page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.shell.screen import Job, Screen, Visit
from web.app.storage.kind import EntryProblem
from web.app.table.ending import results
from web.app.table.games import GAMES
from web.app.table.match import UNSEEN, Match
from web.app.table.menu import Menu
from web.app.table.narrator import Narrator
from web.app.table.preferences import sound
from web.app.table.preferences.pace import PACE
from web.app.table.replay import Replay
from web.app.table.saves.saving import Saving
from web.app.table.setup import open_table

if TYPE_CHECKING:
    from web.app.table.ending.ending import Ending

Event = TypeVar("Event")
View = TypeVar("View")

DIALOG_SECONDS = 0.5


class Table(Screen, ABC, Generic[Event, View]):
    """At `#GAME-table/ID` a game is played. `…/replay` watches it, `…/rematch` deals anew."""

    game: ClassVar[str]

    match: Match[Event, View]
    replay: Replay[Event, View] | None = None
    ending: "Ending | None" = None
    _rewound: Match[Event, View] | None = None

    def __init__(self, visit: Visit, root: Node) -> None:
        super().__init__(visit, root)
        self.saving = Saving(self, self._whole_match, self._take_over)
        self.narrator: Narrator[Event] = Narrator(self)
        self.menu = Menu(self, GAMES[self.game].settings())
        PACE.calm_down()  # “Faster” was meant for the last game.

    # What each game says for itself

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

    def allows_guests(self) -> bool:
        """Whether players may join and sit out."""
        return False

    def absent(self) -> Sequence[int]:
        """The seats that are sitting out."""
        return ()

    async def reseat(self, seat: int, kind: str) -> None:
        """`kind` is the choice in the menu. Raises a `Refusal` where that cannot be."""
        self.match.hand_over(seat, kind or None)

    def rename(self, seat: int, typed: str) -> None:
        self.match.rename(seat, typed)

    async def prepare(self) -> None:
        """Fetch whatever else the loaded match needs."""

    async def prepare_computers(self, match: Match[Event, View]) -> None:
        """Fetch what its computer players need. Another tab may have seated some meanwhile."""

    def import_ending(self) -> None:
        """Called in the pause after the last move, so that the final screen need not wait."""
        import web.app.table.ending.ending  # noqa: F401

    # Coming, going and taps

    @property
    def is_replay(self) -> bool:
        return self.replay is not None

    def parts(self) -> Sequence[object]:
        return self.saving, self.narrator, self.menu, self.replay, self.ending

    def touched(self) -> None:
        sound.wake()
        self.narrator.wake()

    async def enter(self, argument: str) -> None:
        id, _slash, mode = argument.partition("/")
        self.match = await self.load(id)
        await self.prepare_computers(self.match)
        await self.prepare()
        if mode == "replay":
            self._begin_replay(self.match)
            return
        if mode == "rematch":
            self.reset()
            open_table(self.visit, await self.rematch())
            return
        self.restart()
        if self.match.has_lost_notes:
            page.toast(
                _("This save was damaged. Every move is here, but unplayed choices are lost.")
            )
        if not self.saving.is_saved:
            self.save()
        self.visit.wake_lock.want(True)
        if page.has_been_touched():
            self.afterwards(sound.wake)  # Start may have been pressed before Python was up.

    async def load(self, id: str) -> Match[Event, View]:
        """A saved game of this kind. Raises a `Refusal`."""
        match = await self.saving.load(id)
        if match.record.game != self.game:
            raise Refusal(EntryProblem.MISSING)
        return match

    def leave(self) -> None:
        super().leave()
        self.visit.wake_lock.want(False)
        self.narrator.stop()

    def permits(self, action: str, node: Node) -> bool:
        if self.replay and not self.is_harmless(action):
            page.toast(_("This is a replay. Nothing can be changed here."))
            return False
        return True

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        is_in_menu = self.root.part("menu").offers(node)
        try:
            return super().handle(action, node)
        finally:
            if is_in_menu:
                self.draw_menu()

    def on_hurry(self, button: Node) -> None:
        PACE.hurry()
        self.restart()

    async def on_rematch(self, button: Node) -> None:
        open_table(self.visit, await self.rematch())

    # Playing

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
        self.ending = None
        self.reset()
        self.proceed()

    def rewind(self) -> None:
        """Play a finished game again. It stays saved as it is, until `match` has caught up."""
        self._rewound, self.match = self.match, self.match.until(0)

    def play(self, *moves: Move) -> None:
        events = [event for move in moves for event in self.match.play(move)]
        if self.match.standing().finished:
            self.match.notes[UNSEEN] = True
            page.when_idle(self.import_ending)
        self.save()
        self.narrator.untold += filter(self.is_news, events)
        self.afterwards(partial(focus.let_go, self.root))
        # A second press of a key may come before the next frame.
        if keys.in_use():
            focus.let_go(self.root)

    def save(self) -> None:
        self.saving.save()

    def chime(self, cue: sound.Cue) -> None:
        self.afterwards(partial(sound.play, cue))

    def _whole_match(self) -> Match[Event, View]:
        if self.replay:
            return self.replay.whole
        return self._rewound if self._rewound and not self.match.standing().finished else self.match

    async def _take_over(self, match: Match[Event, View]) -> None:
        """What was still to be told or shown belongs to a game that is no longer here."""
        await self.prepare_computers(match)
        self.cancel_follow_ups()
        if self.replay:
            self._begin_replay(match)
        else:
            self.match, self.narrator.untold = match, []
            self.restart()
        self.draw()

    def _begin_replay(self, match: Match[Event, View]) -> None:
        self.replay = Replay(match, self._watch)
        self.replay.go_to(0)

    def _watch(self, match: Match[Event, View]) -> None:
        self.match, self.narrator.untold = match, list(match.latest)
        self.reset()

    # Drawing

    def draw(self) -> None:
        score = None if self.replay else self.final_score()
        if score and self.match.notes.pop(UNSEEN, False):
            self.save()
        self.saving.store()
        self.saving.draw()
        self._offer_still()
        self.root.part("replay").show(self.is_replay)
        if self.replay:
            self.replay.draw(self.root)
        elif score:
            self._draw_ending(score)
            return
        self.draw_board()
        self.afterwards(self.narrator.tell)

    def draw_menu(self) -> None:
        self.menu.draw()

    def _offer_still(self) -> None:
        """For static/js/still.js. Only what is saved will be resumed."""
        is_resumed = self.saving.is_saved and not self.replay and not self._rewound
        asked = self.resumes_as() if is_resumed else None
        self.root.data(resumes_as=asked and f"{self.match.length} {asked}")

    def _draw_ending(self, score: results.Score) -> None:
        from web.app.table.ending.ending import Ending  # Not before a game has ended

        self.ending = self.ending or Ending(self, self.narrator, self.match, score)
        self.ending.draw(score)
