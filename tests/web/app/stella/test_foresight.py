from random import Random

import pytest
from lxml import etree

from tests.browser.stella import announced, stage
from web.app.stella import board

SLATES = ([0, 1, 2, 3, 4], [0, 1, 5, 6], [0, 2, 5, 8], [1, 3, 4, 6, 8])


def markup(tablet):
    [screen] = tablet.all("[data-screen]")
    return etree.tostring(screen, method="c14n")


def press(tablet, control):
    tablet.window.tell("pointerdown", control)
    return tablet.settle()


def click(tablet, control):
    tablet.window.tell("click", control)
    return tablet.settle()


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
                patch.delattr(board, "draw")  # Nothing is left to work out.
            assert markup(click(tablet, control)) == expected
