"""Plays by keyboard alone: whatever a driver would tap is reached by keys, and entered."""

from functools import partial

MOST_KEYS = 40

NEXT_KEY = """(goal) => {
  const here = document.activeElement;
  if (here === goal) return "Enter";
  const ahead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (!here.closest("[data-grid]")?.contains(goal)) return ahead ? "Tab" : "Shift+Tab";
  return ahead ? "ArrowRight" : "ArrowLeft";
}"""
FOCUS_SHOWS = """() => {
  const here = document.activeElement;
  const { top, bottom, width } = here.getBoundingClientRect();
  return width > 1 && bottom > 0 && top < innerHeight
    && here !== document.body && getComputedStyle(here).outlineStyle !== "none";
}"""
LISTEN = """() => {
  window.heard = [];
  const note = ({ addedNodes }) => addedNodes.forEach((n) => heard.push(n.textContent.trim()));
  new MutationObserver((changes) => changes.forEach(note))
    .observe(document.getElementById("announcer"), { childList: true });
}"""


def take_over(tablet):
    tablet.tap = partial(enter, tablet)
    return tablet


def enter(tablet, target):
    goal = (tablet.find(target) if isinstance(target, str) else target).element_handle()
    for _ in range(MOST_KEYS):
        if (key := goal.evaluate(NEXT_KEY)) == "Enter":
            return press(tablet, key)
        tablet.page.keyboard.press(key)
    raise AssertionError(f"The keyboard does not get to {target}.")


def press(tablet, *keys):
    """After each key, the focus has to be somewhere that can be seen."""
    for key in keys:
        tablet.page.keyboard.press(key)
        tablet.settle().page.wait_for_function(FOCUS_SHOWS, timeout=20_000)
    return tablet


def listen(tablet):
    tablet.page.evaluate(LISTEN)
    return tablet


def heard(tablet):
    """What a screen reader was told since the last call."""
    return tablet.page.evaluate("heard.splice(0)")
