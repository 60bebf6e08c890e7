"""How a bid is likely to fare by the time its market closes, whoever made it."""

from collections.abc import Sequence
from typing import NamedTuple

from game_core.nefertiti.stalls import Cause, Servant, Space, Stall
from game_core.nefertiti.views import progress

# Rivals are expected to take a space with this bid half as readily as a bid of 0. It is low on
# purpose: who counts on being outbid is ruined by thrifty rivals.
DEAR = 1.5
TOP_TAKES = {"red": 1.0, None: 1.6, "purple": 2.6}  # Gifts; the sealed one comes with fewer.
LOWER_BUYS = 0.4  # How often a lower bid buys while there are gifts.
MOST_NEWCOMERS = 4


class Fate(NamedTuple):
    """With this `chance`, a servant finds `gone` gifts taken and has a reserve to halve.

    That reserve is `share` of the present one, and `paid` deben from the bids above.
    """

    chance: float
    highest: bool
    gone: float
    share: float
    paid: float


def fates(stall: Stall, servants: Sequence[Servant], index: int, gifts: int) -> list[Fate]:
    """For the servant at `index`: outbid by no newcomer, by one, or by more."""
    bid = servants[index].space.bid
    taken = [servant.space for servant in servants]
    above = [space for at, space in enumerate(taken) if (space.bid, -at) > (bid, -index)]
    free = [space for space in stall.spaces.values() if space not in taken]
    higher = sorted((space for space in free if space.bid > bid), key=_bid)
    if not higher or not (coming := newcomers(stall, servants, free)):
        return [_fate(1, above, gifts)]
    up, down = sum(map(_appeal, higher)), sum(_appeal(s) for s in free if s.bid <= bid)
    outbid = up / (up + down)
    none = (1 - outbid) ** coming
    one = 1 - none
    if coming > 1 and len(higher) > 1:
        one = min(one, coming * outbid * (1 - outbid) ** (coming - 1))
    chances = (none, one, 1 - none - one)
    return [
        _fate(chance, above + higher[:number], gifts)
        for number, chance in enumerate(chances)
        if chance > 0.01
    ]


def _fate(chance: float, above: list[Space], gifts: int) -> Fate:
    if not above:
        return Fate(chance, True, 0, 1, 0)
    top, *lower = sorted(above, key=_bid, reverse=True)
    gone, share, paid = TOP_TAKES[top.colour], 1.0, float(top.bid)
    for space in lower:
        buys = LOWER_BUYS * min(max(gifts - gone, 0), 1)
        kept = (1 + buys) / 2  # Who does not buy halves the reserve.
        gone, share, paid = gone + buys, share * kept, paid * kept + buys * space.bid
    return Fate(chance, False, gone, share, paid)


def newcomers(stall: Stall, servants: Sequence[Servant], free: list[Space]) -> float:
    """How many more servants will probably come."""
    if stall.closed_by(servants):
        return 0
    reached, needed, colours, colours_needed, odds = progress(stall, servants)
    missing: float = needed - reached
    if odds:
        missing = (1 - odds.chance) / (odds.chance + 1 / len(stall.spaces))
    elif stall.closes.rule is Cause.TOTAL:
        usual = sum(space.bid * _appeal(space) for space in free) / sum(map(_appeal, free))
        missing = max(min(missing, sum(map(_bid, free))) / max(usual, 1) + 0.5, 1)
    elif colours_needed:
        missing = min(missing, colours_needed - colours)
    return min(missing, len(free), MOST_NEWCOMERS)


def _appeal(space: Space) -> float:
    return 1 / (1 + (space.bid / DEAR) ** 3)


def _bid(space: Space) -> int:
    return space.bid
