"""A good move for a person, and why in one line."""

from game_core.errors import Reason, phrase
from game_core.game import Move
from game_core.nefertiti.bots.judge import Judge
from game_core.nefertiti.bots.normal import options
from game_core.nefertiti.events import GiftTaken, Received
from game_core.nefertiti.moves import (
    Buy,
    Close,
    Forfeit,
    Hire,
    HireForeman,
    HireMerchant,
    HireRoyalServant,
    HireScribe,
    HireThief,
    HireTreasurer,
    HireVizier,
    Place,
)
from game_core.nefertiti.previews import Preview, preview
from game_core.nefertiti.remarks import Remark
from game_core.nefertiti.rules import legal_moves
from game_core.nefertiti.views import View, imagine


class Advice(Reason):
    ONLY_MOVE = phrase("There is no other choice.")
    CLOSE_ON_TOP = phrase("This closes the market while your bid of {bid} is the highest.")
    CLOSE_BELOW = phrase("This closes the market, so nobody else can get ahead of you.")
    TOP_BID = phrase("A bid of {bid} puts you in the lead for the first pick of the gifts.")
    INCOME = phrase("This brings {deben} deben at once and keeps you in the market.")
    LOWER_BID = phrase("A lower bid leaves you the choice of a gift or half of the reserve.")
    FOR_MONEY = phrase("Once outbid, you can take half of the reserve here.")
    NAME_MARKET = phrase("Your bids stand best in this market.")
    BUY_SEALED = phrase("The sealed gift brings a seal: 3 points, or a character.")
    BUY_SPOILS = phrase("This adds to your gifts and lowers a rival's rate.")
    BUY = phrase("This does most for your final score.")
    MONEY_BETTER = phrase("{deben} deben are worth more to you than a gift at this price.")
    FORFEIT = phrase("This is the card that you will miss least.")
    SCRIBE = phrase("The scribe scores these gifts now, with a bonus, before their rate can fall.")
    VIZIER = phrase("Your many kinds of gift make the vizier worth more than a seal.")
    TREASURER = phrase("The treasurer brings {deben} deben for your next bids.")
    FOREMAN = phrase("There are two good spaces, and the foreman lets you take both.")
    THIEF = phrase("The thief gets you this gift without a bid.")
    MERCHANT = phrase("This swap does more for you than for your rivals.")
    ROYAL_SERVANT = phrase(
        "Losing a card of this kind costs your rivals more than a seal is worth."
    )


HIRES: dict[type[Move], Advice] = {
    HireScribe: Advice.SCRIBE,
    HireVizier: Advice.VIZIER,
    HireTreasurer: Advice.TREASURER,
    HireForeman: Advice.FOREMAN,
    HireThief: Advice.THIEF,
    HireMerchant: Advice.MERCHANT,
    HireRoyalServant: Advice.ROYAL_SERVANT,
}


def advise(seen: View) -> tuple[Move, Remark]:
    state = imagine(seen)
    _, move = max(options(Judge(state), state), key=lambda option: option[0])
    outcome = preview(seen, move)
    values = {"deben": sum(event.deben for event in outcome.events if isinstance(event, Received))}
    if isinstance(move, Place):
        values["bid"] = state.market(move.market).stall.spaces[move.space].bid
    reason = _why(move, outcome) if len(legal_moves(state)) > 1 else Advice.ONLY_MOVE
    said = {name: value for name, value in values.items() if f"{{{name}}}" in reason.value}
    return move, Remark(reason, said)


def _why(move: Move, outcome: Preview) -> Advice:
    match move:
        case Place():
            return _why_place(move, outcome)
        case Hire():
            return HIRES[type(move)]
        case Close():
            return Advice.NAME_MARKET
        case Forfeit():
            return Advice.FORFEIT
        case Buy() if any(isinstance(gift, GiftTaken) and gift.sealed for gift in outcome.events):
            return Advice.BUY_SEALED
        case Buy():
            rivals = (gain for seat, gain in enumerate(outcome.gains) if seat != move.seat)
            return Advice.BUY_SPOILS if min(rivals) < 0 else Advice.BUY
    return Advice.MONEY_BETTER


def _why_place(move: Place, outcome: Preview) -> Advice:
    player = outcome.players[move.seat]
    [bid] = (b for b in player.bids if (b.market, b.space.position) == (move.market, move.space))
    affordable = bid.space.bid <= player.deben
    if outcome.closes:
        return Advice.CLOSE_ON_TOP if bid.highest else Advice.CLOSE_BELOW
    if any(isinstance(event, Received) for event in outcome.events):
        return Advice.INCOME
    if not affordable:
        return Advice.FOR_MONEY
    return Advice.TOP_BID if bid.highest else Advice.LOWER_BID
