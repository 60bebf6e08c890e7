"""The worker in which `hard` and the coach think, also on troublesome devices."""

from playwright.sync_api import expect

from game_core import Record, nefertiti
from game_core.nefertiti import bots
from game_core.nefertiti.bots import coach
from tests.browser.shell.test_offline import HEAR_WORKERS
from tests.drivers.computers import seated
from tests.drivers.nefertiti import recorded

BE_AN_IPAD = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""
COUNT_WORK = """() => {
  window.work = 0;
  for (const { prototype } of [Worker, MessagePort]) {
    const { postMessage } = prototype;
    prototype.postMessage = function (message, ...rest) {
      work += /"work"/.test(JSON.stringify(message));
      return postMessage.call(this, message, ...rest);
    };
  }
}"""


def test_a_missing_file_is_told_at_once_and_then_the_worker_starts_with_the_ipad_guard(tablet):
    tablet.context.add_init_script(BE_AN_IPAD)
    record = seated(recorded("whole-1", 0), 2, level="hard")
    tablet.open().page.evaluate(HEAR_WORKERS)
    tablet.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
    expect(tablet.resume(record).toast).to_contain_text("plays like “normal”")
    expect(tablet.part("prompt")).to_contain_text("Ana,")
    assert tablet.page.workers == []
    assert "404" in tablet.problems.pop()

    tablet.context.unroute("**/*.wasm")
    tablet.resume(record, id="again").page.wait_for_function("() => window.suggested")
    [worker] = tablet.page.workers
    assert "iPad" in worker.evaluate("navigator.userAgent")


def test_the_coach_works_in_the_worker_and_says_what_it_says_under_cpython(tablet):
    record = recorded("whole-2", 8)
    _, why = bots.hint(nefertiti.view(tablet.resume(record).state()))
    tablet.page.evaluate(COUNT_WORK)
    expect(tablet.do("hint").part("detail")).to_have_text(f"Hint: {why}", timeout=90_000)
    assert (for_the_hint := tablet.page.evaluate("work")) > 0

    tablet.open("nefertiti-review/test").tap('[data-do="person"][data-seat="2"]')
    points = [point for point in coach.review(Record.from_data(record)) if point.played.seat == 2]
    assert points
    expect(tablet.part("when")).to_have_text([f"Move {point.move + 1}" for point in points])
    assert tablet.page.evaluate("work") > for_the_hint
