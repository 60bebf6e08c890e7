"""A tablet without a browser: the real router, screens and templates under CPython."""

import asyncio
from copy import copy
from functools import partial
from random import Random
from types import SimpleNamespace

import js

from tests.drivers.driver import Driver
from tests.web.standin.storage import MemoryDatabase, Picked
from tests.web.standin.window import Window
from web.app.browser import extras, worker
from web.app.browser.dom import motion, page
from web.app.browser.storage import settings
from web.app.shell import router

PATIENCE_SECONDS = 600


class Found:
    """What matches a selector and is shown. Its methods are named as Playwright's are."""

    def __init__(self, tablet, elements):
        self.tablet, self.elements = tablet, elements

    def __getitem__(self, index):
        return Found(self.tablet, [self.elements[index]])

    @property
    def element(self):
        assert len(self.elements) == 1, f"{len(self.elements)} elements match."
        return self.elements[0]

    def locator(self, selector):
        found = [each for within in self.elements for each in within.querySelectorAll(selector)]
        return Found(self.tablet, [each for each in found if each.checkVisibility()])

    def count(self):
        return len(self.elements)

    def inner_text(self):
        return " ".join(_text(self.element).split())

    def all_inner_texts(self):
        return [each.inner_text() for each in self]

    def get_attribute(self, name):
        return self.element.get(name)

    def input_value(self):
        return self.element.value

    def tap(self):
        self.tablet.window.click(self._within_reach())

    def fill(self, value):
        self.tablet.window.enter(self._within_reach(), value)
        self.tablet.settle()

    def select_option(self, value):
        assert value in [option.value for option in self.element.querySelectorAll("option")]
        self.fill(value)

    def _within_reach(self):
        dialogs = self.tablet.all("dialog[open]")
        assert not dialogs or self.element.closest("dialog"), "A dialog is in the way."
        assert not self.element.closest("[disabled]"), "The control is disabled."
        return self.element


def _text(element):
    if element.hides:
        return ""
    inner = (_text(child) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)


class StandIn(Driver):
    """No time passes but in `wait` and `until`. A bug in a handler fails the step that met it.

    `static/js` does not run: forms remember nothing, and there is no history and no worker.
    """

    def __init__(self, monkeypatch, *, database=None, language="en", seed=0, reduced_motion=True):
        self.database = database or MemoryDatabase()
        self.flights, self.window = [], None
        self._monkeypatch, self._rng, self._storage = monkeypatch, Random(seed), {}
        self._reduced_motion = reduced_motion
        self._load("#", language)

    def _load(self, hash, language):
        self.close()
        self.window = window = Window(hash, language, self._storage)
        # To the app another database, with nothing held in memory for it, over the same stores
        self.database = copy(self.database)
        for name, value in window.globals.items():
            self._monkeypatch.setitem(vars(js), name, value)
        patch = self._monkeypatch.setattr
        patch(motion, "is_reduced", lambda: self._reduced_motion)
        patch(router, "Database", lambda *_: self.database)
        patch(router, "Random", lambda: self._rng)
        patch(page, "begin", window.loop.create_task)
        patch(page, "after", window.loop.call_later)
        # Here it would go through all that pytest holds, for every screen that is left.
        patch(page, "gc", SimpleNamespace(collect=lambda: 0))
        patch(page, "painted", lambda: asyncio.sleep(0))
        patch(motion, "fly", lambda symbol, *_, **__: self.flights.append(symbol))
        patch(extras, "install", lambda archive: asyncio.sleep(0))
        patch(extras, "script", _qr_library)
        patch(worker.Worker, "call", _no_worker)
        self.router = router.Router()
        window.loop.call_soon(self.router.start)
        return self.settle()

    def close(self):
        if self.window:
            self.window.close()

    def go(self, address):
        self.window.go(f"#{address}")

    def open(self, screen=""):
        self.go(screen)
        return self.settle(screen.partition("/")[0] or "home")

    def reload(self):
        return self._load(self.window.location.hash, self.window.document.documentElement.lang)

    def settle(self, screen=None):
        self.window.loop.drain()
        assert not self.window.errors, "\n".join(self.window.errors)
        assert not screen or self.all(f'[data-screen="{screen}"]'), f"{screen} is not shown."
        return self

    def wait(self, seconds):
        loop = self.window.loop
        end = loop.now + seconds
        while loop.now < end:
            loop.now = min(end, loop.next_timer())
            self.settle()
        return self

    def until(self, condition, what):
        """Let timers run out, one by one, until `condition()` gives something."""
        loop = self.window.loop
        end = loop.now + PATIENCE_SECONDS
        while not (result := condition()):
            assert loop.next_timer() < end, f"Waited in vain for {what}."
            loop.now = loop.next_timer()
            self.settle()
        return result

    def all(self, selector):
        """The elements that match, shown or not."""
        return self.window.document.querySelectorAll(selector)

    def find(self, selector):
        return Found(self, [self.window.document.body]).locator(selector)

    def attributes(self, selector, name):
        return [element.get(name) for element in self.all(selector)]

    def tap(self, target):
        (self.find(target) if isinstance(target, str) else target).tap()
        return self.settle()

    def click_if_there(self, selector):
        for control in self.find(selector):
            self.tap(control)

    def hold(self, selector):
        """Put a finger down, until `lift`."""
        self.window.tell("pointerdown", self.find(selector).element)
        return self.wait(1)

    def lift(self):
        self.window.tell("pointerup", self.window.document.body)
        return self.settle()

    def hide_tab(self):
        """Go to another tab, and come back."""
        for self.window.document.hidden in (True, False):
            self.window.loop.call_soon(self.window.tell, "visibilitychange")
            self.settle()
        return self

    def remember(self, name, value):
        settings.put(name, value)

    @property
    def toast(self):
        return self.all("#toast")[0].textContent

    @property
    def spoken(self):
        """The last that a screen reader was told."""
        return self.all("#announcer span")[-1].textContent.strip()

    @property
    def warns_before_leaving(self):
        return self.window.document.documentElement.hasAttribute("data-postpone-update")

    @property
    def route(self):
        return self.window.location.hash[1:]

    def pick(self, **contents):
        """Choose these files with the first picker on show."""
        picker = self.find('[type="file"]').elements[0]
        picker.files = [Picked(name, content) for name, content in contents.items()]
        self.window.tell("change", picker)
        self.settle()
        picker.files = []
        return self

    def paste(self, text):
        """Into the field that takes lists."""
        field, held_back = self.find("[data-paste]"), []
        prevent = partial(held_back.append, True)
        self.window.tell("beforeinput", field.element, data=text, preventDefault=prevent)
        if not held_back:
            field.fill(field.input_value() + text)
        return self.settle()

    def stored(self, store, key):
        return self.database.stores[store].get(key)

    def store(self, store, key, entry):
        self.database.stores[store][key] = entry


async def _qr_library(name):
    """A QR code is its text, and so is a camera's frame."""
    return SimpleNamespace(encodeQR=lambda text, *_: text, decodeQR=lambda frame: frame)


async def _no_worker(*arguments, **options):
    raise worker.WorkerError
