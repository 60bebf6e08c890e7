"""Where the table is within a round: what the rules know, and what only the tablet does."""

from enum import StrEnum

from game_core import stella
from game_core.stella.state import ROUNDS
from web.app.stella.dealing import StellaMatch
from web.app.stella.slates import Slates


class Stage(StrEnum):
    LOOK = "look"  # All think about the word together.
    PASS = "pass"  # Anybody may take the tablet.
    COVER = "cover"
    SLATE = "slate"
    REVEAL = "reveal"
    SUSPENSE = "suspense"  # A mark has been shown; who shares it is not told yet.
    SCORE = "score"
    END = "end"


class Question(StrEnum):
    """What has been chosen and waits to be confirmed."""

    SWITCH = "switch"
    ANNOUNCE = "announce"
    PEEK = "peek"


class Sitting:
    def __init__(self, match: StellaMatch, *, watching: bool = False) -> None:
        self.match = match
        self.watching = watching
        scored = self.rounds_scored
        just_scored = watching and any(isinstance(each, stella.Scored) for each in match.latest)
        saved = Slates.from_notes(match.notes) if match.notes else None
        self.slates = saved if saved and saved.round <= scored else Slates(scored - just_scored)
        self.holder: int | None = None  # Who has asked for their slate
        self.uncovered = False
        self.question: Question | None = None
        self.chosen: int | None = None
        self.peeking = False
        self.suspense = False

    @property
    def stage(self) -> Stage:
        view = self.match.view()
        if self.suspense:
            return Stage.SUSPENSE
        if self.slates.round < self.rounds_scored:
            return Stage.SCORE
        if view.phase is not stella.Phase.ASSOCIATE:
            return Stage.REVEAL if view.phase is stella.Phase.REVEAL else Stage.END
        if not self.slates.settled and not any(each.has_marked for each in view.lanterns):
            return Stage.LOOK
        if self.owner is None:
            return Stage.PASS
        return Stage.SLATE if self.uncovered or self.alone is not None else Stage.COVER

    @property
    def view(self) -> stella.View:
        """The round that is on show, as the whole table may know it."""
        if self.suspense:
            return self.match.view(after=-2)
        if self.slates.round < self.rounds_scored:
            return self.scored()[-1]
        return self.match.view()

    @property
    def alone(self) -> int | None:
        """The only person among computer players, who has nothing to hide."""
        people = [seat for seat, level in enumerate(self.match.levels) if not level]
        return people[0] if len(people) == 1 and not self.watching else None

    @property
    def owner(self) -> int | None:
        """Whose slate is up, covered or not."""
        return self.alone if self.alone in self.match.standing().to_act else self.holder

    @property
    def waiting(self) -> list[int]:
        """The people who have yet to finish their slates."""
        unmarked, levels = self.match.standing().to_act, self.match.levels
        return [seat for seat in unmarked if seat not in self.slates.done and not levels[seat]]

    @property
    def secrets(self) -> frozenset[int]:
        """The marks that may be on the screen right now, though not everybody may see them."""
        stage = self.stage
        if stage is Stage.SLATE and self.owner is not None:
            return self.slates.marks(self.owner)
        seat = self.view.scout if self.peeking else self.alone
        if stage in (Stage.REVEAL, Stage.SUSPENSE) and seat is not None:
            view = self.match.view(seat, after=-2 if self.suspense else -1)
            return view.lanterns[seat].marks - {shown.position for shown in view.shown}
        return frozenset()

    def scored(self) -> list[stella.View]:
        """Each finished round as it ended."""
        return [event.view for event in self.match.events() if isinstance(event, stella.Scored)]

    def cover(self) -> None:
        self.uncovered = self.peeking = False

    @property
    def rounds_scored(self) -> int:
        view = self.match.view()
        return ROUNDS if view.phase is stella.Phase.SCORED else view.round
