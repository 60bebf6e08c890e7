from random import Random

import pytest
from lxml import etree

from tests.browser.nefertiti import recorded
from tests.browser.stella import announced, stage
from web.app.nefertiti import board
from web.app.stella import board as stella_board

MAIN = '[data-part="main"]:not([aria-disabled="true"])'
SLATES = ([0, 1, 2, 3, 4], [0, 1, 5, 6], [0, 2, 5, 8], [1, 3, 4, 6, 8])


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


def showings(tablet, seed):
    """What scouts would tap until the round is scored, also pictures that they did not mark."""
    rng = Random(seed)
    while stage(tablet.wait(30)) == "reveal":
        [any_] = tablet.all('[data-do="any"]')
        yield any_ if rng.random() < 0.4 else rng.choice(tablet.all(".face[data-focus]"))


@pytest.mark.parametrize("seed", range(4))
def test_a_foreseen_mark_is_shown_as_one_chosen_by_key(new_tablet, seed, monkeypatch):
    by_key = new_tablet(seed=seed).resume(announced(*SLATES))
    screens = [markup(click(by_key, control)) for control in showings(by_key, seed)]
    assert len(screens) > 2

    tablet = new_tablet(seed=seed).resume(announced(*SLATES))
    for control, expected in zip(showings(tablet, seed), screens, strict=True):
        before = markup(tablet)
        press(tablet, tablet.all(".face[data-focus]")[-1])  # This finger slips off.
        assert markup(press(tablet, control)) == before
        with monkeypatch.context() as patch:
            if control.getAttribute("data-do") == "any":
                patch.delattr(stella_board, "draw")  # Nothing is left to work out.
            assert markup(click(tablet, control)) == expected
