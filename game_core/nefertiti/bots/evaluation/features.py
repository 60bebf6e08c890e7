"""A position as the numbers that the learned weights are applied to.

Points are counted in `Prices.unit`s and every number is bounded, so that one set of weights serves
any edition. Whoever changes a number here must train anew: `python -m web.tools.selfplay`.
"""

from math import exp
from typing import NamedTuple

from game_core.nefertiti.bots.evaluation.judge import top_share
from game_core.nefertiti.bots.evaluation.outbidding import TOP_TAKES, newcomers
from game_core.nefertiti.bots.evaluation.prices import LATE, Prices
from game_core.nefertiti.moves import Place
from game_core.nefertiti.pieces import COPIES, KINDS, SERVANTS
from game_core.nefertiti.scoring import DEBEN_A_POINT, POINTS_A_SEAL
from game_core.nefertiti.state import Market, Phase, State

MOST_DEBEN = 20  # Larger bids, reserves and purses all look alike.
DEBEN_A_STEP = 8  # So many deben are 1 to the networks.
ALL_CARDS = sum(COPIES.values())

Numbers = tuple[float, ...]


class SeatFeatures(NamedTuple):
    """`owned` is what a seat's gifts, deben and seals score. The rest is weighed on top of it."""

    owned: Numbers
    gifts: Numbers
    deben: Numbers
    seals: Numbers
    servants: Numbers
    bids: dict[Place, Numbers]  # For each servant in a market, by the move that put it there


class _Collection(NamedTuple):
    """A seat's gifts. All but `expected` are in units."""

    expected: float  # At the rates to expect at the end
    at_risk: float  # What they score now beyond that
    alone: float  # What those score that nobody else holds
    scribe: float  # What the best scribe on offer would add
    vizier: float
    kinds: int


