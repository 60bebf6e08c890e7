from random import Random

import pytest

from game_core import IllegalMove
from game_core.errors import MoveProblem
from game_core.nefertiti import (
    Cause,
    Close,
    Income,
    Phase,
    Place,
    Placed,
    Received,
    Roll,
    Rolled,
    TakeMoney,
    TurnBegan,
    legal_moves,
    roll,
    view,
)
from game_core.nefertiti.reasons import Rule
from tests.game_core.nefertiti.builder import after, events, game, place, refusal, typed

COIN = (2, 0)
SQUARE = ["1 1 1 1"] * 4
DIE = {"rule": "dice", "dice": 1}


def cause(closes, *spaces, rows=SQUARE):
    closing = place(game(closes=closes, rows=rows), *spaces).closing
    return closing and closing.cause


def test_a_placement_takes_a_servant_from_the_hand_and_passes_the_turn_clockwise():
    state = place(game(first=3), (0, 1))
    assert (state.players[3].servants, state.to_act) == (3, 0)


def test_a_player_may_bid_more_than_they_have():
    assert place(game(deben=[0]), (2, 3)).last.space.bid == 20


def test_the_first_servant_on_a_coin_space_takes_two_deben():
    state = game(giza={"reserve": 5})
    assert events(state, Place(0, "giza", COIN)) == typed(
        Placed(0, "giza", state.market("giza").stall.spaces[COIN]),
        Received(0, "giza", 1, Income.FIRST_SERVANT),
        Received(0, "giza", 1, Income.COIN_SPACE),
        TurnBegan(1),
    )


@pytest.mark.parametrize(("reserve", "deben"), [(0, 8), (1, 9), (2, 10), (3, 10)])
def test_income_is_paid_only_while_the_reserve_has_money(reserve, deben):
    assert place(game(giza={"reserve": reserve}), COIN).players[0].deben == deben


def test_later_servants_earn_only_on_a_coin_space():
    state = place(game(giza={"reserve": 5}), (0, 0), (0, 1), COIN)
    assert [player.deben for player in state.players] == [9, 9, 10, 10]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Place(1, "giza", (0, 0)), Rule.SPACE_TAKEN),
        (Place(1, "giza", (0, 1)), Rule.NO_SUCH_SPACE),
        (Place(1, "giza", (-1, 0)), Rule.NO_SUCH_SPACE),
        (Place(1, "luxor", (0, 0)), Rule.MARKET_CLOSED),
        (Place(1, "thebes", (0, 0)), Rule.NO_SUCH_MARKET),
        (Place(2, "giza", (0, 2)), Rule.OUT_OF_TURN),
        (Place(-1, "giza", (0, 2)), MoveProblem.NO_SUCH_SEAT),
        (Close(1, "giza"), Rule.MUST_PLACE),
        (Roll(1, (1,)), Rule.TURN_DUE),
        (TakeMoney(1), Rule.TURN_DUE),
    ],
)
def test_a_forbidden_move_names_its_rule(move, reason):
    assert refusal(place(game(rows=["1 . 2 3"]), (0, 0)), move) is reason


def test_a_player_with_no_servant_in_hand_closes_a_market_where_they_have_one():
    state = place(game(servants=[1]), (0, 0), (0, 1), (0, 2), (0, 3))
    assert legal_moves(state) == [Close(0, "giza")]
    assert refusal(state, Place(0, "giza", (1, 0))) is Rule.NO_SERVANT
    assert refusal(state, Close(0, "akhetaten")) is Rule.NO_SERVANT_THERE
    assert after(state, Close(0, "giza")).closing.cause is Cause.NAMED


def test_a_crowd_closes_at_its_number_of_servants():
    crowd = {"rule": "crowd", "servants": 3}
    assert cause(crowd, (0, 0), (2, 2)) is None
    assert cause(crowd, (0, 0), (2, 2), (3, 0)) is Cause.CROWD


