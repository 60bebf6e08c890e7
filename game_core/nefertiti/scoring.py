"""What each player would get if the game ended now."""

from collections.abc import Sequence
from typing import NamedTuple

from game_core.nefertiti.pieces import GIFTS_ON, KINDS
from game_core.nefertiti.state import Player, State

DEBEN_A_POINT = 2
POINTS_A_SEAL = 3


class Rate(NamedTuple):
    """A kind's `points` for one, two and more holders, and who holds it."""

    kind: str
    points: tuple[int, ...]
    holders: tuple[int, ...]

    @property
    def column(self) -> int | None:
        """Which of the `points` applies; none does while nobody holds the kind."""
        return min(len(self.holders), len(self.points)) - 1 if self.holders else None

    @property
    def each(self) -> int:
        """What a gift scores now, or would for its first holder."""
        return self.points[self.column or 0]


class Holding(NamedTuple):
    """A player's `gifts` of one kind, at `each` points."""

    kind: str
    gifts: int
    each: int

    @property
    def points(self) -> int:
        return self.gifts * self.each


class Score(NamedTuple):
    """The points from play, from each kind held, from deben and from seals."""

    played: int
    holdings: tuple[Holding, ...]
    for_deben: int
    for_seals: int

    @property
    def for_gifts(self) -> int:
        return sum(holding.points for holding in self.holdings)

    @property
    def total(self) -> int:
        return self.played + self.for_gifts + self.for_deben + self.for_seals


def rates(state: State) -> dict[str, Rate]:
    holders: dict[str, list[int]] = {kind: [] for kind in KINDS}
    for seat, player in enumerate(state.players):
        for kind in player.kinds:
            holders[kind].append(seat)
    points = state.edition.points
    return {kind: Rate(kind, points[kind], tuple(holders[kind])) for kind in KINDS}


def gifts_of(player: Player, kind: str) -> int:
    return sum([GIFTS_ON[card] for card in player.cards_of(kind)])


def scores(state: State) -> tuple[Score, ...]:
    rate = rates(state)
    return tuple(
        Score(
            played=player.points,
            holdings=tuple(
                Holding(kind, gifts_of(player, kind), rate[kind].each) for kind in player.kinds
            ),
            for_deben=player.deben // DEBEN_A_POINT,
            for_seals=player.seals * POINTS_A_SEAL,
        )
        for player in state.players
    )


def leaders(players: Sequence[Player], points: Sequence[Score]) -> tuple[int, ...]:
    """The most points win; a tie goes to more deben, and a tie in both is shared."""
    ranks = [(score.total, player.deben) for score, player in zip(points, players, strict=True)]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
