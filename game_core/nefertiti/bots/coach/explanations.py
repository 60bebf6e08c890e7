"""What there is to say of a move: one short sentence, and more for those who ask."""

from typing import NamedTuple

from game_core.game import Move
from game_core.nefertiti.bots.coach.advice import Advice
from game_core.nefertiti.bots.coach.expectations import Expectation, expect
from game_core.nefertiti.events import Discarded, GiftTaken, Received, Scored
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
from game_core.nefertiti.rules import legal_moves, play
from game_core.nefertiti.scoring import DEBEN_A_POINT
from game_core.nefertiti.stalls import Servant
from game_core.nefertiti.views import View, imagine
from game_core.plain import Plain

LIKELY = 0.7  # Well above a half, since a chance is only estimated
POSSIBLE = 0.25


class Explained(NamedTuple):
    """A move with its reason. A bid that is the highest as it is made `holds` by this chance."""

    move: Move
    why: Remark
    more: tuple[Remark, ...]
    holds: float | None = None

    def to_data(self) -> Plain:
        holds = {} if self.holds is None else {"holds": round(self.holds, 2)}
        told = {"why": str(self.why), "more": list(map(str, self.more))}
        return {"move": self.move.to_data()} | holds | told


def explain(seen: View, move: Move) -> Explained:
    """What is said of a bid or a closing is true of any. Other moves are praised as the best."""
    if isinstance(move, Place | Close):
        return _bid(seen, move)
    why, *more = _hire(seen, move) if isinstance(move, Hire) else _settlement(seen, move)
    return Explained(move, why, tuple(more))


def _say(advice: Advice, **values: object) -> Remark:
    return Remark(advice, values)


def _chance(advice: Advice, chance: float, **values: object) -> Remark:
    """Only what the rules settle is called certain."""
    percent = 5 * round(20 * chance)
    return _say(advice, percent=percent if chance in (0, 1) else min(max(percent, 5), 95), **values)


def _bid(seen: View, move: Place | Close) -> Explained:
    state, _ = play(imagine(seen), move)
    servants, seat = state.market(move.market).servants, move.seat
    top = max(servants, key=lambda servant: servant.space.bid)
    highest, purse = Place(top.seat, move.market, top.space.position), state.players[seat].deben
    is_short = top.seat == seat and top.space.bid > purse
    if state.closing:
        own = [Place(seat, move.market, s.space.position) for s in servants if s.seat == seat]
        why, *more = _closing(top, seat, is_short, [expect(state, bid) for bid in own])
        return Explained(move, why, tuple(more), 1.0 if move == highest else None)

    assert isinstance(move, Place), "a market that is named closes"
    ahead, leads, income = expect(state, move), move == highest, purse - seen.players[seat].deben
    more = [_chance(Advice.HOLDS, ahead.holds)] if leads else []
    if is_short:
        why = _say(Advice.GAMBLE, purse=purse, bid=top.space.bid)
        more.append(_say(Advice.FORFEIT_RULE))
    else:
        why = _open_bid(ahead, leads, income)
        if why.reason is not Advice.EITHER:
            more.append(_chance(Advice.GIFT_CHANCE, ahead.gift))
        if income and why.reason is not Advice.INCOME:
            more.append(_say(Advice.INCOME, deben=income))
    return Explained(move, why, tuple(more), ahead.holds if leads else None)


def _open_bid(ahead: Expectation, leads: bool, income: int) -> Remark:
    if min(ahead.holds, ahead.gift) >= LIKELY:
        return _say(Advice.TOP_BID)
    if ahead.money >= LIKELY and (deben := round(ahead.deben)) > income:
        return _say(Advice.FOR_MONEY if leads else Advice.SHARE, deben=deben)
    if ahead.gift >= POSSIBLE:
        return _chance(Advice.EITHER, ahead.gift, deben=round(ahead.deben))
    return _say(Advice.INCOME, deben=income) if income else _say(Advice.LITTLE)


