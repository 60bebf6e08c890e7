"""Drawing and saving skip what has not changed, and must come to the same as doing it all."""

from dataclasses import replace
from random import Random

import pytest
from lxml import etree

from game_core import Record
from tests.drivers import nefertiti, stella
from tests.drivers.nefertiti import recorded
from tests.web.standin.templates import SCREENS, fresh
from web.app.browser.dom.node import Node
from web.app.table.match import Match

WHOLE = Record.from_data(recorded("whole-2"))


def markup(root):
    """Of the board, also where it is hidden."""
    parts = root.element.querySelectorAll(".board")
    return b"".join(etree.tostring(part, method="c14n") for part in parts).decode().split("<")


def assert_as_if_drawn_afresh(tablet):
    screen = tablet.router.screen
    kept = screen.root
    screen.root = blank = Node(*fresh(SCREENS[kept["screen"]]))
    screen.draw()
    screen.root = kept
    assert markup(kept) == markup(blank)


@pytest.fixture
def tablet(new_tablet):
    """Its board is checked after every tap."""
    tablet = new_tablet(reduced_motion=False)
    tap = tablet.tap

    def tap_and_check(target):
        if not tap(target).part("ending").count():
            assert_as_if_drawn_afresh(tablet)
        return tablet

    tablet.tap = tap_and_check
    return tablet


def test_nefertitis_board_drawn_tap_by_tap_is_the_board_drawn_afresh(tablet):
    nefertiti.follow(tablet.resume(recorded("whole-3", 0)), recorded("whole-3", 60))
    nefertiti.follow(tablet.resume(recorded("whole-3", 95)), recorded("whole-3"), start=95)


def test_stellas_board_keeps_nothing_of_a_slate_a_peek_or_a_round_that_is_over(tablet):
    tablet.resume(stella.announced([0, 1], [0, 2], [0, 1, 3])).do("peek").do("confirm")
    assert stella.marked(tablet) == {0, 1}
    stella.reveal(stella.show(tablet, 1))
    stella.play_to_the_end(tablet.do("continue"), 3, Random(1))


def test_something_stale_on_the_board_is_noticed(tablet):
    tablet.resume(recorded("whole-2", 3)).router.screen.root.part("prompt-bar").data(stale=True)
    with pytest.raises(AssertionError, match="data-stale"):
        assert_as_if_drawn_afresh(tablet)


def test_a_match_goes_on_from_a_move_that_was_taken_back():
    earlier = Match(replace(WHOLE, moves=WHOLE.moves[:3])).until(1)
    earlier.play(move := earlier.legal_moves()[-1])
    assert earlier.record.moves == (WHOLE.moves[0], move.to_data())
    assert earlier.view() == Match(earlier.record).view()
