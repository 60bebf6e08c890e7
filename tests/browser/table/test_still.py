"""A resumed game shows its last public board before Python is up."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.drivers import nefertiti, stella

LIBRARY = "**/python_stdlib.zip"
BOXES = """(board) => [...board.querySelectorAll("button")]
  .map((each) => JSON.stringify([each.innerText, each.ariaLabel, each.getBoundingClientRect()]))"""
LAST_SPACE = ".board .n-space[data-offered] >> nth=-1"


@contextmanager
def before_python(tablet):
    """Reload, and keep Python from starting meanwhile."""
    held = []
    tablet.page.route(LIBRARY, lambda route: held.append(route))
    tablet.page.reload()
    tablet.until(lambda: tablet.page.evaluate("true") and held, "the library to be asked for")
    yield tablet.find(".still")
    held[0].continue_()
    tablet.page.unroute(LIBRARY)
    tablet.settle()


def stills(tablet):
    keys = tablet.page.evaluate("Object.keys(localStorage)")
    return [key.partition("#")[2] for key in keys if "#" in key]


def at_a_turn(tablet):
    return tablet.resume(nefertiti.recorded("whole-1", 2))


@pytest.mark.parametrize("large", [False, True])
def test_the_still_is_the_board_that_follows_it(tablet, large):
    tablet.open().remember("large-print", large)
    at_a_turn(tablet)
    with before_python(tablet) as still:
        tablet.page.evaluate("document.fonts.ready")
        shown = still.locator(".board").evaluate(BOXES)
        assert not tablet.scrolls
    assert len(shown) > 50
    assert tablet.find(".board").evaluate(BOXES) == shown
    assert not tablet.page.locator(".still").count()


def test_a_tap_on_the_still_counts_once_python_is_up(tablet):
    target = at_a_turn(tablet).find(LAST_SPACE).get_attribute("data-target")
    with before_python(tablet):
        tablet.find(LAST_SPACE).tap()
        expect(tablet.find("[data-waiting]")).to_have_attribute("data-target", target)
    expect(tablet.find('[aria-pressed="true"]')).to_have_attribute("data-target", target)


def test_a_tap_is_dropped_if_the_game_has_gone_on_meanwhile(tablet):
    entry = at_a_turn(tablet).stored("games", "test")
    tablet.resume(nefertiti.recorded("whole-1", 1)).store("games", "test", entry)
    with before_python(tablet):
        tablet.find(LAST_SPACE).tap()
    assert len(tablet.record().moves) == 2
    assert not tablet.find('[aria-pressed="true"]').count()


def test_an_open_slate_is_covered_in_the_still_and_names_stay_text(tablet):
    record = stella.dealt(3)
    record["players"][0]["name"] = name = '<b style="x">A&amp;'
    tablet.resume(record).do("settle").do("uncover").tap(stella.picture(4))
    assert stella.marked(tablet) == {4}
    with before_python(tablet) as still:
        expect(still.locator('[data-do="uncover"]')).to_contain_text(name)
        assert not stella.marked(tablet)
        assert not still.locator('[aria-pressed="true"]').count()
        still.locator('[data-do="uncover"]').tap()
    assert stella.marked(tablet) == {4}


def test_no_still_is_taken_of_a_slate_that_needs_no_cover(tablet):
    tablet.set_up("stella", ["Ana"]).tap(stella.picture(4))
    with before_python(tablet):
        assert not stills(tablet)


def test_a_still_goes_when_its_game_changes(tablet):
    assert stills(at_a_turn(tablet).reload()) == ["nefertiti-table/test"]
    assert not stills(tablet.tap(LAST_SPACE).do("confirm"))
