from itertools import count
from random import Random

import pytest

from game_core import IllegalMove, Refusal
from game_core.nefertiti import Buy, HireThief, Place, TakeMoney, legal_moves, view
from game_core.nefertiti.bots import LEVELS, Advice, hint, suggest
from game_core.nefertiti.setup import shuffled
from game_core.nefertiti.stalls import Servant
from tests.game_core.nefertiti.builder import after, closing, game, place, playout, with_market
from tests.game_core.nefertiti.editions import random_edition


def move(state, level, ticks=6, seed=1):
    """Time passes only when the clock is read, so `hard` is repeatable too."""
    seen = view(state, state.to_act)
    return suggest(seen, level, Random(seed), seconds=ticks, clock=count().__next__)


@pytest.mark.parametrize("level", LEVELS)
def test_the_order_of_the_deck_never_changes_a_move(level):
    for state in list(playout(5))[:-1:5]:
        other = state._replace(deck=shuffled(state.deck, Random(2)))
        assert move(other, level) == move(state, level)


@pytest.mark.parametrize("seed", range(8))
def test_every_level_and_the_hint_move_legally_under_any_edition(seed):
    states = list(playout(seed, 3 + seed % 2, random_edition(Random(seed))))[:-1]
    for state in states[::3]:
        assert {move(state, "easy"), move(state, "normal")} <= set(legal_moves(state))
    for state in states[::10]:
        if state.phase != "roll":
            advised, why = hint(view(state))
            assert advised in legal_moves(state)
            assert str(why).endswith(".")
    for state in states[::20]:
        assert move(state, "hard") in legal_moves(state)


def test_hard_stops_when_its_time_is_up():
    clock = count()
    suggest(view(game()), "hard", Random(1), seconds=12, clock=clock.__next__)
    assert 12 < next(clock) < 20


def test_hard_does_not_think_about_a_forced_move():
    clock, state = count(), after(closing("5", "4", deben=[8, 0]), Buy(0, (0,)))
    assert suggest(view(state), "hard", Random(1), seconds=99, clock=clock.__next__) == TakeMoney(1)
    assert next(clock) < 3


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_closes_a_market_with_a_bid_that_it_cannot_pay(level):
    state = game(closes={"rule": "total", "bids": 20}, gifts=["necklace"])
    assert all(move(state, level, seed=seed).space != (2, 3) for seed in range(3))


def test_normal_prefers_the_gift_that_lowers_a_rivals_rate():
    market = {"gifts": (None, "harp", "chair", None), "sealed": False}
    state = closing("1r", gifts=["", "harp", "chair chair chair chair"], giza=market)
    assert move(state, "normal") == Buy(0, (2,))
    assert hint(view(state))[1].reason is Advice.BUY_SPOILS


@pytest.mark.parametrize(("deben", "choice"), [(4, TakeMoney(1)), (25, Buy(1, (3,)))])
def test_normal_holds_on_to_money_when_it_is_scarce(deben, choice):
    market = {"gifts": ("harp", None, None, "necklace"), "reserve": 0}
    state = after(closing("4", "4", deben=[8, deben], giza=market), Buy(0, (0,)))
    assert move(state, "normal") == choice


def test_normal_hires_a_thief_for_a_precious_gift():
    state = game(seals=[1], servants=[1], giza={"gifts": ("senet", "senet", "necklace", "senet")})
    for market in ("akhetaten", "abu_simbel"):
        state = with_market(state, market, gifts=("senet",) * 4)
    assert move(state, "normal") == HireThief(0, "giza", 2)


@pytest.mark.parametrize(("leads", "choice"), [(False, Buy(1, (3,))), (True, TakeMoney(1))])
def test_normal_keeps_the_money_for_a_bid_that_leads_elsewhere(leads, choice):
    market = {"gifts": ("harp", None, None, "necklace"), "reserve": 0}
    state = after(closing("3", "3", "7", deben=[8, 9], giza=market), Buy(2, (0,)), TakeMoney(0))
    bid = Servant(1 if leads else 0, state.market("akhetaten").stall.spaces[2, 0])
    assert move(with_market(state, "akhetaten", servants=(bid,)), "normal") == choice


def test_a_hint_says_why_in_one_line():
    state = place(game(rows=["0 1p"], giza={"gifts": ("necklace",) * 4}), (0, 0))
    for market in ("akhetaten", "abu_simbel"):
        state = with_market(state, market, gifts=("senet",) * 4)
    advised, why = hint(view(state))
    assert advised == Place(1, "giza", (0, 1))
    assert str(why) == "This closes the market while your bid of 1 is the highest."


def test_there_is_no_move_after_the_end_and_no_hint_for_a_roll():
    *_, end = playout(1)
    with pytest.raises(IllegalMove, match="The game is over"):
        suggest(view(end), "easy", Random(1))
    with pytest.raises(IllegalMove, match="must be rolled"):
        hint(view(place(game(closes={"rule": "dice", "dice": 1}), (0, 0))))


def test_an_unknown_level_is_refused():
    with pytest.raises(Refusal, match="one of easy, normal, hard"):
        move(game(), "master")
