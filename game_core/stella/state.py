"""A position in Stella, secrets included."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

SEATS = range(2, 9)
ROUNDS = 4
ROW = 5
POSITIONS = range(3 * ROW)
MARKS = range(1, 11)

# Every match would pay two players alike, so they play together, for one sky.
FEWEST_RIVALS = 3
MARKS_FOR_TWO = (3, 4, 5, 6)  # In each round
SKY = sum(MARKS_FOR_TWO)
STARS_TO_WIN = 9


class Phase(StrEnum):
    ASSOCIATE = "associate"
    REVEAL = "reveal"
    SCORED = "scored"  # A game rests here only after its last round.


class Result(StrEnum):
    FALL = "fall"
    SUPER_SPARK = "super_spark"
    SPARK = "spark"


STARS = {Result.FALL: 0, Result.SUPER_SPARK: 3, Result.SPARK: 2}


class Shown(NamedTuple):
    """The scout showed a mark that `others` share; of them all, `earners` got stars.

    Two who play `together` have only sparks, each of which lights one star for both.
    """

    scout: int
    position: int
    others: tuple[int, ...]
    earners: tuple[int, ...]
    together: bool = False

    @property
    def result(self) -> Result:
        if not self.others:
            return Result.FALL
        return Result.SUPER_SPARK if len(self.others) == 1 and not self.together else Result.SPARK

    @property
    def stars(self) -> int:
        """What each earner gets."""
        return len(self.others) if self.together else STARS[self.result]


def fresh_row(round: int) -> range:
    """The positions that get new pictures for `round`: none, then the bottom, middle, top row."""
    return POSITIONS[len(POSITIONS) - round * ROW :][:ROW]


@dataclass(frozen=True, slots=True)
class State:
    """Rounds count from 0. A slate is empty until its owner has marked."""

    round: int
    phase: Phase
    first: int
    scout: int | None
    pictures: tuple[str, ...]
    pile: tuple[str, ...]
    words: tuple[tuple[str, str], ...]
    switched: bool
    slates: tuple[frozenset[int], ...]
    shown: tuple[Shown, ...]
    totals: tuple[int, ...]
    absent: frozenset[int] = frozenset()
    young: frozenset[int] = frozenset()

    @property
    def seats(self) -> range:
        return range(len(self.slates))

    @property
    def together(self) -> bool:
        """Whether this is the game for two."""
        return len(self.slates) < FEWEST_RIVALS

    @property
    def allowed_marks(self) -> range:
        """How many pictures a player may mark in this round."""
        exactly = MARKS_FOR_TWO[self.round]
        return range(exactly, exactly + 1) if self.together else MARKS

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.absent)

    @property
    def unmarked(self) -> tuple[int, ...]:
        """Those present who have yet to mark."""
        return tuple(seat for seat in self.present if not self.slates[seat])

    @property
    def word(self) -> str:
        upper, lower = self.words[self.round]
        return lower if self.switched else upper

    @property
    def can_switch(self) -> bool:
        return not self.switched and not any(self.slates)

    @property
    def dark(self) -> int | None:
        """Who alone has the most marks, once they are announced, unless they are young."""
        counts = [len(slate) for slate in self.slates]
        if self.phase is Phase.ASSOCIATE or counts.count(max(counts)) > 1:
            return None
        seat = counts.index(max(counts))
        return None if seat in self.young else seat

    def clockwise(self, after: int) -> list[int]:
        """Those present, from the seat after this one round to the seat itself."""
        return sorted(self.present, key=lambda seat: seat <= after)

    def has_fallen(self, seat: int) -> bool:
        return any(shown.scout == seat and shown.result is Result.FALL for shown in self.shown)

    def unshown(self, seat: int) -> frozenset[int]:
        return self.slates[seat] - {shown.position for shown in self.shown}

    def stars(self, seat: int) -> int:
        return sum(shown.stars for shown in self.shown if seat in shown.earners)

    def penalty(self, seat: int) -> int:
        """Falling in the dark costs a point for each picture that earned stars."""
        if seat != self.dark or not self.has_fallen(seat):
            return 0
        return sum(seat in shown.earners for shown in self.shown)
