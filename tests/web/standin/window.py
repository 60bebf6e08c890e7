"""One load of the page: what Python finds in `js`, and what `static/js` does for it."""

import asyncio
import json
from types import SimpleNamespace as Object
from urllib.parse import quote

import js

from tests.web.standin.dom import Document
from tests.web.standin.intl import LANGUAGES
from tests.web.standin.storage import Settings
from tests.web.standin.templates import DIALOGS, SCREENS, fresh

ADDRESS = "https://example.org/games/"
PAGE = """<html data-site="site"><body>
  <main id="app"></main><p id="toast" translate="no"></p><p id="announcer" translate="no"></p>
</body></html>"""


def event(type, target=None, **more):
    return Object(type=type, target=target, detail=1, **more)


class Loop(asyncio.SelectorEventLoop):
    """Its clock stands still until it is moved."""

    now = 0.0

    def time(self):
        return self.now

    def drain(self):
        """Do all that is due."""
        while self._ready or self.next_timer() <= self.now:
            self.stop()
            self.run_forever()

    def next_timer(self):
        waiting = (timer.when() for timer in self._scheduled if not timer.cancelled())
        return min(waiting, default=float("inf"))


class Window:
    def __init__(self, hash, language, storage):
        self.loop, self.document = Loop(), Document(PAGE)
        self.errors, self.files = [], []
        self.loop.set_exception_handler(lambda _, context: self.errors.append(repr(context)))
        self.location = Object(href=ADDRESS, hash=hash, assign=self.go, replace=self.go)
        self.globals = {
            "document": self.document,
            "location": self.location,
            "history": Object(replaceState=lambda *args: setattr(self.location, "hash", args[2])),
            "navigator": Object(
                onLine=True,
                userAgent="",
                languages=LANGUAGES,
                userActivation=Object(isActive=True, hasBeenActive=False),
            ),
            "event": None,
            "console": Object(error=self.errors.append),
            "settings": Settings(storage),
            "addEventListener": self.document.addEventListener,
            "encodeURIComponent": quote,
            "Array": Object(of=lambda *items: items),
            "Event": Object(new=event),
            "File": Object(new=lambda parts, name, _: self.files.append((name, b"".join(parts)))),
            "FormData": Object(new=_submitted),
            "JSON": Object(parse=json.loads, stringify=json.dumps),
            "Object": Object(new=Object),
            "URL": Object(
                new=lambda *_: Object(href=ADDRESS),
                createObjectURL=lambda _: "blob:",
                revokeObjectURL=lambda _: None,
            ),
        }
        self.document.documentElement.set("lang", language)
        is_large = storage.get("large-print") is True
        self.document.documentElement.toggleAttribute("data-large-print", is_large)
        self._show_screen()

    def tell(self, type, target=None, **more):
        js.event = happening = event(type, target, **more)
        self.document.dispatchEvent(happening)
        js.event = None

    def go(self, hash):
        if hash != self.location.hash:
            self.location.hash = hash
            self.loop.call_soon(self._show_screen, "screenchange")

    def click(self, target):
        self.tell("pointerdown", target)
        self.tell("pointerup", target)
        if target.get("type") in ("radio", "checkbox"):
            self._tick(target)
        if target.closest("[data-close]"):
            target.closest("dialog").close()
        if opener := target.closest("[data-open]"):
            self.document.querySelector(f'[data-dialog="{opener.dataset.open}"]').showModal()
        self.tell("click", target)
        if switch := target.closest("[data-language]"):
            self.document.documentElement.set("lang", switch.dataset.language)
            self._show_screen("screenrender")
        if link := target.closest('a[href^="#"]'):
            self.go(link.href)

    def enter(self, field, value):
        field.value = value
        self.tell("input", field)
        self.tell("change", field)

    def close(self):
        for task in asyncio.all_tasks(self.loop):
            task.cancel()
        self.loop.drain()
        self.loop.close()

    def _tick(self, field):
        if field.get("type") == "radio":
            for other in self.document.querySelectorAll(f'[name="{field.get("name")}"]'):
                other.checked = False
        field.checked = not field.checked
        if field.get("name") == "people":
            _seat_people(field.closest(".seating"), int(field.value))
        self.enter(field, field.value)

    def _show_screen(self, news=None):
        name = self.location.hash[1:].partition("/")[0]
        language = self.document.documentElement.lang
        templates = (SCREENS.get(name, SCREENS["home"]), *DIALOGS)
        self.document.body.append(self.document.getElementById("toast"))
        app = self.document.getElementById("app")
        if news == "screenchange":
            app.querySelector("[data-screen]").hidden = True
        app.replaceChildren(*(each for name in templates for each in fresh(name, language)))
        app.querySelector("[data-screen]").hidden = False
        if news:
            self.tell(news)


def _seat_people(seating, people):
    """What seats.js makes of a fresh form."""
    seats = max(people, int(seating.dataset.least))
    seating.querySelector('[name="seats"]').value = seats
    for seat, row in enumerate(seating.querySelectorAll("[data-seat]")):
        row.hidden = seat >= seats
        row.querySelector("select").value = "normal" if people <= seat < seats else ""


def _submitted(form):
    return [
        (field.get("name"), field.value)
        for field in form.querySelectorAll("[name]:not([disabled])")
        if field.checked or field.get("type") not in ("radio", "checkbox")
    ]
