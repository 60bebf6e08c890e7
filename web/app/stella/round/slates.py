"""A round's slates before they are announced. They are saved beside the record, not in it."""

from collections.abc import Set
from dataclasses import dataclass, field
from typing import Self

from game_core import Field, Plain, Reason, Refusal, phrase
from game_core.stella import MARKS, POSITIONS, ROUNDS


class MarkingProblem(Reason):
    TOO_MANY = phrase("You can mark 10 pictures at most. Take a mark back first.")
    NONE = phrase("Mark at least one picture.")
    EXACTLY = phrase("This round takes exactly {count} marks.")
    NOT_MARKED = phrase("You did not mark this picture, {name}. Choose another: it costs nothing.")


@dataclass
class Slates:
    """`round` is the one that the table has reached: it lags while they look at the score.

    `reseated` says that a seat has changed hands since the first mark. `makers` keeps the name
    under which a seat marked, if it has been renamed since.
    """

    round: int
    settled: bool = False
    marked: dict[int, set[int]] = field(default_factory=dict)
    done: set[int] = field(default_factory=set)
    reseated: bool = False
    makers: dict[int, str] = field(default_factory=dict)

    @classmethod
    def from_notes(cls, notes: Plain) -> Self:
        """Raises `BadData`."""
        saved = Field(notes, "notes")
        slates = cls(saved["round"].integer(range(ROUNDS + 1)), bool(saved["settled"].data))
        for slate in saved["slates"].items():
            marks = {mark.integer(POSITIONS) for mark in slate["marks"].items(range(MARKS.stop))}
            slates.marked[slate["seat"].integer()] = marks
        slates.done = set(filter(slates.marks, (seat.integer() for seat in saved["done"].items())))
        slates.reseated = bool(saved.fields().get("reseated"))
        for maker in Field(saved.fields().get("makers", []), "notes.makers").items():
            slates.makers[maker["seat"].integer()] = maker["name"].text()
        return slates

    def to_notes(self) -> Plain:
        slates = [{"seat": seat, "marks": sorted(marks)} for seat, marks in self.marked.items()]
        return {
            "round": self.round,
            "settled": self.settled,
            "slates": slates,
            "done": sorted(self.done),
            "reseated": self.reseated,
            "makers": [{"seat": seat, "name": name} for seat, name in self.makers.items()],
        }

    def covers(self, other: Self) -> bool:
        """Whether these hold all that `other` does. An unfinished slate may have grown."""
        slates_held = all(
            self.marks(seat) == marks if seat in other.done else self.marks(seat) >= marks
            for seat, marks in other.marked.items()
        )
        is_further = (self.round, self.settled) >= (other.round, other.settled)
        return slates_held and is_further and self.done >= other.done

    def marks(self, seat: int) -> frozenset[int]:
        return frozenset(self.marked.get(seat, ()))

    def toggle(self, seat: int, position: int, allowed: range) -> None:
        marks = self.marks(seat) ^ {position}
        if position in marks and len(marks) > allowed[-1]:
            raise _miscounted(len(marks), allowed)
        self.marked[seat] = set(marks)
        self.done.discard(seat)

    def hand_in(self, seat: int, marks: Set[int], allowed: range) -> None:
        if len(marks) not in allowed:
            raise _miscounted(len(marks), allowed)
        self.marked[seat] = set(marks)
        self.done.add(seat)

    def reopen_unless(self, allowed: range) -> None:
        """Imported notes may call a slate done that the rules would refuse."""
        self.done = {seat for seat in self.done if len(self.marks(seat)) in allowed}


def _miscounted(count: int, allowed: range) -> Refusal:
    if len(allowed) == 1:
        return Refusal(MarkingProblem.EXACTLY, count=allowed.start)
    return Refusal(MarkingProblem.TOO_MANY if count else MarkingProblem.NONE)
