"""What each move is worth at a glance: the judgement of `normal`, on which `hard` builds."""

from game_core.game import Move
from game_core.nefertiti.bots.evaluation.outbidding import Fate, fates
from game_core.nefertiti.bots.evaluation.prices import Prices
from game_core.nefertiti.moves import (
    Buy,
    Close,
    Forfeit,
    Hire,
    HireMerchant,
    HireRoyalServant,
    HireScribe,
    HireThief,
    HireTreasurer,
    HireVizier,
    Place,
)
from game_core.nefertiti.pieces import GIFTS_ON, KIND_OF
from game_core.nefertiti.rules import legal_moves
from game_core.nefertiti.scoring import gifts_of, rates
from game_core.nefertiti.settlement import HIGHEST_SHARE
from game_core.nefertiti.stalls import Servant, Space
from game_core.nefertiti.state import Market, Phase, State

FORFEIT = 1.3  # What a highest bid that cannot be paid costs, in gifts.
SHORT = 0.4  # What it costs, in gifts, to be short of a bid that leads at an open market.
GIVEN = 0.35  # What each deben of a highest bid gives to the rivals below, in points.
COMMITTED = 0.3  # The share of a standing bid that is counted as spent.
SAME_TASTE = 0.4  # How far those who choose earlier take the very gifts that one wanted.

Rated = list[tuple[float, Move]]


