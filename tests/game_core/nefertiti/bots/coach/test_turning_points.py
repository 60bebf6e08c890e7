"""The review finds blunders that were planted in good games, and knows nothing of luck."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game_core import Record, replay
from game_core.nefertiti import Roll, legal_moves, play
from game_core.nefertiti.bots.coach import finish, review, review_seat
from game_core.nefertiti.bots.coach.turning_points import find_turning_points
from game_core.nefertiti.setup import shuffled
from tests.game_core.nefertiti.bots.coach.blunders import BLUNDERS, good_game, planted
from tests.game_core.nefertiti.bots.coach.test_calibration import game
from tests.game_core.nefertiti.editions import random_edition
from tests.game_core.recorded import recorded

WILD = Record.from_data(recorded("nefertiti-whole-1"))


def of_seat(record, seat):
    return finish(find_turning_points(replay(record), seat))


def lines(record):
    return [point.to_data() for point in review(record)]


@pytest.mark.parametrize("blunder", BLUNDERS)
@pytest.mark.parametrize("seed", range(3))
def test_a_blunder_in_a_good_game_is_a_turning_point(blunder, seed):
    record, index = planted(blunder, seed)
    [found] = (
        point for point in of_seat(record, record.moves[index]["seat"]) if point.move == index
    )
    assert found.loss >= 6
    assert found.better in legal_moves(replay(record)[index].state)


def test_good_games_have_hardly_any():
    assert sum(len(review(game(seed))) for seed in range(4)) <= 3


@pytest.mark.parametrize("seed", range(4))
def test_under_any_edition_a_seat_has_three_real_decisions_at_most_the_costliest_first(seed):
    record = good_game(seed, random_edition(Random(seed)), level="easy")
    steps, points = replay(record), review(record)
    assert points and all(a.loss >= b.loss >= 4 for a, b in pairwise(points))
    assert all([point.played.seat for point in points].count(seat) <= 3 for seat in range(4))
    for point in points:
        assert point.played == steps[point.move + 1].move and not isinstance(point.played, Roll)
        assert point.better != point.played
        assert point.better in legal_moves(steps[point.move].state)


@pytest.mark.parametrize("length", [25, 70])
def test_the_order_of_the_unseen_cards_changes_nothing(length):
    record = replace(WILD, moves=WILD.moves[:length])
    unseen = replay(record)[-1].state.deck
    deck = [*record.setup["deck"][: -len(unseen)], *shuffled(unseen, Random(1))]
    assert deck != record.setup["deck"]
    assert lines(replace(record, setup=record.setup | {"deck": deck})) == lines(record) != []


def test_a_bid_is_judged_the_same_however_the_dice_then_fall():
    steps = replay(WILD)
    bids = [index for index in range(len(WILD.moves) - 1) if type(steps[index + 2].move) is Roll]
    cuts = (replace(WILD, moves=WILD.moves[: index + 1]) for index in bids)
    record = next(
        cut
        for cut in cuts
        if len(cut.moves) - 1 in [p.move for p in of_seat(cut, cut.moves[-1]["seat"])]
    )
    state = replay(record)[-1].state
    rolls = {play(state, roll)[1][0].closes: roll for roll in legal_moves(state)}
    assert lines(record.after(rolls[True])) == lines(record.after(rolls[False])) == lines(record)


def test_a_character_that_is_overlooked_turn_after_turn_counts_once():
    games = [of_seat(good_game(seed, hires=False), 0) for seed in range(3)]
    missed = [[(p.played.seat, p.missed_hire) for p in game if p.missed_hire] for game in games]
    assert all(each and len(each) == len(set(each)) for each in missed)


def test_one_seat_can_be_reviewed_alone_in_small_steps():
    record, shares = replace(WILD, moves=WILD.moves[:30]), []
    work = review_seat(record, 1)
    with pytest.raises(StopIteration) as end:
        while True:
            shares.append(next(work))
    assert len(shares) > 40 and shares == sorted(shares) and 0.9 < shares[-1] < 1
    chart, _, verdicts = end.value.value
    assert len(chart) == 31
    own = [point for point in review(record) if point.played.seat == 1]
    assert [verdict.point for verdict in verdicts] == own != []


def test_a_game_without_moves_has_none():
    assert review(replace(WILD, moves=())) == []