class Features:
    """Describes positions in which a player is to place. It remembers what they have in common."""

    def __init__(self) -> None:
        self._holdings: dict[object, tuple[Prices, list[_Collection]]] = {}
        self._crowds: dict[object, tuple[float, list[int]]] = {}

    def of(self, state: State) -> tuple[float, list[SeatFeatures]]:
        """The unit, and each seat's numbers."""
        prices, collections = self._appraised(state)
        to_come = sum(prices.to_come.values())
        early, late = to_come / ALL_CARDS, min(to_come / LATE, 1)
        names = [character.name for character in state.characters]
        thief, choice = "thief" in names, len(set(names)) / 7
        spoilers = names.count("merchant") + names.count("royal_servant") > 0
        seats = []
        for seat, (player, held) in enumerate(zip(state.players, collections, strict=True)):
            deben, seals, in_hand, points, _ = player
            wait = (seat - state.turn) % len(state.players)
            worth, is_next = held.expected / prices.unit, not wait
            few, some, many = 1 - exp(-deben / 3), 1 - exp(-deben / 8), 1 - exp(-deben / 20)
            one, more = min(seals, 1), min(max(seals - 1, 0), 3)
            now = one * (is_next and state.phase is Phase.TURN)
            hire = max(held.scribe, held.vizier, thief, POINTS_A_SEAL / prices.unit)
            hire -= POINTS_A_SEAL / prices.unit
            # fmt: off
            seats.append(SeatFeatures(
                owned=(points + held.expected, deben / DEBEN_A_POINT, seals * POINTS_A_SEAL),
                gifts=(
                    worth * early, worth * late, held.at_risk, held.at_risk * early,
                    held.alone * spoilers * late, held.alone * late, held.kinds * early / 3,
                    held.scribe * late, held.vizier * late,
                ),
                deben=(
                    few, some, many, few * late, some * late, many * late,
                    few * early, some * early, many * early,
                ),
                seals=(
                    one * hire, one * hire * late, now * hire, now * thief, one * thief,
                    one * choice, one * choice * late, one * early, now * choice,
                    more * choice, more * choice * late, more * thief, more * hire,
                ),
                servants=(
                    in_hand / SERVANTS, in_hand / SERVANTS * late, not in_hand, in_hand == 1,
                    is_next, wait == 1, wait == 2, is_next * late, (wait == 1) * late,
                    is_next * (state.placements - 1), is_next * some, is_next * (not in_hand),
                ),
                bids={},
            ))
            # fmt: on
        tops = {
            market.name: max(market.servants, key=lambda servant: servant.space.bid)
            for market in state.markets
            if market.servants
        }
        owed = [0] * len(seats)
        for seat, space in tops.values():
            owed[seat] += space.bid
        for market in state.markets:
            if market.servants:
                for move, numbers in self._bids(state, market, prices, owed, (early, late)):
                    seats[move.seat].bids[move] = numbers
        return prices.unit, seats

    def _bids(
        self, state: State, market: Market, prices: Prices, owed: list[int], time: Numbers
    ) -> list[tuple[Place, Numbers]]:
        coming, free = self._crowd(market)
        queue = sorted(market.servants, key=lambda servant: -servant.space.bid)
        players, unit, top = state.players, prices.unit, queue[0]
        top_pays = players[top.seat].deben >= top.space.bid
        gifts = len(market.gifts) - market.gifts.count(None)
        bids, paid = [], 0
        for rank, (seat, space) in enumerate(queue):
            bid, deben = space.bid, players[seat].deben
            values = [prices.gain(seat, card) / unit if card else 0 for card in market.gifts]
            values[0] += prices.seal / unit * market.sealed
            best, second, third, _ = sorted(values, reverse=True)
            higher = [each for each in free if each > bid]
            able = [
                other.servants > 0 and other.deben >= higher[0]
                for rival, other in enumerate(players)
                if higher and rival != seat
            ]
            leads, pays = not rank, deben >= bid
            share = top_share(market, space, values) * pays
            # fmt: off
            bids.append((market.stall.placements[seat][space.position], (
                leads, min(rank, 4) / 2, min(len(queue) - rank - 1, 4) / 2, pays, _deben(bid),
                _deben(deben), _deben(deben - bid), _deben(owed[seat] - bid * leads),
                share * leads, best * pays, second * pays, third * pays, gifts / 4,
                _deben(market.reserve), _deben(paid), top_pays, top.seat == seat and not leads,
                TOP_TAKES[top.space.colour] / 2, coming / 2, min(len(higher), 8) / 4,
                min(len(free) - len(higher), 8) / 4, _deben(higher[0] if higher else MOST_DEBEN),
                sum(able) / 2, (seat - state.turn) % len(players) / 2, len(players) - 3,
                *time, min(10 / unit, 2),
            )))
            # fmt: on
            paid += bid
        return bids

    def _crowd(self, market: Market) -> tuple[float, list[int]]:
        """How many more servants will probably come, and the bids that are free, lowest first."""
        key = (market.name, market.stall.side, market.servants)
        if key not in self._crowds:
            taken = [servant.space for servant in market.servants]
            free = [space for space in market.stall.spaces.values() if space not in taken]
            coming = newcomers(market.stall, market.servants, free)
            self._crowds[key] = coming, sorted([space.bid for space in free])
        return self._crowds[key]

    def _appraised(self, state: State) -> tuple[Prices, list[_Collection]]:
        key = (
            *[player.gifts for player in state.players],
            *[(market.gifts, market.is_open) for market in state.markets],
            state.deck,
            state.waiting,
            state.characters,
        )
        if key not in self._holdings:
            prices = Prices(state)
            self._holdings[key] = prices, [_collection(state, prices, s) for s in prices.seats]
        return self._holdings[key]


def _collection(state: State, prices: Prices, seat: int) -> _Collection:
    scribe, vizier = (
        max([strength for name, strength in state.characters if name == wanted], default=None)
        for wanted in ("scribe", "vizier")
    )
    expected = at_risk = alone = scribed = 0.0
    kinds = [kind for kind in KINDS if prices.counts[kind][seat]]
    for kind in kinds:
        counts, rates = prices.counts[kind], prices.points[kind]
        holders = len(counts) - counts.count(0)
        now, then = counts[seat] * rates[min(holders, len(rates)) - 1], prices.held(kind)[seat]
        expected, at_risk = expected + then, at_risk + now - then
        alone += then * (holders == 1)
        if scribe is not None:
            scribed = max(scribed, now + scribe * counts[seat] - then)
    unit = prices.unit
    by_vizier = (vizier or 0) * len(kinds) / unit
    return _Collection(
        expected, at_risk / unit, alone / unit, scribed / unit, by_vizier, len(kinds)
    )


def _deben(deben: int) -> float:
    return max(min(deben, MOST_DEBEN), -MOST_DEBEN / 2) / DEBEN_A_STEP