def _closing(top: Servant, seat: int, is_short: bool, own: list[Expectation]) -> list[Remark]:
    if is_short:
        return [_say(Advice.CLOSE_AT_A_LOSS, bid=top.space.bid), _say(Advice.FORFEIT_RULE)]
    if top.seat == seat:
        return [_say(Advice.CLOSE_ON_TOP, bid=top.space.bid)]
    if any(each.gift for each in own):
        return [_say(Advice.CLOSE_FOR_GIFT)]
    if deben := round(sum(each.deben for each in own)):
        return [_say(Advice.CLOSE_FOR_MONEY, deben=deben)]
    return [_say(Advice.CLOSE_BELOW, bid=top.space.bid)]


def _settlement(seen: View, move: Move) -> list[Remark]:
    legal = legal_moves(imagine(seen))
    if isinstance(move, Forfeit) and move.card:
        return [_say(Advice.FORFEIT, cost=Goods((move.card,))), _say(Advice.FORFEIT_RULE)]
    if len(legal) == 1:
        return [_say(Advice.ONLY_MOVE)]
    if not isinstance(move, Buy):
        return _money(seen, move, [preview(seen, buy) for buy in legal if isinstance(buy, Buy)])
    then = preview(seen, move)
    points, rivals = _gifts_gain(seen, then, move.seat)
    if any(isinstance(gift, GiftTaken) and gift.sealed for gift in then.events):
        change = [_say(Advice.AT_ONCE, points=points, rivals=rivals)] if rivals else []
        return [_say(Advice.BUY_SEALED, points=points), *change]
    if rivals < 0:
        return [_say(Advice.BUY_SPOILS, points=points, rivals=-rivals)]
    return [_say(Advice.BUY, points=points)]


def _money(seen: View, move: Move, buys: list[Preview]) -> list[Remark]:
    player = seen.players[move.seat]
    purse, left = player.deben, buys[0].players[move.seat].deben
    bid, half = purse - left, preview(seen, move).players[move.seat].deben - purse
    price = purse // DEBEN_A_POINT - left // DEBEN_A_POINT
    points = max(buy.gains[move.seat] for buy in buys) + price
    leading = (other.space.bid for other in player.bids if other.highest)
    if top := max((each for each in leading if left < each <= purse + half), default=0):
        why = _say(Advice.KEEP_COVER, top=top)
    elif bid > half and any(market.is_open for market in seen.markets):
        why = _say(Advice.SAVE, bid=bid, purse=purse)
    elif half:
        why = _say(Advice.MONEY_BETTER, deben=half, bid=bid)
    else:
        why = _say(Advice.TOO_DEAR, bid=bid)
    return [why, _say(Advice.BEST_GIFT, points=points)]


def _hire(seen: View, move: Hire) -> list[Remark]:
    then = preview(seen, move)
    scored = sum(event.points for event in then.events if isinstance(event, Scored))
    cards = Goods(tuple(e.card for e in then.events if isinstance(e, Discarded | GiftTaken)))
    match move:
        case HireScribe():
            why = _say(Advice.SCRIBE, cost=cards, points=scored)
        case HireVizier():
            why = _say(Advice.VIZIER, points=scored)
        case HireTreasurer():
            deben = sum(event.deben for event in then.events if isinstance(event, Received))
            why = _say(Advice.TREASURER, deben=deben, purse=seen.players[move.seat].deben)
        case HireThief():
            why = _say(Advice.THIEF, goods=cards)
        case HireMerchant(give=give, take=take):
            why = _say(Advice.MERCHANT, cost=Goods((give,)), goods=Goods((take,)))
        case HireRoyalServant():
            why = _say(Advice.ROYAL_SERVANT, goods=cards)
        case _:
            why = _say(Advice.FOREMAN)
    points, rivals = _gifts_gain(seen, then, move.seat)
    change = [_say(Advice.AT_ONCE, points=points, rivals=rivals)] if points or rivals else []
    return [why, *change, _say(Advice.SEAL_SPENT)]


def _gifts_gain(seen: View, then: Preview, seat: int) -> tuple[int, int]:
    """How the points for gifts change: the seat's, and those of all rivals together."""
    gains = [
        after.score.for_gifts - now.score.for_gifts
        for now, after in zip(seen.players, then.players, strict=True)
    ]
    return gains[seat], sum(gains) - gains[seat]
