"""On a board, lifting the finger is the tap. Only what a browser would call a tap counts."""

import pytest
from playwright.sync_api import expect

from tests.drivers.stella import CLOSE, announced, dealt, marked, picture

COUNT_CLICKS = "addEventListener('click', (event) => (window.clicks ??= []).push(event.isTrusted))"


class Hand:
    def __init__(self, tablet):
        self.tablet = tablet
        self.devtools = tablet.context.new_cdp_session(tablet.page)

    def centre(self, selector):
        box = self.tablet.find(selector).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, *points):
        fingers = [point | {"id": id} for id, point in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        return self


@pytest.fixture
def hand(tablet):
    tablet.resume(dealt(3)).do("settle").do("uncover")
    tablet.page.evaluate("document.getElementById('shield').hidden = true")
    tablet.page.evaluate(COUNT_CLICKS)
    return Hand(tablet)


def test_a_tap_counts_once_and_does_not_wait_for_the_browsers_click(tablet, hand):
    point = hand.centre(picture(3))
    hand.touch("touchStart", point).touch("touchEnd")
    assert marked(tablet.tap(picture(4))) == {3, 4}
    assert tablet.page.evaluate("clicks") == [False, False]


def test_a_finger_that_slides_or_is_not_alone_taps_nothing(tablet, hand):
    first, second = hand.centre(picture(3)), hand.centre(picture(8))
    hand.touch("touchStart", first).touch("touchMove", first | {"x": first["x"] + 40})
    hand.touch("touchEnd")
    hand.touch("touchStart", first).touch("touchStart", first, second).touch("touchEnd")
    hand.touch("touchStart", first).touch("touchCancel")
    assert marked(tablet.tap(picture(4))) == {4}


def test_lifting_the_finger_from_a_peek_is_no_tap(tablet):
    hand = Hand(tablet.resume(announced([0, 1, 2], [0], [0])).do("log").tap(CLOSE))
    hand.touch("touchStart", hand.centre('[data-do="peek"]'))
    expect(tablet.find("[data-marked]")).to_have_count(3)
    hand.touch("touchEnd")
    expect(tablet.find("[data-marked]")).to_have_count(0)
    expect(tablet.settle().find('[data-do="confirm"]')).to_have_count(0)


def test_a_finger_leaves_no_ring_of_focus_after_a_load_or_a_key(tablet):
    tablet.resume(dealt(3)).reload()
    for action in ("menu", "log"):
        focused = tablet.do(action).find("dialog[open] :focus")
        assert not focused.evaluate("(element) => element.matches(':focus-visible')")
        tablet.page.keyboard.press("Tab")
        assert focused.evaluate("(element) => element.matches(':focus-visible')")
        tablet.page.keyboard.press("Escape")
