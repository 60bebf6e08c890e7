"""Where the table is within a round: what the rules know, and what only the tablet does."""

from enum import StrEnum

from game_core import stella
from game_core.stella import ROUNDS
from web.app.stella.computers import talk
from web.app.stella.material.dealing import StellaMatch
from web.app.stella.round.showing import Showing
from web.app.stella.round.slates import Slates
from web.app.stella.round.way import Way
from web.app.stella.two.friends import partner


class Stage(StrEnum):
    LOOK = "look"  # All think about the word together.
    COVER = "cover"  # Somebody is asked for by name.
    SLATE = "slate"
    READY = "ready"  # No slate is wanted any more.
    REVEAL = "reveal"
    SUSPENSE = "suspense"  # A mark is being shown.
    SCORE = "score"
    END = "end"


class Question(StrEnum):
    """What has been chosen and waits to be confirmed."""

    SWITCH = "switch"
    PEEK = "peek"


class Round:
    def __init__(self, match: StellaMatch, way: Way, *, watching: bool = False) -> None:
        self.match, self.way = match, way
        self.watching = watching
        self.ahead = partner.marked_ahead(match.record)
        scored = self.rounds_scored
        saved = Slates.from_notes(match.notes) if match.notes else None
        at_score = watching and self._has_just_scored()
        self.slates = saved if saved and saved.round <= scored else Slates(scored - at_score)
        self.slates.reseated |= match.has_lost_notes and not saved  # It may have been so.
        if self.slates.round == scored:
            self.slates.reopen_unless(match.view().allowed_marks)
        self.holder: int | None = None  # Whom the tablet was passed to, or who asked for it
        self.uncovered = False
        self.question: Question | None = None
        self.holding = False  # The button for a peek is down.
        self.peeking = False
        self.showing: Showing | None = None

    @property
    def stage(self) -> Stage:
        view = self.match.view()
        if self.showing:
            return Stage.SUSPENSE
        if self.slates.round < self.rounds_scored:
            return Stage.SCORE
        if view.phase is not stella.Phase.ASSOCIATE:
            return Stage.REVEAL if view.phase is stella.Phase.REVEAL else Stage.END
        if self.way.pauses and self.is_opening:
            return Stage.LOOK
        if self.owner is None:
            return Stage.READY
        return Stage.SLATE if self.uncovered or self.alone is not None else Stage.COVER

    @property
    def view(self) -> stella.View:
        """The round that is on show, as the whole table may know it."""
        if self.showing and not self.showing.told:
            return self.showing.before
        if self.slates.round < self.rounds_scored:
            return self.scored()[-1]
        return self.match.view()

    @property
    def upcoming(self) -> stella.View:
        """As `view`, but beside a round's score it knows who comes and goes for the next."""
        return self.match.view() if self.stage is Stage.SCORE else self.view

    @property
    def is_marking(self) -> bool:
        return self.stage in (Stage.COVER, Stage.SLATE, Stage.READY)

    @property
    def is_opening(self) -> bool:
        """Whether the table has just got to this round's word and pictures."""
        is_reached = self.slates.round == self.rounds_scored and not self.showing
        return is_reached and not self.slates.settled and not self.has_marks

    @property
    def has_marks(self) -> bool:
        """Whether anybody has marked in the round that the rules have reached."""
        is_drafted = self.slates.round == self.rounds_scored and any(self.slates.marked.values())
        return is_drafted or any(each.has_marked for each in self.match.view().lanterns)

    @property
    def reasons(self) -> list[talk.Remark]:
        """Why the characters made their marks. None before the score, as they tell all marks."""
        return talk.reasons(self.match, self.view)

    def plays_itself(self, seat: int) -> bool:
        """A computer player's seat does, and that of a friend who has marked ahead."""
        return bool(self.match.levels[seat]) or seat in self.ahead

    @property
    def people(self) -> list[int]:
        """Those who are at the table in person."""
        seats = enumerate(self.match.view().lanterns)
        return [seat for seat, each in seats if each.present and not self.plays_itself(seat)]

    @property
    def alone(self) -> int | None:
        """The only person among computer players, who has nothing to hide.

        Not so if seats changed hands after a mark: whoever did that may still hold the tablet.
        """
        people = self.people
        is_shared = self.watching or self.slates.reseated or len({*people, *self.slates.marked}) > 1
        return None if is_shared or not people else people[0]

    @property
    def waiting(self) -> list[int]:
        """The people who have yet to finish their slates."""
        unmarked = (seat for seat in self.match.standing().to_act if seat not in self.slates.done)
        return [seat for seat in unmarked if not self.plays_itself(seat)]

    def next_waiting(self, start: int) -> int | None:
        """Who is next to mark, clockwise from this seat on."""
        return min(self.waiting, key=lambda seat: seat < start, default=None)

    @property
    def owner(self) -> int | None:
        """Whose slate is up, covered or not."""
        return self.holder if self.watching or self.holder is not None else self.next_owner

    @property
    def next_owner(self) -> int | None:
        """Who is asked for by default, as after a reload. A slate that was begun comes first."""
        begun = (seat for seat in self.waiting if self.slates.marks(seat))
        return next(begun, self.next_waiting(self.match.view().first))

    @property
    def chooser(self) -> int | None:
        """The scout, if that is a person who has a choice to make now."""
        view = self.match.view()
        if view.scout is None or self.watching or self.showing or self.plays_itself(view.scout):
            return None
        return None if view.lanterns[view.scout].marks_left == 1 else view.scout

    @property
    def viewer(self) -> int | None:
        """Who has the screen to themselves, and may see their marks on it."""
        if self.stage is Stage.SLATE:
            return self.owner
        return self.view.scout if self.peeking else self.alone

    @property
    def secrets(self) -> frozenset[int]:
        """The viewer's marks that are on the screen right now."""
        stage, seat = self.stage, self.viewer
        if seat is None or stage not in (Stage.SLATE, Stage.REVEAL):
            return frozenset()
        if stage is Stage.SLATE:
            return self.slates.marks(seat)
        own = self.match.view(seat).lanterns[seat].marks
        return own - {shown.position for shown in self.view.shown}

    def scored(self) -> list[stella.View]:
        """Each finished round as it ended."""
        return [event.view for event in self.match.events() if isinstance(event, stella.Scored)]

    def seen(self) -> list[stella.Event]:
        """What has happened, without what the table has yet to get to."""
        events = self.match.events()
        if self.showing and self.showing.shown and not self.showing.told:
            return events[: -len(self.match.latest)]
        if self.slates.round < self.rounds_scored:
            # The next round's word, or the winners, follow the last score.
            scores = [n for n, event in enumerate(events) if isinstance(event, stella.Scored)]
            del events[scores[-1] + 1]
        return events

    def spotlight(self, showing: Showing) -> None:
        self.cover()
        self.question, self.showing = None, showing

    def cover(self) -> None:
        self.uncovered = self.peeking = self.holding = False

    @property
    def rounds_scored(self) -> int:
        view = self.match.view()
        return ROUNDS if view.phase is stella.Phase.SCORED else view.round

    def _has_just_scored(self) -> bool:
        """Coming and going happens while the score is still on show."""
        for move, events in reversed(self.match.history()):
            if not isinstance(move, stella.Join | stella.Leave):
                return any(isinstance(event, stella.Scored) for event in events)
        return False
