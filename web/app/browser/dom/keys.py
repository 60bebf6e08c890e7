"""Arrow keys within a `data-grid`, which is one stop for Tab.

A grid remembers no place, because that would tell the next player where the last one was.
The page for phones shares this module, so it has to run on MicroPython.
"""

import js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as Element
    from typing import Any as Event

CONTROLS = 'a[href], button:not([tabindex="-1"]), input, select, textarea'
STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1, "ArrowDown": 1}
# Where an arrow key leads from a `data-rest`, best first
LEADS = (
    '[data-focus="first"]',
    "button[data-pointed]",
    "[data-focus], [data-offered]",
    ".primary",
    CONTROLS,
)

_tabbing = False


def in_use() -> bool:
    """Whether a key was pressed since the last tap."""
    return bool(js.document.documentElement.hasAttribute("data-keys"))


def on_pointer(event: "Event") -> None:
    global _tabbing
    _tabbing = False
    js.document.documentElement.removeAttribute("data-keys")


def on_key(event: "Event") -> None:
    global _tabbing
    js.document.documentElement.setAttribute("data-keys", "")
    key, target = getattr(event, "key", ""), event.target  # Autofill sends events without a key.
    _tabbing = False
    if event.altKey or event.ctrlKey or event.metaKey:
        return
    if strip := js.document.querySelector("dialog[open] [data-pages]"):
        _in_pages(key, target, strip)
    if key == "Enter" and event.repeat and not target.matches("textarea"):
        event.preventDefault()
    elif key in STEPS and target.matches("[data-rest]"):
        event.preventDefault()
        focus_first(target.closest("[data-screen], [data-view]"), LEADS)
    elif not target.matches("input, select") and (grid := target.closest("[data-grid]")):
        _in_grid(event, key, list(grid.querySelectorAll(CONTROLS)))
    _tabbing = key == "Tab"


def on_focus(event: "Event") -> None:
    """From either side, Tab enters a grid at what there is to do in it."""
    global _tabbing
    if _tabbing:
        _tabbing = False
        if grid := event.target.closest("[data-grid]"):
            focus_first(grid, LEADS)


LISTENERS = {"pointerdown": on_pointer, "keydown": on_key, "focusin": on_focus}


def focus_first(within: "Element", selectors: tuple[str, ...]) -> None:
    for selector in selectors:
        if _try_each(list(within.querySelectorAll(selector))):
            return


def _in_pages(key: str, target: "Element", strip: "Element") -> None:
    """In a strip of pages, keys reach only the button of the page in view."""
    shown = round(strip.scrollLeft / strip.clientWidth)
    for index, page in enumerate(list(strip.querySelectorAll("li"))):
        if button := page.querySelector("button"):
            button.tabIndex = 0 if index == shown else -1
    if strip.contains(target) and (key in STEPS or target.tabIndex < 0):
        strip.focus()


def _in_grid(event: "Event", key: str, controls: list["Element"]) -> None:
    here = event.target
    if key == "Tab":
        # The browser then goes on from the grid's edge.
        _try_each(controls if event.shiftKey else list(reversed(controls)), scroll=False)
    elif key == "+" and (loupe := here.parentElement.querySelector(":scope > .loupe")):
        loupe.click()
    elif key in ("Home", "End"):
        event.preventDefault()
        _try_each(controls if key == "Home" else list(reversed(controls)))
    elif key in ("ArrowLeft", "ArrowRight"):
        # In the order of reading, so that no layout can put a control out of reach.
        event.preventDefault()
        side = here.DOCUMENT_POSITION_FOLLOWING
        if key == "ArrowLeft":
            side, controls = here.DOCUMENT_POSITION_PRECEDING, list(reversed(controls))
        _try_each([each for each in controls if here.compareDocumentPosition(each) & side])
    elif key in STEPS:
        event.preventDefault()
        _try_each(_beyond(here, controls, STEPS[key]))


def _beyond(here: "Element", controls: list["Element"], step: int) -> list["Element"]:
    """The controls above or below: the nearest row first, and in it the nearest column."""
    start, found = here.getBoundingClientRect(), []
    for index, control in enumerate(controls):
        box = control.getBoundingClientRect()
        gap = box.top - start.bottom if step > 0 else start.top - box.bottom
        if gap > -min(box.height, start.height) / 2:
            aside = abs(box.left + box.right - start.left - start.right) / 2
            found.append((gap + aside / 8, index))
    return [controls[index] for _, index in sorted(found)]


def _try_each(elements: list["Element"], scroll: bool = True) -> bool:
    """Focus the first that takes it; a hidden one does not."""
    options = js.Object.new()
    options.preventScroll = not (scroll and in_use())
    for element in elements:
        element.focus(options)
        if element.isSameNode(js.document.activeElement):
            return True
    return False
