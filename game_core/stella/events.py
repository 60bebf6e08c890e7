"""What the rules report. Everybody at the table may hear all of it."""

from typing import NamedTuple

from game_core.stella.state import Shown
from game_core.stella.views import View


class WordSwitched(NamedTuple):
    seat: int
    word: str


class Joined(NamedTuple):
    """`added` is what brought the seat's total up to the lowest of those present."""

    seat: int
    added: int


class Left(NamedTuple):
    """`first` is who is first scout now."""

    seat: int
    first: int


class Marked(NamedTuple):
    seat: int


class Announced(NamedTuple):
    counts: tuple[int, ...]
    dark: int | None


class Scored(NamedTuple):
    """`view` is the round as it ended, with every mark open and the new totals."""

    view: View


class RoundBegan(NamedTuple):
    round: int
    first: int
    word: str
    fresh: tuple[int, ...]


class Ended(NamedTuple):
    winners: tuple[int, ...]


Event = Joined | Left | WordSwitched | Marked | Announced | Shown | Scored | RoundBegan | Ended
