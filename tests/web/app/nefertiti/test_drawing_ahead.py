"""A slow device draws ahead, and must show just what a fast one does."""

import asyncio
from random import Random

import pytest
from lxml import etree

from tests.browser.nefertiti import recorded, target
from web.app.browser import page
from web.app.nefertiti import table

MAIN = '[data-part="main"]:not([aria-disabled="true"])'


def markup(within):
    return etree.tostring(within.querySelector(".board"), method="c14n")


def board(tablet):
    return markup(tablet.window.document)


def controls(tablet, seed):
    """What people who tap at random would tap, to the end of the game. They also change course."""
    rng = Random(seed)
    while tablet.attributes("[data-screen]", "data-stage") != ["over"]:
        main, offered = list(tablet.find(MAIN)), list(tablet.find(".board [data-offered]"))
        yield rng.choice(main * 4 * max(1, len(offered)) + offered).element


def tell(tablet, control, *events):
    for event in events:
        tablet.window.tell(event, control)
    return tablet.settle()


@pytest.fixture
def slow(new_tablet, monkeypatch):
    """Plays a game on a fast tablet. Gives a slow one, and each tap with the board it must give."""

    def start(name, seed):
        fast = new_tablet(seed=seed).resume(recorded(name, 0))
        boards = [board(tell(fast, each, "pointerdown", "click")) for each in controls(fast, seed)]
        assert not fast.router.screen.may_draw_ahead()
        monkeypatch.setattr(table, "SLOW_SECONDS", -1)
        tablet = new_tablet(seed=seed).resume(recorded(name, 0))
        return tablet, zip(controls(tablet, seed), boards, strict=True)

    return start


@pytest.mark.parametrize(("name", "seed"), [("whole-1", 1), ("whole-3", 2)])
def test_each_taps_first_frame_shows_its_whole_result(slow, name, seed, monkeypatch):
    tablet, taps = slow(name, seed)
    frames, painted = [], page.painted

    def note_frame():
        is_covered = bool(tablet.all(".understudy[data-on]"))
        shown = tablet.window.document.shadow[-1] if is_covered else tablet.window.document
        frames.append((is_covered, markup(shown)))
        return painted()

    monkeypatch.setattr(page, "painted", note_frame)
    helped = []
    for control, expected in taps:
        is_main = control.matches(MAIN)
        is_previewed = board(tell(tablet, control, "pointerdown")) == expected
        frames.clear()
        tell(tablet, control, "pointerup", "click")
        assert {shown for _, shown in frames} == {expected}
        assert not tablet.all(".understudy[data-on]")
        assert board(tablet) == expected
        helped.append(frames[0][0] if is_main else is_previewed)
    # The first move tells the device's speed, and a choice that turns a phone's pane is left alone.
    assert sum(helped) > 0.9 * len(helped)


def test_a_finger_that_slips_off_leaves_nothing_behind(slow):
    (tablet, taps), rng = slow("whole-1", 3), Random(3)
    for control, expected in taps:
        before = board(tablet)
        other = rng.choice(tablet.find(f"{MAIN}, .board [data-offered]").elements)
        assert board(tell(tablet, other, "pointerdown", "pointercancel").wait(0.2)) == before
        assert board(tell(tablet, control, "pointerdown", "pointerup", "click")) == expected


def test_what_was_drawn_ahead_is_not_shown_once_the_table_has_changed(tablet, monkeypatch):
    monkeypatch.setattr(table, "SLOW_SECONDS", -1)
    tablet.resume(recorded("whole-1", 0)).tap(target("space", "giza", 0, 0)).do("confirm")
    tablet.tap(target("space", "giza", 1, 1))
    assert b"data-worth" in markup(tablet.window.document.shadow[-1])
    tablet.do("menu").part("aid-worth").select_option("off")
    assert b"data-worth" not in markup(tablet.window.document.shadow[-1])
    tablet.tap('[data-language="de"]')
    assert "Schreiber" in markup(tablet.window.document.shadow[-1]).decode()


@pytest.mark.parametrize("frames", [0, 1])
@pytest.mark.parametrize("leave", [lambda tablet: tablet.hide_tab(), lambda tablet: tablet.open()])
def test_a_move_is_saved_although_the_table_is_left_midway(tablet, monkeypatch, frames, leave):
    monkeypatch.setattr(table, "SLOW_SECONDS", -1)
    tablet.resume(recorded("whole-1", 0)).tap(target("space", "giza", 0, 0)).do("confirm")
    tablet.tap(target("space", "giza", 1, 1))
    route, waits = tablet.route, iter([0] * frames + [60])
    monkeypatch.setattr(page, "painted", lambda: asyncio.sleep(next(waits, 0)))
    assert len(tablet.do("confirm").record().moves) == 1
    assert len(tablet.all(".understudy[data-on]")) == 1 - frames
    assert len(leave(tablet).reload().open(route).record().moves) == 2
