"""A small change on a board must not have the browser work out the style of everything."""

import json

from tests.drivers import stella

CHANGES = {
    "a text": "document.querySelector('.prompt').textContent = 'Changed'",
    "an announcement": "announcer.append(document.createElement('span'))",
    "a mark": "document.querySelector('.face').ariaPressed = 'true'",
    "being busy": "document.documentElement.toggleAttribute('data-busy')",
}
STAGE = "document.querySelector('.table').dataset.stage = 'cover'"


def restyled(tablet, change):
    browser = tablet.context.browser
    browser.start_tracing(page=tablet.page, categories=["devtools.timeline"])
    tablet.page.evaluate(f"{change}; document.body.offsetHeight")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return sum(event.get("args", {}).get("elementCount", 0) for event in events)


def test_few_elements_are_restyled(tablet):
    tablet.resume(stella.dealt(4))
    counts = {name: restyled(tablet, change) for name, change in CHANGES.items()}
    assert max(counts.values()) < 5, counts
    assert 0 < restyled(tablet, STAGE) < tablet.page.locator(".board *").count() / 8
