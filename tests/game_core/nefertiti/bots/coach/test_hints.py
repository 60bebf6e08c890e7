"""A hint is the search's best move."""

from pathlib import Path
from random import Random

import pytest

from game_core import Record, replay
from game_core.nefertiti import legal_moves, view
from game_core.nefertiti.bots import hint
from game_core.nefertiti.bots.coach import find_hint, finish, judge_attempt
from game_core.nefertiti.setup import shuffled
from tests.game_core.nefertiti.bots.coach.test_explanations import check

POSITIONS = sorted(Path(__file__).with_name("positions").glob("*.json"))


@pytest.fixture(params=POSITIONS, ids=lambda file: file.stem)
def state(request):
    """Positions that invite a false reason."""
    return replay(Record.from_json(request.param.read_bytes()))[-1].state


def test_a_hint_is_true_and_the_same_whatever_the_order_of_the_deck(state):
    move, why = hint(view(state))
    assert why.reason in check(state, move)
    assert hint(view(state._replace(deck=shuffled(state.deck, Random(1))))) == (move, why)


def test_one_who_follows_the_hint_loses_nothing_in_the_review(state):
    move = finish(find_hint(view(state))).move
    other = next(each for each in legal_moves(state) if each != move)
    assert finish(judge_attempt(0, view(state), other, move)).loses == 0
    assert finish(judge_attempt(0, view(state), move, move)).lost == 0
