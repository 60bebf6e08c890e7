import pytest

from game_core import nefertiti
from web.app.nefertiti import undo


@pytest.mark.parametrize(
    "revealing", [nefertiti.Rolled, nefertiti.Opened, nefertiti.AkhenatenArrived]
)
def test_what_was_revealed_is_final(before, revealing):
    match, move = before(lambda view, move, events: revealing in map(type, events))
    assert undo.last_decision(match) == match.length - 1
    match.play(move)
    assert undo.last_decision(match) is None


def test_the_first_position_has_nothing_to_take_back(opening):
    assert undo.last_decision(opening.until(0)) is None


def test_computer_replies_go_back_with_a_move_and_return_with_it(opening):
    match = opening
    first, *replies = (move for move, _ in match.history())
    for reply in replies:
        match.hand_over(reply.seat, "easy")
    assert undo.last_decision(match) == 0
    assert undo.next_decision(match.until(0), match) == [first, *replies]


def test_redo_goes_move_by_move_and_ends_when_another_move_is_made(opening):
    undone, match = opening, opening.until(1)
    [move] = undo.next_decision(match, undone)
    assert move == undone.history()[1][0]
    match.play(next(other for other in match.legal_moves() if other != move))
    assert undo.next_decision(match, undone) == []
