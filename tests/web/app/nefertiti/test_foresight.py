from random import Random

import pytest
from lxml import etree

from tests.browser.nefertiti import recorded
from web.app.nefertiti import board

MAIN = '[data-part="main"]:not([aria-disabled="true"])'


def markup(tablet):
    [screen] = tablet.all("[data-screen]")
    return etree.tostring(screen, method="c14n")


def controls(tablet, seed):
    """What people who tap at random would tap, to the end of the game. They also change course."""
    rng = Random(seed)
    while tablet.attributes("[data-screen]", "data-stage") != ["over"]:
        main, offered = list(tablet.find(MAIN)), list(tablet.find(".board [data-offered]"))
        yield rng.choice(main * 4 * max(1, len(offered)) + offered).element


def press(tablet, control):
    tablet.window.tell("pointerdown", control)
    return tablet.settle()


def click(tablet, control):
    tablet.window.tell("click", control)
    return tablet.settle()


@pytest.mark.parametrize(("name", "seed"), [("whole-1", 1), ("whole-3", 2)])
def test_a_foreseen_tap_leaves_the_screen_as_a_key_does(new_tablet, name, seed):
    by_key = new_tablet(seed=seed).resume(recorded(name, 0))
    screens = [markup(click(by_key, control)) for control in controls(by_key, seed)]
    moves = by_key.record().moves

    tablet = new_tablet(seed=seed).resume(recorded(name, 0))
    for control, expected in zip(controls(tablet, seed), screens, strict=True):
        before = markup(tablet)
        assert markup(press(tablet, control)) == before
        assert markup(click(tablet, control)) == expected
    assert tablet.record().moves == moves


def test_a_finger_that_slips_off_leaves_nothing_behind(new_tablet):
    by_key = new_tablet().resume(recorded("whole-1", 0))
    screens = [markup(click(by_key, control)) for control in controls(by_key, 3)]

    tablet, rng = new_tablet().resume(recorded("whole-1", 0)), Random(3)
    for control, expected in zip(controls(tablet, 3), screens, strict=True):
        other = rng.choice(tablet.find(f"{MAIN}, .board [data-offered]").elements)
        assert markup(click(press(tablet, other), control)) == expected


def test_the_board_is_worked_out_before_the_finger_is_lifted(tablet, monkeypatch):
    tablet.resume(recorded("whole-1", 0))
    draws, draw = [], board.draw
    monkeypatch.setattr(board, "draw", lambda *values: draws.append(draw(*values)))
    for control in controls(tablet, 4):
        draws.clear()
        press(tablet, control)
        assert len(draws) == 1
        click(tablet, control)
        assert len(draws) == 1
