"""The one sky of two partners: what is lit, what still can be, and what a round left unlit."""

from typing import NamedTuple, Self

from game_core.stella import MARKS_FOR_TWO, Phase, View


class Sky(NamedTuple):
    """`reach` is the most stars that it can still come to, for all that the table knows."""

    lit: int
    reach: int

    @classmethod
    def of(cls, view: View) -> Self:
        lantern, later = view.lanterns[0], sum(MARKS_FOR_TWO[view.round + 1 :])
        if view.phase is Phase.SCORED:
            return cls(lantern.total, lantern.total + later)
        # A star takes a mark of each.
        left = min(
            asked(view) if each.marks_left is None else each.marks_left for each in view.lanterns
        )
        lit = lantern.total + lantern.stars
        return cls(lit, lit + left + later)


def asked(view: View) -> int:
    """How many marks this round wants of each."""
    return view.allowed_marks.start


def sparks(view: View) -> list[int]:
    return [shown.position for shown in view.shown if shown.others]


def partings(view: View) -> list[int]:
    """The pictures on which one of them fell."""
    return sorted(shown.position for shown in view.shown if not shown.others)


def missed(scored: View) -> list[int]:
    """The pictures that both had marked, but neither showed."""
    one, other = scored.lanterns
    return sorted((one.marks & other.marks) - set(sparks(scored)))
