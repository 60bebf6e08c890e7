"""What gifts, money and seals are worth, in points at the end of the game."""

from collections.abc import Mapping
from functools import lru_cache
from math import exp

from game_core.nefertiti.pieces import COPIES, GIFTS_ON, KIND_OF, KINDS
from game_core.nefertiti.scoring import DEBEN_A_POINT, POINTS_A_SEAL
from game_core.nefertiti.state import State

SPREAD = 0.5  # How readily a card goes to a new holder; 1 would be blind chance.
BUYING_POWER = 0.27  # What the first deben in a purse buys, as a share of an average gift.
COMFORTABLE = 10.0  # Beyond so many deben, more money buys little more.
SEAL_POWER = 0.48  # What the choice of a character adds to a seal, as a share of a gift.
LATE = 18  # With fewer gifts than this to come, money and seals lose their use.
LEAST_UNIT = 4.0  # Where gifts score next to nothing, deben and seals set the scale.


class Prices:
    """One position's prices. It counts the cards of the deck, and never reads their order."""

    def __init__(self, state: State) -> None:
        self.points = state.edition.points
        self.seats = range(len(state.players))
        self.to_come = _to_come(state)
        self.counts = {kind: [0] * len(self.seats) for kind in KINDS}
        for seat, player in enumerate(state.players):
            for card in player.gifts:
                self.counts[KIND_OF[card]][seat] += GIFTS_ON[card]
        total = sum([self.points[kind][1] * COPIES[kind] for kind in KINDS])
        self.gift = total / sum([COPIES[kind] for kind in KINDS])
        self.unit = max(self.gift, LEAST_UNIT)
        time = min(sum(self.to_come.values()) / LATE, 1)
        self.buying_power = BUYING_POWER * self.gift * time
        self.seal = POINTS_A_SEAL + (SEAL_POWER * self.gift * time if state.characters else 0)
        self._gains: dict[tuple[int, str], float] = {}

    def money(self, deben: float) -> float:
        """Deben score little, but they buy gifts, and the scarcer they are the more each counts."""
        spending = COMFORTABLE * (1 - exp(-deben / COMFORTABLE))
        return deben / DEBEN_A_POINT + self.buying_power * spending

    def gifts(self) -> list[float]:
        """What each seat's gifts will probably score."""
        return [sum(worths) for worths in zip(*map(self.held, KINDS), strict=True)]

    def held(self, kind: str) -> list[float]:
        """What each seat's gifts of this kind will probably score."""
        return self._worth(kind, self.counts[kind], self.to_come[kind])

    def gain(self, seat: int, card: str) -> float:
        """How much a card from a market adds to `seat`'s lead."""
        if (seat, card) not in self._gains:
            self._gains[seat, card] = self.shift(seat, KIND_OF[card], {seat: GIFTS_ON[card]}, 1)
        return self._gains[seat, card]

    def shift(self, seat: int, kind: str, changes: Mapping[int, int], sold: int = 0) -> float:
        """How `seat`'s lead changes when holdings of a kind do, through everybody's rates."""
        counts, to_come = self.counts[kind], self.to_come[kind]
        changed = [count + changes.get(holder, 0) for holder, count in enumerate(counts)]
        after = self._worth(kind, changed, max(to_come - sold, 0))
        return lead(after, seat) - lead(self._worth(kind, counts, to_come), seat)

    def _worth(self, kind: str, counts: list[int], to_come: int) -> list[float]:
        holders = len(counts) - counts.count(0)
        rate = _final_rate(self.points[kind], len(counts), holders, to_come)
        return [count * rate for count in counts]


def lead(worths: list[float], seat: int) -> float:
    """How far `seat` is ahead of the average rival."""
    return worths[seat] - (sum(worths) - worths[seat]) / (len(worths) - 1)


def _to_come(state: State) -> dict[str, int]:
    """The cards of each kind that can still be bought."""
    cards = list(state.deck) if state.waiting else []
    for market in state.markets:
        if state.waiting or market.is_open or market.servants:
            cards += filter(None, market.gifts)
    counts = {kind: cards.count(kind) for kind in KINDS}
    counts["senet"] += cards.count("double_senet")
    return counts


@lru_cache(4096)
def _final_rate(points: tuple[int, ...], seats: int, holders: int, to_come: int) -> float:
    """The rate to expect once the cards to come have found their holders."""
    if not to_come or holders >= len(points):
        return points[min(max(holders, 1), len(points)) - 1]
    newcomer = SPREAD * (seats - holders) / seats
    spread = _final_rate(points, seats, holders + 1, to_come - 1)
    return newcomer * spread + (1 - newcomer) * _final_rate(points, seats, holders, to_come - 1)
