"""Finds what makes a move the best, and the numbers that show it."""

from game_core.game import Move
from game_core.nefertiti.bots.coach.advice import Advice
from game_core.nefertiti.bots.coach.expectations import Expectation, expect
from game_core.nefertiti.bots.evaluation.judge import Judge
from game_core.nefertiti.events import Discarded, GiftTaken, Scored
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
from game_core.nefertiti.previews import Preview, preview
from game_core.nefertiti.remarks import Goods, Remark
from game_core.nefertiti.rules import legal_moves
from game_core.nefertiti.scoring import DEBEN_A_POINT
from game_core.nefertiti.views import View, imagine


def explain(seen: View, move: Move) -> Remark:
    """Why `move` is good. It must be the best of the hires, or the best of the other moves."""
    return _Explainer(seen, move).find()


def _say(advice: Advice, **values: object) -> Remark:
    return Remark(advice, values)


class _Explainer:
    def __init__(self, seen: View, move: Move) -> None:
        self.seen, self.move, self.seat = seen, move, move.seat
        self.state = imagine(seen)
        self.judge = Judge(self.state)
        self.outcome = preview(seen, move)
        self.legal = legal_moves(self.state)
        self.purse = seen.players[move.seat].deben

    def find(self) -> Remark:
        match move := self.move:
            case Place() | Close():
                ahead = expect(self.judge, self.state, move)
                if isinstance(move, Place) and not ahead.closes:
                    return self._bid(move, ahead)
                return self._closing(ahead)
            case Hire():
                return self._hire()
        assert self.state.closing, "every other decision is made in a settlement"
        market = self.state.market(self.state.closing.market)
        bid = market.servants[0].space.bid
        if isinstance(move, Forfeit) and move.card:
            return _say(Advice.FORFEIT, bid=bid, cost=Goods((move.card,)))
        if len(self.legal) == 1:
            return _say(Advice.ONLY_MOVE)
        return self._purchase(bid) if isinstance(move, Buy) else self._money(bid, market.half)

    def _bid(self, move: Place, ahead: Expectation) -> Remark:
        top, goods = ahead.top.space.bid, ahead.goods
        if ahead.forfeit is not None:
            return _say(Advice.GAMBLE, purse=ahead.purse, bid=top, cost=ahead.forfeit)
        if (income := ahead.purse - self.purse) > goods.deben and not goods.cards:
            return _say(Advice.INCOME, deben=income)
        if not any(goods):
            return _say(Advice.LEAST_BAD)
        if ahead.top.space.position == move.space:
            return _say(Advice.TOP_BID if ahead.holds else Advice.FOR_MONEY, bid=top, goods=goods)
        if goods.cards:
            return _say(Advice.LOWER_BID, top=top, goods=goods, bid=ahead.price)
        return _say(Advice.SHARE, top=top, goods=goods)

    def _closing(self, ahead: Expectation) -> Remark:
        top = ahead.top.space.bid
        if ahead.forfeit is not None:
            return _say(Advice.CLOSE_AT_A_LOSS, purse=ahead.purse, bid=top, cost=ahead.forfeit)
        if ahead.top.seat == self.seat:
            return _say(Advice.CLOSE_ON_TOP, bid=top)
        advice = Advice.NAME_MARKET if isinstance(self.move, Close) else Advice.CLOSE_BELOW
        return _say(advice, top=top, goods=ahead.goods)

    def _purchase(self, bid: int) -> Remark:
        points, rivals = self._gifts_gain(self.outcome)
        if any(isinstance(gift, GiftTaken) and gift.sealed for gift in self.outcome.events):
            return _say(Advice.BUY_SEALED, points=points)
        if rivals < 0:
            return _say(Advice.BUY_SPOILS, points=points, rivals=-rivals)
        most = max(preview(self.seen, move).gains[self.seat] for move in self.legal)
        if self.outcome.gains[self.seat] < most:
            return _say(Advice.BUY_TO_LAST, points=points)
        return _say(Advice.BUY, bid=bid, points=points)

    def _money(self, bid: int, half: int) -> Remark:
        """Cover and later bids are named only where a gift would be better without them."""
        prices, seat, left = self.judge.prices, self.seat, self.purse - bid
        buys = [preview(self.seen, move) for move in self.legal if isinstance(move, Buy)]
        gifts = [gift for buy in buys for gift in buy.events if isinstance(gift, GiftTaken)]
        worth = max(prices.gain(seat, gift.card) + prices.seal * gift.sealed for gift in gifts)
        uncovered = [
            other.space.bid
            for other in self.seen.players[seat].bids
            if other.highest and left < other.space.bid <= self.purse + half
        ]
        if uncovered and worth > prices.money(self.purse + half) - prices.money(left):
            return _say(Advice.KEEP_COVER, left=left, top=max(uncovered))
        # What the gift itself adds, with its seal
        price = self.purse // DEBEN_A_POINT - left // DEBEN_A_POINT
        points = max(buy.gains[seat] for buy in buys) + price
        bids_to_come = any(market.is_open for market in self.state.markets)
        if bids_to_come and bid > half and worth > (bid + half) / DEBEN_A_POINT:
            return _say(Advice.SAVE, points=points, bid=bid, purse=self.purse)
        if half:
            return _say(Advice.MONEY_BETTER, deben=half, bid=bid, points=points)
        return _say(Advice.TOO_DEAR, points=points, bid=bid)

    def _hire(self) -> Remark:
        events, (points, rivals) = self.outcome.events, self._gifts_gain(self.outcome)
        scored = sum(event.points for event in events if isinstance(event, Scored))
        cards = Goods(tuple(e.card for e in events if isinstance(e, Discarded | GiftTaken)))
        match self.move:
            case HireScribe():
                return _say(Advice.SCRIBE, cost=cards, points=scored, kept=-points)
            case HireVizier():
                return _say(Advice.VIZIER, points=scored)
            case HireTreasurer(market=market):
                half = self.state.market(market).half
                return _say(Advice.TREASURER, deben=half, purse=self.purse)
            case HireThief():
                return _say(Advice.THIEF, goods=cards, points=points)
            case HireMerchant(give=give, take=take):
                cost, goods = Goods((give,)), Goods((take,))
                return _say(Advice.MERCHANT, cost=cost, goods=goods, points=points, rivals=rivals)
            case HireRoyalServant():
                return _say(Advice.ROYAL_SERVANT, goods=cards, points=points, rivals=rivals)
        markets = {
            move.market
            for worth, move in self.judge.moves(self.state)
            if isinstance(move, Place) and worth > self.judge.prices.seal
        }
        return _say(Advice.FOREMAN, markets=len(markets))

    def _gifts_gain(self, outcome: Preview) -> tuple[int, int]:
        """How the points for gifts change: the mover's, and those of all rivals together."""
        gains = [
            then.score.for_gifts - now.score.for_gifts
            for now, then in zip(self.seen.players, outcome.players, strict=True)
        ]
        return gains[self.seat], sum(gains) - gains[self.seat]
