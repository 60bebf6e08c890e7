"""While something is held in memory alone, a reload would lose it."""

import js

_holders: set[object] = set()


def postpone(holder: object, needed: bool) -> None:
    """static/js/offline.js then lets no new release in, and warns before the page is left."""
    (_holders.add if needed else _holders.discard)(holder)
    js.document.documentElement.toggleAttribute("data-postpone-update", bool(_holders))
