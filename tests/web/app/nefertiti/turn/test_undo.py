import pytest

from game_core import BadData, nefertiti
from tests.drivers.nefertiti import make, recorded
from web.app.nefertiti.game import Nefertiti
from web.app.nefertiti.turn import undo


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
    assert undo.next_decision(undo.take_back(match)) == [first, *replies]


def test_redo_goes_move_by_move_outlives_a_reload_and_ends_with_another_move(tablet):
    whole = tablet.resume(recorded("whole-2", 3)).record()
    tablet.do("undo").do("undo").reload()
    assert tablet.do("redo").record().moves == whole.moves[:2]
    assert tablet.reload().do("redo").record() == whole
    assert tablet.do("redo").toast == "No move has been taken back."

    state = tablet.do("undo").do("undo").state()
    make(tablet, next(m for m in nefertiti.legal_moves(state) if m.to_data() != whole.moves[1]))
    assert tablet.reload().do("redo").toast == "No move has been taken back."


def test_an_undone_move_that_cannot_be_made_is_not_offered(opening):
    opening.notes[undo.UNDONE] = [opening.record.moves[0] | {"seat": 9}]
    assert undo.next_decision(opening) == []


@pytest.mark.parametrize("undone", [3, [None], [{"type": "fly", "seat": 0}]])
def test_notes_whose_undone_moves_cannot_be_read_are_refused(undone):
    with pytest.raises(BadData):
        Nefertiti().check_notes({undo.UNDONE: undone})
