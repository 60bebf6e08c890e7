import pytest

from game_core.nefertiti import (
    Buy,
    Forfeit,
    GiftTaken,
    Paid,
    Place,
    Returned,
    TakeMoney,
    legal_moves,
)
from game_core.nefertiti.reasons import Rule
from tests.game_core.nefertiti.builder import after, closing, events, refusal, typed


def options(state):
    return {move.slots for move in legal_moves(state) if isinstance(move, Buy)}


def stock(slots, sealed=True):
    gifts = tuple("harp" if slot in slots else None for slot in range(4))
    return {"gifts": gifts, "sealed": sealed and 0 in slots}


def test_bids_are_settled_from_the_highest_down_and_the_earlier_of_equals_first():
    assert [seat for seat, _ in closing("2", "5", "2", "5").closing.servants] == [1, 3, 0, 2]


def test_the_highest_bid_pays_into_the_reserve_and_its_servant_returns():
    state = closing("5", "1")
    assert events(state, Buy(0, (3, 1))) == typed(
        Paid(0, "giza", 5),
        GiftTaken(0, "giza", 1, "chair", False),
        GiftTaken(0, "giza", 3, "statuette", False),
        Returned(0, "giza", state.closing.servants[0].space),
    )
    state = after(state, Buy(0, (3, 1)))
    assert state.players[0][:3] == (3, 0, 1)
    assert state.market("giza").reserve == 6
    assert state.market("giza").gifts == ("harp", None, "mirror", None)


def test_the_sealed_gift_comes_with_its_seal():
    state = after(closing("5", "1"), Buy(0, (0,)))
    assert (state.players[0].seals, state.market("giza").sealed) == (1, False)


@pytest.mark.parametrize(
    ("bid", "market", "choices"),
    [
        ("5", stock([0, 1, 2, 3]), {(0,), (1, 2), (1, 3), (2, 3)}),
        ("5", stock([0, 2]), {(0,), (2,)}),
        ("5", stock([0]), {(0,)}),
        ("5", stock([0, 1, 3], sealed=False), {(0, 1), (0, 3), (1, 3)}),
        ("5", stock([]), {()}),
        ("5r", stock([0, 1, 2, 3]), {(0,), (1,), (2,), (3,)}),
        ("5r", stock([]), {()}),
        ("5p", stock([0, 1, 2, 3]), {(0, 1), (0, 2), (0, 3), (1, 2, 3)}),
        ("5p", stock([0, 1, 3]), {(0, 1), (0, 3), (1, 3)}),
        ("5p", stock([0, 3]), {(0, 3), (3,)}),
        ("5p", stock([0]), {(0,)}),
        ("5p", stock([0, 1, 2], sealed=False), {(0, 1, 2)}),
    ],
)
def test_the_highest_bid_takes_a_whole_option_or_what_is_left_of_it(bid, market, choices):
    assert options(closing(bid, giza=market)) == choices


@pytest.mark.parametrize(
    ("bid", "move", "reason"),
    [
        ("5", Buy(0, (1,)), Rule.PLAIN_CHOICE),
        ("5", Buy(0, (1, 1)), Rule.PLAIN_CHOICE),
        ("5", Buy(0, (0, 1)), Rule.PLAIN_CHOICE),
        ("5", Buy(0, ()), Rule.PLAIN_CHOICE),
        ("5", Buy(0, (1, -1)), Rule.NO_GIFT_THERE),
        ("5r", Buy(0, (1, 2)), Rule.RED_CHOICE),
        ("5p", Buy(0, (0,)), Rule.PURPLE_CHOICE),
        ("5", TakeMoney(0), Rule.HIGHEST_NO_MONEY),
        ("8", Forfeit(0, None), Rule.HIGHEST_MUST_PAY),
        ("9", Buy(0, (0,)), Rule.CANNOT_PAY),
        ("9", TakeMoney(0), Rule.HIGHEST_NO_MONEY),
        ("9", Forfeit(0, "harp"), Rule.MUST_FORFEIT),
        ("5", Place(0, "akhetaten", (0, 0)), Rule.SETTLEMENT_DUE),
        ("5", TakeMoney(1), Rule.OUT_OF_TURN),
    ],
)
def test_the_highest_bid_may_do_nothing_else(bid, move, reason):
    assert refusal(closing(bid, "1"), move) is reason


def test_with_no_gift_left_the_highest_bid_is_paid_for_nothing():
    player = after(closing("5", giza=stock([])), Buy(0, ())).players[0]
    assert (player.deben, player.gifts) == (3, ())


def test_an_owner_who_cannot_pay_keeps_their_money_and_gives_up_a_card_of_their_choice():
    state = closing("9", "1", gifts=["double_senet harp harp"])
    assert legal_moves(state) == [Forfeit(0, "double_senet"), Forfeit(0, "harp")]
    assert refusal(state, Forfeit(0, None)) is Rule.MUST_FORFEIT
    player = after(state, Forfeit(0, "harp")).players[0]
    assert (player.deben, player.gifts) == (8, ("double_senet", "harp"))


def test_after_an_unpaid_bid_the_next_is_still_a_lower_bid():
    state = after(closing("9", "4p"), Forfeit(0, None))
    assert legal_moves(state) == [*(Buy(1, (slot,)) for slot in range(4)), TakeMoney(1)]
    assert refusal(state, Buy(1, (1, 2))) is Rule.ONE_GIFT


def test_a_lower_bid_may_buy_the_sealed_gift():
    state = after(closing("5", "4"), Buy(0, (1, 2)), Buy(1, (0,)))
    assert state.players[1][:2] == (5, 1)


@pytest.mark.parametrize(("reserve", "half"), [(0, 0), (1, 1), (4, 2), (7, 4)])
def test_a_lower_bid_may_take_half_of_the_reserve_rounded_up(reserve, half):
    state = after(closing("9", "1", giza={"reserve": reserve}), Forfeit(0, None), TakeMoney(1))
    assert (state.players[1].deben, state.market("giza").reserve) == (9 + half, reserve - half)


def test_a_lower_bid_needs_the_money_to_buy_and_forfeits_nothing():
    state = after(closing("5", "4", deben=[8, 3]), Buy(0, (0,)))
    assert legal_moves(state) == [TakeMoney(1)]
    assert refusal(state, Forfeit(1, None)) is Rule.ONLY_HIGHEST_FORFEITS


def test_a_lower_bid_cannot_pay_for_nothing():
    state = after(closing("5", "4", giza=stock([0])), Buy(0, (0,)))
    assert legal_moves(state) == [TakeMoney(1)]
    assert refusal(state, Buy(1, ())) is Rule.ONE_GIFT