class Judge:
    """Rates moves in points of lead, at the prices of the position that it was made for."""

    def __init__(self, state: State) -> None:
        self.prices = Prices(state)
        self._placements: dict[object, Rated] = {}
        self._fates: dict[object, list[Fate]] = {}

    def moves(self, state: State) -> Rated:
        """The legal moves other than hires."""
        seat = state.to_act
        if state.phase is Phase.SETTLE:
            return [(self._settlement(state, move), move) for move in legal_moves(state)]
        if not state.players[seat].servants:
            return [
                (self._closing(state, move), move)
                for move in legal_moves(state)
                if isinstance(move, Close)
            ]
        purse = self.purse(state, seat)
        rated: Rated = []
        for market in state.markets:
            if market.is_open:
                key = (seat, purse, market.name, market.stall.side, *market[3:])
                if key not in self._placements:
                    self._placements[key] = self._spaces(state, market, seat, purse)
                rated += self._placements[key]
        return rated

    def hires(self, state: State) -> Rated:
        """The legal hires, less the seal that they cost."""
        return [
            (self._hire(state, move) - self.prices.seal, move)
            for move in legal_moves(state)
            if isinstance(move, Hire)
        ]

    def purse(self, state: State, seat: int) -> tuple[int, int]:
        """A seat's deben, and how many of them its standing bids leave free."""
        deben = state.players[seat].deben
        bids = [s.space.bid for market in state.markets for s in market.servants if s.seat == seat]
        return deben, max(deben - round(COMMITTED * sum(bids)), 0)

    def prospect(self, market: Market, index: int, deben: int, free: int) -> float:
        """What the servant at `index` will probably bring an owner with this purse."""
        seat, space = market.servants[index]
        gifts = len(market.gifts) - market.gifts.count(None)
        key = (market.name, market.stall.side, market.servants, index, gifts)
        if key not in self._fates:
            self._fates[key] = fates(market.stall, market.servants, index, gifts)
        money, gain = self.prices.money, self.prices.gain
        values = [gain(seat, card) if card else 0 for card in market.gifts]
        values[0] += self.prices.seal * market.sealed
        best_first = sorted(values, reverse=True)
        held = money(free)
        cost = held - money(free - space.bid)
        worth = 0.0
        for chance, highest, gone, share, paid in self._fates[key]:
            if highest and space.bid > deben:
                worth -= chance * FORFEIT * best_first[1]
            elif highest:
                worth += chance * (top_share(market, space, values) - cost - GIVEN * space.bid)
            else:
                half = money(free + (market.reserve * share + paid + 0.5) / 2) - held
                left = min(gifts - gone, 1) if space.bid <= deben else 0
                if left > 0:
                    better, part = divmod(gone * SAME_TASTE, 1)
                    first, second = best_first[int(better) : int(better) + 2]
                    half += left * max(first + part * (second - first) - cost - half, 0)
                worth += chance * half
        return worth

    def _spaces(self, state: State, market: Market, seat: int, purse: tuple[int, int]) -> Rated:
        deben, free = purse
        name, stall, is_open, reserve, gifts, sealed, servants = market
        taken = [servant.space for servant in servants]
        own = [index for index, servant in enumerate(servants) if servant.seat == seat]
        before = sum([self.prospect(market, index, *purse) for index in own])
        rated: Rated = []
        for position, space in stall.spaces.items():
            if space not in taken:
                income = min((not servants) + space.coin, reserve)
                crowd = (*servants, Servant(seat, space))
                after = Market(name, stall, is_open, reserve - income, gifts, sealed, crowd)
                worth = self.prices.money(free + income) - self.prices.money(free) - before
                for index in (*own, len(servants)):
                    worth += self.prospect(after, index, deben + income, free + income)
                rated.append((worth, stall.placements[seat][position]))
        return rated

    def _closing(self, state: State, move: Close) -> float:
        """Name the market where one's own bids stand highest."""
        bids = sorted(state.market(move.market).servants, key=lambda servant: -servant.space.bid)
        if bids[0].seat == move.seat and bids[0].space.bid > state.players[move.seat].deben:
            return -1
        return sum(1 / rank for rank, servant in enumerate(bids, 1) if servant.seat == move.seat)

    def _settlement(self, state: State, move: Move) -> float:
        assert state.closing, "only a closing has servants to settle"
        prices, seat = self.prices, move.seat
        market, deben = state.market(state.closing.market), state.players[seat].deben
        match move:
            case Forfeit(card=card):
                return prices.shift(seat, KIND_OF[card], {seat: -GIFTS_ON[card]}) if card else 0
            case Buy(slots=slots):
                cards = filter(None, [market.gifts[slot] for slot in slots])
                worth = sum([prices.gain(seat, card) for card in cards])
                worth += prices.seal * (market.sealed and 0 in slots)
                return worth + self._means(state, seat, deben - market.servants[0].space.bid)
        return self._means(state, seat, deben + market.half)

    def _means(self, state: State, seat: int, deben: int) -> float:
        """What a purse is worth to a seat whose bids at the open markets may yet fall due."""
        worth = self.prices.money(deben)
        for market in state.markets:
            if market.is_open and market.servants:
                top = max(market.servants, key=lambda servant: servant.space.bid)
                if top.seat == seat and top.space.bid > deben:
                    worth -= SHORT * self.prices.gift
        return worth

    def _hire(self, state: State, move: Hire) -> float:
        prices, seat = self.prices, move.seat
        player = state.players[seat]
        match move:
            case HireScribe(strength=strength, kind=kind):
                gifts = gifts_of(player, kind)
                points = gifts * (rates(state)[kind].each + strength)
                return points + prices.shift(seat, kind, {seat: -gifts})
            case HireVizier(strength=strength):
                return strength * len(player.kinds)
            case HireTreasurer(market=market):
                half = state.market(market).half
                return prices.money(player.deben + half) - prices.money(player.deben)
            case HireThief(market=market, slot=slot):
                card = state.market(market).gifts[slot]
                return prices.gain(seat, card) if card else 0
            case HireMerchant(give=give, opponent=rival, take=take):
                given, got = GIFTS_ON[give], GIFTS_ON[take]
                loss = prices.shift(seat, KIND_OF[give], {seat: -given, rival: given})
                return loss + prices.shift(seat, KIND_OF[take], {seat: got, rival: -got})
            case HireRoyalServant(kind=kind):
                discards = {
                    other: -GIFTS_ON[cards[0]]
                    for other, rival in enumerate(state.players)
                    if other != seat and (cards := rival.cards_of(kind))
                }
                return prices.shift(seat, kind, discards)
        # The foreman brings one more placement, about as good as the best in a second market.
        best: dict[str, float] = {}
        for worth, placement in self.moves(state):
            if isinstance(placement, Place):
                best[placement.market] = max(worth, best.get(placement.market, 0))
        return sorted([0, *best.values()])[-2]


def top_share(market: Market, space: Space, values: list[float]) -> float:
    """The better of the highest bid's two options."""
    alone, along = HIGHEST_SHARE[space.colour]
    unsealed = sorted(values[market.sealed :], reverse=True)
    return max(sum(unsealed[:alone]), values[0] + sum(unsealed[:along]) if market.sealed else 0)
