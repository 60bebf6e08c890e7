"""The page around the screens: its address, language, timers and notices."""

import asyncio
import gc
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy

from web.app.browser.dom.node import Node
from web.app.browser.values import to_js

Timer = asyncio.Handle

TOAST_MILLISECONDS = 3000
LONGEST_FRAME_SECONDS = 0.25
PAUSE_SECONDS = 0.3

_screen: Node | None = None
_fading: list[Any] = []


def site_name() -> str:
    """Unique to this copy of the site among all on its origin."""
    return str(js.document.documentElement.dataset.site)


def language() -> str:
    return str(js.document.documentElement.lang)


def argument() -> str:
    """What follows the screen's name in the address."""
    return str(js.location.hash).partition("/")[2]


def screen() -> Node:
    """The screen in the document: one node while it is there, because that remembers its clones."""
    global _screen
    element = js.document.querySelector("[data-screen]")
    if not _screen or _screen.element != element:
        _screen = Node(element)
    return _screen


def free(root: Node) -> None:
    """Let go of a screen's elements, when they have left the document and no job needs them."""
    if not root.element.isConnected:
        root.element.dispatchEvent(js.Event.new("screenleft"))
        when_idle(gc.collect)  # A screen and its parts refer to each other.


def dialog(name: str) -> Node:
    """A dialog that belongs to no screen."""
    return Node(js.document.querySelector(f'[data-dialog="{name}"]'))


def has_dialog() -> bool:
    """Whether any dialog is open."""
    return bool(js.document.querySelector("dialog[open]"))


def go(address: str, *, replace: bool = False) -> None:
    (js.location.replace if replace else js.location.assign)(f"#{address}")


def amend_address(address: str) -> None:
    """Change what a reload would show, and stay on this screen."""
    js.history.replaceState(None, "", f"#{address}")


def on(event: str, listener: Callable[[], None]) -> None:
    """Listen to the document for as long as the page lives."""
    js.document.addEventListener(event, create_proxy(lambda _: listener()))


def now() -> float:
    """In seconds, by the clock that the timers go by."""
    return asyncio.get_running_loop().time()


def after(seconds: float, callback: Callable[[], object]) -> Timer:
    return asyncio.get_event_loop().call_later(seconds, callback)


def when_idle(work: Callable[[], object]) -> None:
    """Get slow work done in the pause after something new has appeared."""
    after(PAUSE_SECONDS, work)


def begin(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """Run `work` at once, up to its first wait, so that a tap shows in the very next frame."""
    loop = asyncio.get_event_loop()
    return asyncio.Task(work, loop=loop, eager_start=True)  # type: ignore[call-arg, unused-ignore]


async def painted() -> None:
    """Wait until the browser has shown what was drawn. A hidden page gets no frames."""
    if not is_hidden():
        shown = asyncio.Event()
        # A timer that is set during a frame fires when that frame has been painted.
        js.requestAnimationFrame(
            js.setTimeout.bind(js, create_once_callable(lambda _: shown.set()), 0)
        )
        timer = after(LONGEST_FRAME_SECONDS, shown.set)
        await shown.wait()
        timer.cancel()


def is_hidden() -> bool:
    return bool(js.document.hidden)


def has_been_touched() -> bool:
    """False also where the browser does not tell."""
    return hasattr(js.navigator, "userActivation") and js.navigator.userActivation.hasBeenActive


def set_ready() -> None:
    js.document.documentElement.dataset.state = "ready"
    js.document.dispatchEvent(js.Event.new("appready"))


def set_busy(busy: bool) -> None:
    """`data-busy` on the root says that a handler has yet to finish."""
    js.document.documentElement.toggleAttribute("data-busy", busy)


def set_large_print(large: bool) -> None:
    js.document.documentElement.toggleAttribute("data-large-print", large)


def toast(sentence: str, *, is_secret: bool = False) -> None:
    hide_toast()
    element = js.document.getElementById("toast")
    # Nothing shows above an open dialog but what is inside it.
    (js.document.querySelector("dialog[open]") or js.document.body).append(element)
    element.toggleAttribute("data-low", bool(js.document.querySelector("[data-lesson]")))
    element.toggleAttribute("data-secret", is_secret)
    element.textContent = sentence
    fading = [{"opacity": 1}, {"opacity": 1, "offset": 0.93}, {"opacity": 0}]
    _fading.append(element.animate(to_js(fading), TOAST_MILLISECONDS + 30 * len(sentence)))


def hide_toast() -> None:
    if _fading:
        _fading.pop().cancel()
        js.document.getElementById("toast").textContent = ""


def hide_secret_toast() -> None:
    if _fading and js.document.getElementById("toast").hasAttribute("data-secret"):
        hide_toast()


def point_at(selector: str, screen: Node) -> None:
    """Give `data-pointed` to what `selector` matches on the screen, and to nothing else."""
    pointed = ", ".join(filter(None, (selector, "[data-pointed]")))
    for element in screen.element.querySelectorAll(pointed):
        element.toggleAttribute("data-pointed", bool(selector and element.matches(selector)))
    # On a phone, the next thing to tap may be out of sight.
    for each in filter(None, selector.split(",")):
        if element := screen.element.querySelector(f'{each}:not([aria-pressed="true"])'):
            element.scrollIntoView(to_js({"block": "nearest"}))
            return


def report_bug(error: Exception, *, can_export: bool) -> None:
    from traceback import format_exception  # Seldom needed, and slow to import

    js.console.error("".join(format_exception(error)))
    dialog("bug").part("rescue").show(can_export)
    # If it is drawing that fails, it fails again after the rescue, and must not cover the file.
    if not dialog("file").is_open:
        dialog("bug").open()
