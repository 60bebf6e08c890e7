import pytest

from game_core import IllegalMove
from game_core.nefertiti import (
    Buy,
    Cause,
    HireScribe,
    Paid,
    Place,
    Returned,
    Roll,
    legal_moves,
    preview,
    view,
)
from game_core.nefertiti.views import imagine
from tests.game_core.nefertiti.builder import after, closing, game, place, playout

TOTAL = {"rule": "total", "bids": 17}


def test_a_view_counts_the_cards_left():
    assert view(game()).cards_left == 35


def test_a_view_shows_how_near_a_market_is_to_closing():
    assert view(place(game(closes=TOTAL), (1, 1), (1, 3))).markets[0].progress[:2] == (12, 17)


def test_a_view_lights_the_current_column_of_each_rate():
    rates = view(game(gifts=["harp chair", "chair"])).rates
    assert [(rate.column, rate.each) for rate in rates[:3]] == [(None, 7), (0, 9), (1, 7)]


def test_a_view_sets_a_players_open_bids_against_what_they_would_owe():
    state = place(game(3), (1, 0), (1, 1), (0, 0))
    player = view(place(state, (0, 3), market="akhetaten")).players[0]
    assert (sum(bid.space.bid for bid in player.bids), player.owed) == (7, 3)


def test_no_bid_becomes_the_highest_while_a_market_is_settled():
    assert view(after(closing("5", "4"), Buy(0, (0,)))).players[1].owed == 0


def test_a_stalls_grid_is_a_rectangle_with_its_gaps():
    grid = game(rows=["1 . 2", "3"]).markets[0].stall.grid
    assert [[space and space.bid for space in row] for row in grid] == [
        [1, None, 2],
        [3, None, None],
    ]


def test_a_preview_tells_whether_a_placement_closes():
    seen = view(place(game(closes=TOTAL), (1, 1), (1, 3)))
    assert preview(seen, Place(2, "giza", (2, 3))).closes is Cause.TOTAL
    short = preview(seen, Place(2, "giza", (1, 0)))
    assert (short.closes, short.odds, short.progress.reached) == (None, None, 16)


def test_a_preview_gives_the_odds_on_a_dice_stall_and_counts_equal_bids_once():
    state = game(closes={"rule": "dice", "dice": 2}, rows=["7 7 2 3"])
    seen = view(after(place(state, (0, 0)), Roll(0, (6, 6))))
    assert preview(seen, Place(1, "giza", (0, 1))).odds == (6, 36)
    assert preview(seen, Place(1, "giza", (0, 2))).odds == (7, 36)


def test_a_preview_tells_what_a_hire_does_to_every_score():
    seen = view(game(seals=[1], gifts=["harp harp", "harp"]))
    assert preview(seen, HireScribe(0, 3, "harp")).gains == (2 * 3 - 3, 2, 0, 0)


def test_the_preview_of_the_last_settlement_stops_before_the_next_market_opens():
    events = preview(view(closing("5")), Buy(0, (0,))).events
    assert (type(events[0]), type(events[-1])) == (Paid, Returned)


def test_the_preview_of_a_forbidden_move_says_why_not():
    with pytest.raises(IllegalMove, match="This market is closed"):
        preview(view(game()), Place(0, "luxor", (0, 0)))


def test_a_view_loses_only_the_order_of_the_deck_and_previews_come_true():
    states = list(playout(3))
    for state in states[:-1]:
        seen, move = view(state), legal_moves(state)[-1]
        assert imagine(seen) == state._replace(deck=tuple(sorted(state.deck)))
        assert preview(seen, move).players == view(after(state, move)).players
