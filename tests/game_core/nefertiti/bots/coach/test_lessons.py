from collections import Counter
from random import Random

import pytest

from game_core import nefertiti as rules
from game_core import replay
from game_core.nefertiti.bots.coach import Topic
from game_core.nefertiti.bots.coach.lessons import accounts, find_lessons
from tests.game_core.nefertiti.bots.coach.blunders import good_game
from tests.game_core.nefertiti.bots.coach.losers import lost
from tests.game_core.nefertiti.editions import random_edition

HABITS = {"never_hires": Topic.CHARACTERS, "hoards": Topic.IDLE_MONEY, "overbids": Topic.FORFEITS}


@pytest.mark.parametrize("name", HABITS)
def test_a_game_lost_on_purpose_gets_the_lesson_that_it_deserves(name):
    topics = [lesson.topic for lesson in find_lessons(replay(lost(name)), 0)]
    assert HABITS[name] in topics
    assert {Topic.IDLE_MONEY, Topic.FORFEITS} & set(topics) <= {HABITS[name]}


def test_a_winner_and_an_unfinished_game_get_none():
    steps = replay(lost("hoards"))
    assert find_lessons(steps, rules.standing(steps[-1].state).winners[0]) == []
    assert find_lessons(steps[:-1], 0) == []


@pytest.mark.parametrize("seed", range(8))
def test_the_accounts_add_up_to_the_scores_and_count_what_happened(seed):
    steps = replay(good_game(seed, random_edition(Random(seed)) if seed > 3 else None, "easy"))
    scores = rules.standing(steps[-1].state).scores
    moves = Counter((step.move.seat, step.move.type) for step in steps[1:])
    for seat, own in enumerate(accounts(steps)):
        parts = [getattr(own, name) for name in own.__slots__ if name.startswith("from_")]
        assert sum(parts) == pytest.approx(scores[seat])
        assert (own.hires, own.forfeits) == (moves[seat, "hire"], moves[seat, "forfeit"])
        paid = [e for step in steps for e in step.events if isinstance(e, rules.Paid)]
        assert own.paid == sum(event.deben for event in paid if event.seat == seat)
        lessons = find_lessons(steps, seat)
        assert len(lessons) <= 3
        gap = max(scores) - scores[seat]
        assert all(max(min(5, gap), gap / 7) <= each.points <= gap for each in lessons)
