"""On a slow device an understudy shows a move first. It must be the very picture of the board."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from game_core import nefertiti as rules
from tests.browser import nefertiti
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT

LATE_FRAMES = """
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => setTimeout(() => request(callback), 70);
"""
PLACE = "(on) => document.querySelector('.understudy').toggleAttribute('data-on', on)"
WATCH = """() => {
  const note = () => (window.cameOn = true);
  window.cameOn = false;
  new MutationObserver(note).observe(document.querySelector(".understudy"), { attributes: true });
}"""
MOMENTS = {
    "a bid": lambda state, move: isinstance(move, rules.Place) and not state.closing,
    "a roll": lambda state, move: isinstance(move, rules.Roll),
    "a closing": lambda state, move: not state.closing and rules.play(state, move)[0].closing,
    "an opening": lambda state, move: state.closing and not rules.play(state, move)[0].closing,
}


def await_understudy(tablet):
    tablet.page.wait_for_function("document.querySelector('.understudy').offsetWidth")
    tablet.do("log").tap("dialog[open] [data-close]")  # A draw, now that its styles are there


def picture(tablet):
    return Image.open(BytesIO(tablet.page.screenshot())).convert("RGB")


def differing_pixels(one, other):
    """Edges may be smoothed a shade differently."""
    return sum(ImageChops.difference(one, other).convert("L").histogram()[48:])


@pytest.mark.parametrize(
    ("moment", "size", "large_print"),
    [
        ("a bid", PHONE, False),
        ("a roll", LANDSCAPE, False),
        ("a closing", PORTRAIT, False),
        ("an opening", LANDSCAPE, True),
    ],
)
def test_the_understudy_shows_the_first_frame_of_the_move(new_tablet, moment, size, large_print):
    record = nefertiti.recorded("whole-1")
    steps = nefertiti.steps(record)
    index = next(n for n in range(8, 99) if MOMENTS[moment](steps[n].state, steps[n + 1].move))
    tablet = new_tablet(size=size, reduced_motion="no-preference")
    tablet.context.add_init_script(LATE_FRAMES)
    tablet.open().remember("large-print", large_print)
    tablet.resume(nefertiti.recorded("whole-1", index - 1))
    # What moves stays at its first frame, on the board too.
    clock = tablet.context.new_cdp_session(tablet.page)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})
    nefertiti.follow(tablet, nefertiti.recorded("whole-1", index), start=index - 1)
    if moment != "a roll":
        nefertiti.choose(tablet, steps[index + 1].move)
    await_understudy(tablet)

    before = picture(tablet)
    tablet.page.evaluate(PLACE, True)
    understudy = picture(tablet)
    tablet.page.evaluate(PLACE, False)
    tablet.page.evaluate(WATCH)
    after = picture(tablet.tap('[data-part="main"]'))
    assert tablet.page.evaluate("cameOn")
    assert differing_pixels(before, after) > 2000
    assert differing_pixels(understudy, after) < 20


@pytest.mark.parametrize("leaves", [False, True])
def test_a_move_that_only_the_understudy_has_shown_is_saved(tablet, leaves):
    record = nefertiti.recorded("whole-1", 2)
    tablet.context.add_init_script(LATE_FRAMES)
    tablet.resume(nefertiti.recorded("whole-1", 0))
    nefertiti.follow(tablet, nefertiti.recorded("whole-1", 1))
    nefertiti.choose(tablet, nefertiti.steps(record)[2].move)
    await_understudy(tablet)
    confirm_with_no_frame = """(leaves) => {
      const frame = requestAnimationFrame;
      window.requestAnimationFrame = () => {};
      document.querySelector('[data-part="main"]').click();
      window.requestAnimationFrame = frame;
      if (leaves) location.hash = "home";
      return document.querySelector(".understudy").hasAttribute("data-on");
    }"""
    assert tablet.page.evaluate(confirm_with_no_frame, leaves)
    tablet.settle("home" if leaves else "nefertiti-table").reload().open("nefertiti-table/test")
    assert list(tablet.record().moves) == record["moves"]
