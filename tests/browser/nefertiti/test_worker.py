"""The worker in which Nefertiti's `hard` thinks, on devices and connections that trouble it."""

from playwright.sync_api import expect

from tests.browser.shell.test_offline import HEAR_WORKERS
from tests.drivers.computers import seated
from tests.drivers.nefertiti import recorded

BE_AN_IPAD = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""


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
