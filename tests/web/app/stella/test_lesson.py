"""Whatever the learner marks and shows, each caption is true of what the rules then did."""

import re
from random import Random

import pytest

from game_core import stella
from tests.drivers.stella import picture
from web.app.stella.lesson import StellaLesson, played_out, slates
from web.app.stella.text import lesson

SEATS = {"you": 0, "blue": 1, "yellow": 2}


def named(words):
    return {SEATS[name] for name in re.findall("you|blue|yellow", words.lower())}


def check(text, state, events):
    """`state` is the one before the last move, which brought about `events`. Returns the topic."""
    event = events[0]
    if "alone ha" in text:
        assert named(text) == {events[-1].dark}
        return "dark"
    if "a star for each spark" in text:
        (seat,), view = named(text), events[1].view
        assert view.lanterns[seat].penalty == sum(seat in each.earners for each in view.shown) > 0
        return "penalty"
    markers = {seat for seat in range(3) if event.position in state.slates[seat]}
    if text.startswith("Nobody else"):
        assert named(text) == markers == {event.scout}
        return "fall"
    fallen = named(" ".join(re.findall(r"\w+ ha(?:s|ve) fallen", text)))
    assert fallen == {seat for seat in markers if state.has_fallen(seat)}
    assert markers == (named(text) or {0, 1, 2})
    assert set(event.earners) == markers - fallen
    assert f" {event.stars} stars" in text
    assert text.startswith("A spark!" if len(markers) == 3 else "A super-spark!")
    return text.partition("!")[0]


def test_every_round_has_all_that_is_to_be_learnt_and_its_captions_are_true():
    start, rng, used = stella.start(3, StellaLesson.script.setup), Random(0), set()
    for count in [*range(1, 11)] * 30:
        moves = slates(set(rng.sample(range(15), count)))
        while len(moves) < len(steps := list(played_out(start, moves))):
            state, planned = steps[len(moves) - 1][2], steps[len(moves)][0]
            moves.append(rng.choice(stella.legal_moves(state)) if planned.seat == 0 else planned)
        topics = set()
        captions = lesson.captions([(events, stella.view(state)) for _, events, state in steps])
        for moves, text, *_ in captions[len(lesson.OPENING) : -1]:
            _, events, state = steps[moves - 1]
            used.add(text)
            if "You are the scout" in text:
                assert state.scout == 0
                assert ("one mark left" in text) == (len(state.unshown(0)) == 1)
            else:
                topics.add(check(text, steps[moves - 2][2], events))
        assert topics >= {"dark", "fall", "A spark", "A super-spark"}
    assert used >= {*lesson.OUTCOME.values(), *lesson.DARK.values(), *lesson.PENALTY.values()}


@pytest.mark.parametrize("marks", [[14], [0, 2], [1, 5, 7, 10, 13], range(10)])
def test_a_learner_marks_and_shows_freely_and_reaches_the_end(tablet, marks):
    tablet.open("stella-table/lesson").do("settle").do("finish")
    assert "at least one" in tablet.toast
    for position in marks:
        tablet.tap(picture(position))
    tablet.do("finish").do("announce")
    for _page in range(20):
        caption = tablet.wait(10).part("caption").inner_text()
        if "You are ready" in caption:
            break
        if "surest" in caption:
            tablet.tap(picture(tablet.attributes(".pictures [data-marked]", "data-position")[-1]))
        else:
            tablet.do("next")
    assert "You are ready" in caption
    mine = tablet.attributes('.pictures .picture:has([data-seat="0"])', "data-position")
    assert mine == [str(position) for position in marks]
