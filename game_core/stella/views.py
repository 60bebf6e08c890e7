"""What a seat, or the whole table, may know."""

from typing import NamedTuple

from game_core.stella.state import Phase, Shown, State


class Lantern(NamedTuple):
    """One player's round. `marks` are those known; their `number` is `None` until announced.

    A seat that is not `present` makes no marks, so its `number` is 0 all along.
    """

    has_marked: bool
    number: int | None
    marks: frozenset[int]
    marks_left: int | None
    dark: bool
    fallen: bool
    stars: int
    penalty: int
    total: int
    present: bool
    young: bool

    @property
    def points(self) -> int:
        return self.stars - self.penalty


class View(NamedTuple):
    """`allowed_marks` is how many pictures each may mark. Two players play `together`."""

    seat: int | None
    round: int
    phase: Phase
    first: int
    scout: int | None
    word: str
    can_switch: bool
    pictures: tuple[str, ...]
    shown: tuple[Shown, ...]
    lanterns: tuple[Lantern, ...]
    allowed_marks: range
    together: bool


def view(state: State, seat: int | None = None) -> View:
    """What `seat` may know, or without a seat what the whole table may."""
    return View(
        seat=seat,
        round=state.round,
        phase=state.phase,
        first=state.first,
        scout=state.scout,
        word=state.word,
        can_switch=state.can_switch,
        pictures=state.pictures,
        shown=state.shown,
        lanterns=tuple(_lantern(state, owner, own=owner == seat) for owner in state.seats),
        allowed_marks=state.allowed_marks,
        together=state.together,
    )


def _lantern(state: State, owner: int, *, own: bool) -> Lantern:
    slate, unshown = state.slates[owner], state.unshown(owner)
    announced = state.phase is not Phase.ASSOCIATE or owner in state.absent
    return Lantern(
        has_marked=bool(slate),
        number=len(slate) if announced else None,
        marks=slate if own or state.phase is Phase.SCORED else slate - unshown,
        marks_left=len(unshown) if announced else None,
        dark=owner == state.dark,
        fallen=state.has_fallen(owner),
        stars=state.stars(owner),
        penalty=state.penalty(owner),
        total=state.totals[owner],
        present=owner not in state.absent,
        young=owner in state.young,
    )
