import pytest

from game_core.errors import MoveProblem
from game_core.nefertiti import (
    AkhenatenArrived,
    Buy,
    Ended,
    Forfeit,
    Opened,
    Phase,
    Place,
    Switched,
    TakeMoney,
    TradeDried,
    TurnBegan,
)
from tests.game_core.nefertiti.builder import (
    after,
    closing,
    events,
    game,
    place,
    refusal,
    settle,
    typed,
    with_market,
)

AT_ONCE = {"rule": "crowd", "servants": 1}
BUY = Buy(0, (1, 2))


def open_markets(state):
    return [market.name for market in state.markets if market.is_open]


def test_a_settled_market_switches_stalls_keeps_what_is_left_and_the_waiting_one_opens():
    assert events(closing("5"), BUY)[-3:] == typed(
        Switched("giza", "right"),
        Opened("luxor", ("necklace", "goldwork", "senet", "double_senet"), 4, True, True),
        TurnBegan(1),
    )
    state = after(closing("5"), BUY)
    assert state.market("giza")[2:] == (False, 6, ("harp", None, None, "statuette"), True, ())
    assert (state.market("giza").stall.side, state.waiting) == ("right", "giza")


def test_the_player_left_of_the_closer_is_next_whoever_was_settled_last():
    state = place(game(closes={"rule": "crowd", "servants": 3}), (0, 0), (0, 1), (0, 2))
    assert settle(state).to_act == 3


def test_leftover_gifts_move_up_in_order_and_the_top_one_gets_a_seal():
    state = with_market(closing("5"), "luxor", gifts=(None, "mirror", None, "chair"))
    state = after(state, BUY)
    assert state.market("luxor").gifts == ("mirror", "chair", "necklace", "goldwork")
    assert (state.market("luxor").sealed, state.supply) == (True, 8)


def test_a_gift_that_kept_its_seal_gets_no_second():
    state = with_market(closing("5"), "luxor", gifts=("harp", None, None, None), sealed=True)
    assert after(state, BUY).supply == state.supply


def test_the_top_gift_stays_unsealed_when_the_supply_is_empty():
    state = after(closing("5")._replace(supply=0), BUY)
    assert (state.market("luxor").sealed, state.supply) == (False, 0)


def test_the_first_servant_after_a_reopening_earns_again():
    state = settle(place(game(closes=AT_ONCE), (1, 0)))
    state = settle(place(state, (0, 0), market="luxor"))
    assert place(state, (0, 0)).players[2].deben == 10


def test_akhenaten_keeps_the_opening_market_closed():
    state = closing("5")._replace(deck=("harp", "akhenaten", "chair"))
    assert events(state, BUY)[-2:] == typed(AkhenatenArrived("luxor"), TurnBegan(1))
    assert open_markets(after(state, BUY)) == ["akhetaten", "abu_simbel"]


def test_akhenaten_stays_hidden_below_the_last_card_drawn():
    state = after(closing("5")._replace(deck=("harp",) * 4 + ("akhenaten",)), BUY)
    assert (state.market("luxor").is_open, state.deck) == (True, ("akhenaten",))


def test_after_akhenaten_the_game_ends_when_the_two_open_markets_have_closed():
    state = after(closing("5", closes=AT_ONCE)._replace(deck=("akhenaten",)), BUY)
    state = settle(place(state, (0, 0), market="akhetaten"))
    assert open_markets(state) == ["abu_simbel"]
    state = place(state, (0, 0), market="abu_simbel")
    assert events(state, Buy(2, (1, 2)))[-1:] == typed(Ended((1,)))
    state = after(state, Buy(2, (1, 2)))
    assert state.phase is Phase.OVER
    assert refusal(state, Place(3, "giza", (0, 0))) is MoveProblem.GAME_OVER


def test_no_market_opens_after_eight_closings_in_a_row_without_a_sale():
    state = game(closes=AT_ONCE, rows=["50"])
    for _ in range(7):
        state = settle(place(state, (0, 0), market=open_markets(state)[0]))
    assert len(open_markets(state)) == 3
    state = place(state, (0, 0), market=open_markets(state)[0])
    assert events(state, Forfeit(3, None))[-2:-1] == typed(TradeDried(state.waiting, 8))
    assert len(open_markets(settle(state))) == 2


@pytest.mark.parametrize(("last", "waiting"), [(Buy(1, (1,)), "giza"), (TakeMoney(1), None)])
def test_a_lower_bids_purchase_ends_an_idle_run(last, waiting):
    assert after(closing("9", "1")._replace(idle=8), Forfeit(0, None), last).waiting == waiting


def test_a_bid_paid_for_nothing_is_no_sale():
    state = closing("5", giza={"gifts": (None,) * 4, "sealed": False})._replace(idle=8)
    assert after(state, Buy(0, ())).waiting is None
