"""A touch device in a test's hands."""

import json
import time

from playwright.sync_api import expect

from tests.drivers.driver import Driver

LANDSCAPE, PORTRAIT, SMALL, PHONE = (1180, 820), (820, 1180), (1024, 660), (390, 844)
SIZES = (LANDSCAPE, PORTRAIT, SMALL, PHONE)
PATIENCE = 90_000

expect.set_options(timeout=30_000)

# Python's generator starts from this source, so deals and dice follow the seed and the load.
SEED = """(seed) => {
  if (!location.host) return;
  let state = seed * 1000 + (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);
  crypto.getRandomValues = (values) => {
    values.forEach((_, index) => (values[index] = state = (state * 48271) % 2147483647));
    return values;
  };
}"""
WITH_DATABASE = """async ([stores, work]) => {
  const done = (ask) => new Promise((resolve) => (ask.onsuccess = () => resolve(ask.result)));
  const database = await done(indexedDB.open(document.documentElement.dataset.site));
  const transaction = database.transaction(stores, "readwrite");
  const result = await done(eval(work)(transaction.objectStore(stores)));
  database.close();
  return result;
}"""


def until(condition, what):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.02)
    return value


class Tablet(Driver):
    def __init__(self, browser, address, size=LANDSCAPE, **options):
        self.address = address
        self.problems = []
        defaults = {"locale": "en-GB", "reduced_motion": "reduce", "service_workers": "block"}
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=True, **defaults | options)
        self.context.set_default_timeout(PATIENCE)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("request", self._on_request)
        self.page = self.context.new_page()

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.problems.append(f"A request left the site: {request.url}")

    def go(self, address):
        self.page.goto(f"{self.address}#{address}")

    def open(self, screen=""):
        self.go(screen)
        return self.settle(screen.partition("/")[0] or "home")

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self, screen=None):
        """Wait until Python is up, `screen` is shown, and no handler is at work."""
        shown = f'[data-screen="{screen}"]:not([hidden])' if screen else ""
        selector = f'html[data-state="ready"]:not([data-busy]) {shown}'
        # Not the element itself, whose handle would keep the screen alive.
        self.page.wait_for_function("(all) => !!document.querySelector(all)", arg=selector)
        return self

    def find(self, selector):
        """What matches and can be seen."""
        return self.page.locator(selector).locator("visible=true")

    def attributes(self, selector, name):
        """That attribute of all that matches, seen or not."""
        script = "([s, name]) => [...document.querySelectorAll(s)].map((e) => e.getAttribute(name))"
        return self.page.evaluate(script, [selector, name])

    until = staticmethod(until)

    def tap(self, target):
        """Tap a selector or locator, as if the moment for a double tap had passed."""
        self.page.evaluate("document.getElementById('shield').hidden = true")
        (self.find(target) if isinstance(target, str) else target).tap()
        return self.settle()

    def click_if_there(self, selector):
        """For a control that may go by itself at any moment."""
        self.page.evaluate("(selector) => document.querySelector(selector)?.click()", selector)

    def turn_to(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def remember(self, name, value):
        script = (
            "([k, v]) => localStorage.setItem(`${document.documentElement.dataset.site} ${k}`, v)"
        )
        self.page.evaluate(script, [name, json.dumps(value)])

    @property
    def toast(self):
        return self.page.locator("#toast")

    @property
    def scrolls(self):
        return self.page.evaluate(
            """() => {
              const { scrollWidth, scrollHeight } = document.documentElement;
              return scrollWidth > innerWidth || scrollHeight > innerHeight;
            }"""
        )

    def small_targets(self):
        """The controls on show that are less than 44 px wide or high."""
        return self.find("a, button, select, input").evaluate_all(
            """(controls) => controls
              .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
              .map((control) => control.cloneNode().outerHTML)"""
        )

    def in_store(self, store, work):
        """The result of a request, such as `"(store) => store.getAll()"`."""
        return self.page.evaluate(WITH_DATABASE, [store, work])

    def stored(self, store, key):
        return self.in_store(store, f"(store) => store.get({json.dumps(key)})")

    def store(self, store, key, entry):
        self.in_store(store, f"(store) => store.put({json.dumps(entry)}, {json.dumps(key)})")

    @property
    def route(self):
        return self.page.url.partition("#")[2]
