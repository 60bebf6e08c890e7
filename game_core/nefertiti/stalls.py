"""A stall: its bid spaces, and the condition on which it closes."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from game_core.nefertiti.moves import Place
from game_core.nefertiti.pieces import FACES

Position = tuple[int, int]

STEPS = {"row": ((0, 1),), "column": ((1, 0),), "diagonal": ((1, 1), (1, -1))}
DIRECTIONS = tuple(STEPS)


class Space(NamedTuple):
    """`position` is (row, column); `colour` is `red`, `purple` or `None`."""

    position: Position
    bid: int
    coin: bool
    colour: str | None


class Servant(NamedTuple):
    seat: int
    space: Space


class Cause(StrEnum):
    """Why a market closes. The first five are the rules that a stall can have."""

    CROWD = "crowd"
    TOTAL = "total"
    CONNECTED = "connected"
    LINE = "line"
    DICE = "dice"
    COLOURS = "colours"  # A crowd's other way to close.
    FULL = "full"
    NAMED = "named"  # By a player with no servant in hand.


class Condition(NamedTuple):
    """`number` is the rule's servants, total of bids, or dice."""

    rule: Cause
    number: int
    colours: int | None = None
    directions: tuple[str, ...] = DIRECTIONS


class Odds(NamedTuple):
    """So many `ways` to roll, `of` all that there are."""

    ways: int
    of: int

    @property
    def chance(self) -> float:
        return self.ways / self.of


class Stall(NamedTuple):
    """`rows` are written as in the edition's file; `placements` holds each seat's moves."""

    side: str
    closes: Condition
    rows: tuple[str, ...]
    spaces: Mapping[Position, Space]
    placements: tuple[dict[Position, Place], ...]

    @property
    def grid(self) -> tuple[tuple[Space | None, ...], ...]:
        """The spaces row by row, all rows equally long, with `None` for a gap."""
        columns = range(max(len(row.split()) for row in self.rows))
        return tuple(
            tuple(self.spaces.get((row, column)) for column in columns)
            for row in range(len(self.rows))
        )

    def closed_by(self, servants: Sequence[Servant]) -> Cause | None:
        """Why the stall closes with these servants on it, if it does so without a roll."""
        rule, number, colours, _ = self.closes
        if rule is not Cause.DICE and reached(self.closes, servants) >= number:
            return rule
        if colours and len({servant.seat for servant in servants}) >= colours:
            return Cause.COLOURS
        return Cause.FULL if len(servants) == len(self.spaces) else None


def reached(condition: Condition, servants: Sequence[Servant]) -> int:
    """How much of the condition's `number` these servants make up."""
    match condition.rule:
        case "total":
            return sum([servant.space.bid for servant in servants])
        case "connected":
            return _largest_group({servant.space.position for servant in servants})
        case "line":
            occupied = {servant.space.position for servant in servants}
            return _longest_line(occupied, condition.directions)
        case _:
            return len(servants)


def odds(dice: int, servants: Sequence[Servant]) -> Odds:
    """How likely the dice are to add up to an occupied bid."""
    sums = _sums(dice)
    return Odds(sum(map(sums.count, {servant.space.bid for servant in servants})), len(sums))


@cache
def _sums(dice: int) -> tuple[int, ...]:
    return tuple(map(sum, product(FACES, repeat=dice)))


def _largest_group(ungrouped: set[Position]) -> int:
    largest = 0
    while ungrouped:
        group = [ungrouped.pop()]
        for row, column in group:  # The group grows while it is walked.
            for beside in (
                (row - 1, column),
                (row + 1, column),
                (row, column - 1),
                (row, column + 1),
            ):
                if beside in ungrouped:
                    ungrouped.remove(beside)
                    group.append(beside)
        largest = max(largest, len(group))
    return largest


def _longest_line(occupied: Collection[Position], directions: Sequence[str]) -> int:
    longest = 0
    for direction in directions:
        for down, across in STEPS[direction]:
            for row, column in occupied:
                length = 1
                while (row + down * length, column + across * length) in occupied:
                    length += 1
                if length > longest:
                    longest = length
    return longest
