"""The table between two moves: the position, and what has been chosen but not yet confirmed."""

from enum import StrEnum

from game_core import nefertiti as rules
from game_core.nefertiti.remarks import Remark
from game_core.nefertiti.views import MarketView
from web.app.nefertiti import targets, traces
from web.app.nefertiti.choice import Choice
from web.app.nefertiti.targets import Target
from web.app.nefertiti.undo import NefertitiMatch


class Stage(StrEnum):
    TURN = "turn"
    HIRE = "hire"
    ROLL = "roll"
    SETTLE = "settle"
    OVER = "over"


class Sitting:
    """`seen` is how many moves had been made at the last tap; later settlements stay in view."""

    def __init__(
        self, match: NefertitiMatch, *, watching: bool = False, seen: int | None = None
    ) -> None:
        self.match = match
        self.watching = watching
        self.seen = match.length - 1 if seen is None else seen
        self.view = view = match.view()
        self.traces = traces.follow(match.history())
        self.seat = view.turn if view.to_act is None else view.to_act
        is_over = view.phase is rules.Phase.OVER
        self.level = None if is_over else match.levels[self.seat]
        self.by_person = not (watching or is_over or self.level)
        decides = self.by_person and view.phase is not rules.Phase.ROLL
        self.moves = match.legal_moves() if decides else ()
        self.choice = Choice(self.moves, view)
        self.advice: Remark | None = None
        self.taken_back: int | None = None  # Whose move was just taken back

    @property
    def stage(self) -> Stage:
        if self.choice.character:
            return Stage.HIRE
        return Stage.TURN if self.view.phase is rules.Phase.PLACE else Stage(self.view.phase)

    @property
    def name(self) -> str:
        """Of the player to act."""
        return self.match.names[self.seat]

    def market(self, name: str) -> MarketView:
        return self.view.markets[rules.MARKETS.index(name)]

    def shows_settlement(self, market: str) -> bool:
        trace = self.traces[market]
        return bool(trace.closed) and (trace.settled_by is None or trace.settled_by > self.seen)

    def pick(self, target: Target) -> bool:
        """Whether the tap had a part in choosing a move."""
        if not any(map(self.choice.pick, targets.meanings(target, self.seat))):
            return False
        self.advice = None
        return True

    def cancel(self) -> None:
        self.choice.clear()
        self.advice = None
