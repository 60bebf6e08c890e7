"""Lets the drivers of both games play in Firefox and WebKit.

`Page` and `Controls` stand in for the little that `Tablet` needs of Playwright.
"""

import json

from tests.browser.tablet import LANDSCAPE, Tablet, until

# Where a click reaches the element, unless something lies over it
AIM = """([element]) => {
  if (!element) return null;
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = element.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2].map(Math.round);
  if (!element.contains(document.elementFromPoint(...spot))) return null;
  document.getElementById("shield").hidden = true;
  window.clicked = new Promise((done) => addEventListener("click", () => done(), { once: true }));
  return spot;
}"""
ENTER = """([field], value) => {
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}"""


class Page:
    def __init__(self, engine):
        self.engine = engine
        self.goto, self.reload = engine.go, engine.reload

    @property
    def url(self):
        return self.evaluate("location.href")

    def evaluate(self, script, arg=None):
        """The value of an expression, or of a function for `arg`."""
        call = f"typeof value == 'function' ? value({json.dumps(arg)}) : value"
        answer = f"(async (value) => JSON.stringify((await ({call})) ?? null))({script})"
        return json.loads(self.engine.run(answer))

    def wait_for_function(self, script, arg=None):
        until(lambda: self.evaluate(f"(arg) => Boolean(({script})(arg))", arg), arg or script)

    def set_viewport_size(self, size):
        self.engine.resize(**size)


class Controls:
    """What matches a selector and can be seen."""

    def __init__(self, page, selector):
        self.page, self.selector = page, selector

    def locator(self, selector):
        return Controls(self.page, f":is({self.selector}) {selector}")

    def evaluate_all(self, script, arg=None):
        matches = f"[...document.querySelectorAll({json.dumps(self.selector)})]"
        seen = "(each) => each.checkVisibility({ visibilityProperty: true })"
        return self.page.evaluate(f"(arg) => ({script})({matches}.filter({seen}), arg)", arg)

    def count(self):
        return self.evaluate_all("(all) => all.length")

    def all_inner_texts(self):
        return self.evaluate_all("(all) => all.map((each) => each.innerText.trim())")

    def get_attribute(self, name):
        return self.evaluate_all("([first], name) => first.getAttribute(name)", name)

    def fill(self, value):
        self.evaluate_all(ENTER, value)

    select_option = fill

    def tap(self):
        self.page.engine.click(*until(lambda: self.evaluate_all(AIM), self.selector))
        self.page.evaluate("clicked")


class OtherTablet(Tablet):
    def __init__(self, engine, address):
        self.address, self.page = address, Page(engine)
        self.turn_to(LANDSCAPE)

    def find(self, selector):
        return Controls(self.page, selector)
