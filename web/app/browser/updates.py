"""A word to static/js/offline.js, which reloads the page when a new release has come."""

import js


def postpone(needed: bool) -> None:
    """While something is held in memory alone, a reload would lose it."""
    js.document.documentElement.toggleAttribute("data-postpone-update", needed)
