"""An edition: the values printed on the board and the cards."""

from collections.abc import Mapping
from typing import NamedTuple

from game_core.errors import Reason, phrase
from game_core.nefertiti.pieces import FACES, SEATS, SERVANTS
from game_core.nefertiti.remarks import Remark
from game_core.nefertiti.stalls import DIRECTIONS, Cause, Condition, Servant, Stall, reached
from game_core.plain import Plain

# What each rule calls its number in the file.
NUMBER_OF = {
    "crowd": "servants",
    "total": "bids",
    "connected": "servants",
    "line": "servants",
    "dice": "dice",
}


class EditionWarning(Reason):
    NEVER_MET = phrase("{place} can never be met, so this stall closes only when full or named.")
    RATES_RISE = phrase("{place} rises with more holders; usually it falls.")


class Character(NamedTuple):
    name: str
    strength: int


class Edition(NamedTuple):
    """`points` has a kind's rates for one, two and more holders; `stalls` goes by market, side."""

    name: str
    points: Mapping[str, tuple[int, ...]]
    characters: tuple[Character, ...]
    stalls: Mapping[str, Mapping[str, Stall]]

    def to_data(self) -> Plain:
        """The edition as it stands in its file, and in a record."""
        characters: dict[str, list[int]] = {}
        for name, strength in self.characters:
            characters.setdefault(name, []).append(strength)
        return {
            "name": self.name,
            "points": {kind: list(rates) for kind, rates in self.points.items()},
            "characters": characters,
            "markets": {
                market: {
                    side: {"closes": _condition_data(stall.closes), "rows": list(stall.rows)}
                    for side, stall in sides.items()
                }
                for market, sides in self.stalls.items()
            },
        }

    def warnings(self) -> list[Remark]:
        """What is allowed but probably a slip. Each names its `place`."""
        rising = [
            Remark(EditionWarning.RATES_RISE, {"place": f"edition.points.{kind}"})
            for kind, (one, two, more) in self.points.items()
            if not one >= two >= more
        ]
        unmet = [
            Remark(EditionWarning.NEVER_MET, {"place": f"edition.markets.{market}.{side}.closes"})
            for market, sides in self.stalls.items()
            for side, stall in sides.items()
            if not _can_be_met(stall)
        ]
        return rising + unmet


def _condition_data(condition: Condition) -> Plain:
    data: Plain = {"rule": condition.rule.value, NUMBER_OF[condition.rule]: condition.number}
    if condition.colours is not None:
        data["colours"] = condition.colours
    if condition.directions != DIRECTIONS:
        data["directions"] = list(condition.directions)
    return data


def _can_be_met(stall: Stall) -> bool:
    rule, number, colours, _ = stall.closes
    spaces = sorted(stall.spaces.values(), key=lambda space: -space.bid)
    servants = [Servant(0, space) for space in spaces]
    most = max(SEATS) * SERVANTS
    if rule is Cause.DICE:
        # A lone space is full at once, so nobody rolls.
        sums = range(number, number * max(FACES) + 1)
        return len(spaces) > 1 and any(space.bid in sums for space in spaces)
    if rule is Cause.TOTAL:
        return reached(stall.closes, servants[:most]) >= number
    if colours and colours <= min(len(spaces), max(SEATS)):
        return True
    return min(reached(stall.closes, servants), most) >= number