def test_a_crowd_closes_early_at_its_number_of_different_players():
    crowd = {"rule": "crowd", "servants": 9, "colours": 2}
    assert cause(crowd, (0, 0), (0, 1)) is Cause.COLOURS
    state = place(place(game(3, closes=crowd), (0, 0)), (0, 0), market="akhetaten")
    assert place(place(state, (0, 0), market="abu_simbel"), (0, 1)).closing is None


@pytest.mark.parametrize(("second", "why"), [(1, None), (2, Cause.TOTAL), (3, Cause.TOTAL)])
def test_a_total_closes_when_the_bids_reach_it(second, why):
    assert cause({"rule": "total", "bids": 10}, (0, 0), (0, second), rows=["6 3 4 5"]) is why


def test_servants_are_connected_through_edges_and_not_corners():
    connected = {"rule": "connected", "servants": 3}
    assert cause(connected, (0, 0), (1, 1), (1, 2)) is None
    assert cause(connected, (0, 0), (1, 1), (0, 1)) is Cause.CONNECTED


@pytest.mark.parametrize(
    ("direction", "spaces"),
    [
        ("row", [(1, 1), (1, 3), (1, 2)]),
        ("column", [(0, 2), (1, 2), (2, 2)]),
        ("diagonal", [(1, 0), (2, 1), (3, 2)]),
        ("diagonal", [(0, 3), (2, 1), (1, 2)]),
    ],
)
def test_a_line_counts_in_every_direction_unless_they_are_limited(direction, spaces):
    line = {"rule": "line", "servants": 3}
    others = [other for other in ("row", "column", "diagonal") if other != direction]
    assert cause(line, *spaces) is Cause.LINE
    assert cause(line | {"directions": [direction]}, *spaces) is Cause.LINE
    assert cause(line | {"directions": others}, *spaces) is None


@pytest.mark.parametrize("rule", ["line", "connected"])
def test_a_gap_breaks_a_line_and_a_group(rule):
    assert cause({"rule": rule, "servants": 3}, (0, 0), (0, 1), (0, 3), rows=["1 2 . 3 4"]) is None


def test_a_full_stall_closes_whatever_its_condition():
    assert cause({"rule": "total", "bids": 50}, (0, 0), (0, 1), rows=["1 2"]) is Cause.FULL


def test_a_full_dice_stall_closes_without_a_roll():
    assert cause(DIE, (0, 0), rows=["1"]) is Cause.FULL


def test_the_dice_close_a_market_when_they_add_up_to_anybodys_bid():
    state = after(place(game(closes={"rule": "dice", "dice": 2}), (1, 1)), Roll(0, (6, 6)))
    state = place(state, (1, 3))
    assert after(state, Roll(1, (2, 3))).closing.cause is Cause.DICE
    assert events(state, Roll(1, (5, 1))) == typed(Rolled(1, "giza", (5, 1), False), TurnBegan(2))


def test_a_roll_is_due_even_where_it_cannot_close():
    state = place(game(closes=DIE), (0, 0))
    assert (state.phase, state.to_act) == (Phase.ROLL, 0)
    assert refusal(state, Place(0, "giza", (0, 1))) is Rule.ROLL_DUE
    assert refusal(state, Roll(1, (1,))) is Rule.OUT_OF_TURN


@pytest.mark.parametrize("dice", [(), (0,), (7,), (1, 1)])
def test_a_roll_has_the_stalls_number_of_six_sided_dice(dice):
    assert refusal(place(game(closes=DIE), (0, 0)), Roll(0, dice)) is Rule.WRONG_DICE


def test_dice_are_thrown_for_a_state_or_its_view_and_only_when_due():
    state = place(game(closes=DIE), (0, 0))
    assert {roll(state, Random(seed)) for seed in range(40)} == set(legal_moves(state))
    assert roll(view(state), Random(1)) == roll(state, Random(1))
    with pytest.raises(IllegalMove, match="No roll is due"):
        roll(game(), Random(1))
