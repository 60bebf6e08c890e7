"""Nobody confirms a move that they could not choose."""

from random import Random

import pytest

from game_core import nefertiti, replay
from game_core.nefertiti import Close, Forfeit, TakeMoney
from tests.drivers.nefertiti import first, is_forced, make, recorded, steps
from web.app.nefertiti.lesson import NefertitiLesson
from web.app.nefertiti.text import prompts, sentences
from web.app.nefertiti.turn import undo
from web.app.nefertiti.turn.turn import Turn
from web.app.table.lesson import LEARNER


def up_to_a_forced(kind):
    """A random game up to a forced move of this kind, and that move."""
    rng = Random(0)
    for _game in range(100):
        record = recorded("whole-2", 0)
        state = steps(record)[0].state
        while moves := nefertiti.legal_moves(state):
            if is_forced(state) and isinstance(moves[0], kind):
                return record, moves[0]
            state, _ = nefertiti.play(state, move := rng.choice(moves))
            record["moves"].append(move.to_data())
    raise LookupError("No random game has such a move.")


@pytest.mark.parametrize("kind", [TakeMoney, Forfeit, Close])
def test_a_forced_move_is_announced_and_then_made_without_a_tap(tablet, kind):
    record, move = up_to_a_forced(kind)
    name = tablet.resume(record).record().players[move.seat].name
    assert tablet.part("prompt").inner_text() == f"{name} has no choice."
    assert not tablet.find(".actions button").count()
    assert tablet.wait(10).record().moves[len(record["moves"])] == move.to_data()


def test_what_is_announced_is_what_then_happens(whole):
    forced = [n for n in range(whole.length) if Turn(whole.until(n)).forced]
    assert forced
    for index in forced:
        event = whole.history()[index][1][0]
        told = sentences.describe(event, whole.names, briefly=True)
        assert told in prompts.prompt(Turn(whole.until(index))).detail


def test_a_forced_move_goes_back_with_the_choice_before_it_and_returns_with_it(tablet, whole):
    index = next(
        n
        for n in range(1, whole.length - 1)
        if undo.was_forced(whole, n)
        and not (undo.was_forced(whole, n - 1) or undo.was_forced(whole, n + 1))
        and undo.last_decision(whole.until(n + 1)) is not None
    )
    tablet.resume(whole.until(index - 1).record.to_data())
    played = make(tablet, whole.history()[index - 1][0]).wait(10).record()
    assert len(played.moves) == index + 1
    assert len(tablet.do("undo").wait(10).record().moves) == index - 1
    assert tablet.do("redo").record() == played


def test_a_replay_waits_at_a_forced_move(tablet):
    record, _ = first("whole-1", lambda state, _: is_forced(state))
    place, whole = len(record["moves"]), recorded("whole-1")
    tablet.resume(whole).open("nefertiti-table/test/replay")
    tablet.find('[data-edit="scrub"]').fill(str(place))
    shown = tablet.wait(10).part("replay-place").inner_text()
    assert shown == f"Move {place} of {len(steps(whole)) - 1}"


def test_the_lesson_asks_for_no_forced_move():
    states = [step.state for step in replay(NefertitiLesson.script)]
    assert not any(is_forced(state) for state in states if state.to_act == LEARNER)
