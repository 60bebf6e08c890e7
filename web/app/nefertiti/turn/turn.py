"""The table between two moves: the position, and what has been chosen but not yet confirmed."""

from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from game_core import Move
from game_core import nefertiti as rules
from web.app.browser.dom.node import Node
from web.app.nefertiti.recap import recap
from web.app.nefertiti.recap.recap import Recap
from web.app.nefertiti.turn import market_history, targets
from web.app.nefertiti.turn.aids import Aid
from web.app.nefertiti.turn.choice import Choice
from web.app.nefertiti.turn.targets import Target
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.shell.i18n import language

if TYPE_CHECKING:
    from game_core.nefertiti.bots.coach import Explained
    from web.app.nefertiti.computers.background import Background


class Stage(StrEnum):
    TURN = "turn"
    HIRE = "hire"
    ROLL = "roll"
    SETTLE = "settle"
    OVER = "over"


class Pane(StrEnum):
    """A phone has room for one of them at a time."""

    MARKETS = "markets"
    LEDGER = "ledger"

    @classmethod
    def of(cls, target: Target) -> "Pane":
        return cls.LEDGER if target[0] in ("character", "holding", "kind") else cls.MARKETS


class Turn:
    """`seen` is how many moves had been made at the last tap; later settlements stay in view."""

    def __init__(
        self,
        match: NefertitiMatch,
        *,
        watching: bool = False,
        seen: int | None = None,
        aids: frozenset[Aid] = frozenset(),
    ) -> None:
        self.match = match
        self.watching = watching
        self.aids = aids
        self.seen = match.length - 1 if seen is None else seen
        self.view = view = match.view()
        self.histories = market_history.follow(match.history())
        self.seat = view.turn if view.to_act is None else view.to_act
        is_over = view.phase is rules.Phase.OVER
        self.level = None if is_over else match.levels[self.seat]
        legal = () if watching or self.level else match.legal_moves()
        self.forced = legal[0] if len(legal) == 1 else None  # It is made without asking.
        self.by_person = len(legal) > 1
        self.moves = legal if self.by_person and view.phase is not rules.Phase.ROLL else ()
        self.choice = Choice(self.moves, view)
        self.hint: Explained | None = None
        self.asking: Background[Any] | None = None  # The coach, for a hint or about a second try
        self.to_beat: Move | None = None  # At a second try, the move of the game
        self.taken_back: int | None = None  # Whose move was just taken back
        self.has_recap = not watching
        self._recaps: dict[str, Recap | None] = {}  # By language
        self.opened: Pane | None = None  # By a tap, whatever the choice needs

    @property
    def stage(self) -> Stage:
        if self.choice.character:
            return Stage.HIRE
        return Stage.TURN if self.view.phase is rules.Phase.PLACE else Stage(self.view.phase)

    @property
    def name(self) -> str:
        """Of the player to act."""
        return self.match.names[self.seat]

    @cached_property
    def onlooker(self) -> int:
        """The person who is next to act. While computer players move, the board stays theirs."""
        levels = self.match.levels
        seats = [(self.seat + step) % len(levels) for step in range(len(levels))]
        return next((seat for seat in seats if self.watching or not levels[seat]), self.seat)

    @property
    def recap(self) -> Recap | None:
        if self.taken_back is not None or not self.has_recap:
            return None
        if language() not in self._recaps:
            self._recaps[language()] = self._recap()
        return self._recaps[language()]

    def _recap(self) -> Recap | None:
        if self.view.phase is rules.Phase.OVER:
            return recap.of(self.match, self.onlooker)
        is_mid_turn = self.view.phase in (rules.Phase.PLACE, rules.Phase.ROLL)
        return recap.of(self.match, self.seat) if self.by_person and not is_mid_turn else None

    @property
    def pane(self) -> Pane:
        """Where the next tap of the choice is, or else the last one."""
        choice = self.choice
        wanted = choice.picks[-1:] if choice.move else choice.offered
        return self.opened or (
            Pane.LEDGER if set(map(Pane.of, wanted)) == {Pane.LEDGER} else Pane.MARKETS
        )

    @property
    def reserve(self) -> Target | None:
        """Of the market that is being settled."""
        return ("reserve", self.view.closing.market) if self.view.closing else None

    def shows_settlement(self, market: str) -> bool:
        history = self.histories[market]
        return bool(history.closed) and (
            history.settled_by is None or history.settled_by > self.seen
        )

    def pick(self, target: Target) -> bool:
        """Whether the tap had a part in choosing a move."""
        if not any(map(self.choice.pick, targets.meanings(target, self.seat))):
            return False
        self.opened = None
        self.dismiss_coach()
        return True

    def cancel(self) -> None:
        self.choice.clear()
        self.opened = None
        self.dismiss_coach()

    def dismiss_coach(self) -> None:
        """What it has said, or is about to, is of another move."""
        if self.asking:
            self.asking.cancel()
        self.hint = self.asking = None


class TurnScreen(Protocol):
    """What its parts know of the table. Both are replaced as the game goes on."""

    root: Node
    turn: Turn
