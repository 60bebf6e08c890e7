"""A tap means what lay under the finger when it came down, or nothing if that has gone."""

import pytest
from playwright.sync_api import expect

from game_core.stella import Result
from tests.drivers import nefertiti
from tests.drivers.stella import CLOSE, announced, dealt, marked, picture, stage
from web.app.stella.round.showing import ANSWER, GROWING, RESULT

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

    def press(self, point, *, thumb=None):
        """Put a finger down, as if the moment for a double tap had passed."""
        self.tablet.page.evaluate("document.getElementById('shield').hidden = true")
        return self.touch("touchStart", *filter(None, (thumb, point)))

    def tap_beside(self, thumb, selector):
        """Tap while the thumb stays on the glass."""
        self.press(point := self.centre(selector), thumb=thumb)
        finger = point | {"id": 1}
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [finger]}
        )
        return self.tablet.settle()


def hold_timers(tablet, *seconds):
    """Timers of these lengths run out only when `release_timer` says so."""
    script = """(lengths) => {
      const later = setTimeout;
      window.held = [];
      window.setTimeout = (job, ms, ...rest) =>
        lengths.some((each) => Math.abs(ms - 1000 * each) < 5)
          ? -held.push(job) : later(job, ms, ...rest);
    }"""
    tablet.page.evaluate(script, seconds)


def release_timer(tablet):
    tablet.page.wait_for_function("() => held.length")
    tablet.page.evaluate("held.splice(0).at(-1)()")
    return tablet.settle()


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


def test_a_finger_that_slides_and_two_that_lift_together_tap_nothing(tablet, hand):
    first, second = hand.centre(picture(3)), hand.centre(picture(8))
    hand.touch("touchStart", first).touch("touchMove", first | {"x": first["x"] + 40})
    hand.touch("touchEnd")
    hand.touch("touchStart", first).touch("touchStart", first, second).touch("touchEnd")
    hand.touch("touchStart", first).touch("touchCancel")
    assert marked(tablet.tap(picture(4))) == {4}


def test_a_resting_thumb_blocks_no_tap_and_makes_none(tablet, hand):
    for position, thumb in enumerate(({"x": 3, "y": 400}, hand.centre(picture(10)))):
        hand.touch("touchStart", thumb)
        assert position in marked(hand.tap_beside(thumb, picture(position)))
        expect(hand.tap_beside(thumb, '[data-do="log"]').find("dialog[open]")).to_have_count(1)
        expect(hand.tap_beside(thumb, CLOSE).find("dialog[open]")).to_have_count(0)
        hand.touch("touchEnd")
    assert marked(tablet.tap(picture(4))) == {0, 1, 4}


def test_a_touch_during_a_scroll_is_left_to_the_browser_which_knows_a_fling(tablet, hand):
    tablet.turn_to((390, 400))
    hand.press(hand.centre(picture(3)))
    tablet.page.evaluate("new Promise((done) => { onscroll = done; scrollBy(0, 2); })")
    hand.touch("touchEnd")
    assert tablet.page.wait_for_function("() => window.clicks").json_value() == [True]


def test_a_finger_that_lifts_after_the_result_has_gone_taps_nothing(tablet):
    hand = Hand(tablet.resume(announced([0, 1, 2], [0, 1, 2], [0, 1, 2])))
    hold_timers(tablet, RESULT[Result.SPARK])
    point = hand.centre(picture(1))
    expect(tablet.tap(picture(0)).find("[data-outcome]")).to_have_count(1)
    hand.press(point)
    assert stage(release_timer(tablet)) == "reveal"
    hand.touch("touchEnd")
    assert stage(tablet.do("log")) == "reveal" and len(tablet.record().moves) == 4


def test_a_touch_meant_to_call_a_picture_back_does_not_skip_its_answers(tablet):
    hand = Hand(tablet.resume(announced([0, 1, 2], [0, 1, 2], [0, 1, 2])))
    hold_timers(tablet, GROWING, ANSWER[0])
    tablet.tap(picture(0))
    hand.press(hand.centre(".spot"))
    release_timer(tablet)
    hand.touch("touchEnd")
    assert tablet.do("log").attributes(".spotlight", "data-beat") == ["answer"]


@pytest.mark.parametrize("game", ["stella", "nefertiti"])
def test_a_slow_double_tap_makes_no_move(tablet, game):
    if game == "stella":
        tablet.resume(dealt(3)).do("settle")
        first = '[data-do="switch"]'
    else:
        record, move = nefertiti.first("whole-2", lambda _, move: move.type == "take_money")
        nefertiti.choose(tablet.resume(record), move)
        first = '[data-part="main"]'
    box = tablet.find(first).bounding_box()
    point = {"x": box["x"] + box["width"] * 0.8, "y": box["y"] + box["height"] / 2}
    hold_timers(tablet, 0.4, 0.45)
    tablet.page.evaluate(COUNT_CLICKS)
    hand = Hand(tablet).press(point).touch("touchEnd")
    release_timer(tablet.settle())
    expect(tablet.find(".board .actions .primary")).to_have_count(1)
    hand.touch("touchStart", point).touch("touchEnd")
    tablet.do("log")
    assert tablet.page.evaluate("clicks.length") == 2


def test_no_move_takes_the_place_of_a_button_of_the_peek(tablet):
    tablet.resume(announced([0, 1, 2], [0], [0]))
    for action in ("peek", "confirm", "peek"):
        box = tablet.find(f'[data-do="{action}"]').bounding_box()
        moves = tablet.do(action).find('[data-do="any"], [data-do="confirm"]').all()
        assert len(moves) == (action == "peek")
        assert all(move.bounding_box()["x"] > box["x"] + box["width"] for move in moves)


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
