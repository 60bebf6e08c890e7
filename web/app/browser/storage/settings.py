"""Small things that the device remembers, through static/js/settings.js."""

from typing import Any

import js

from web.app.browser.values import from_js, to_js

FORMAT = 1


def get(name: str, default: Any) -> Any:
    """The stored value, if it is of the same type as `default`."""
    value = from_js(js.settings.recall(name))
    return value if isinstance(value, type(default)) else default


def put(name: str, value: object) -> bool:
    """False where storage is full or denied; the value then lasts the visit."""
    js.settings.remember("format", FORMAT)
    return bool(js.settings.remember(name, to_js(value)))


def everything() -> dict[str, object]:
    """All settings of this copy of the site."""
    names = sorted(set(js.settings.names()) - {"format"})
    return {name: from_js(js.settings.recall(name)) for name in names}
