"""Small things that the device remembers. Where storage is denied, it just does not."""

import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from web.app.browser.page import site_name

FORMAT = 1


def get(name: str, default: Any) -> Any:
    """The stored value, if it is of the same type as `default`."""
    value = _read(name)
    return value if isinstance(value, type(default)) else default


def put(name: str, value: object) -> None:
    with suppress(JsException):
        js.localStorage.setItem(_key("format"), json.dumps(FORMAT))
        js.localStorage.setItem(_key(name), json.dumps(value))


def everything() -> dict[str, object]:
    """All settings of this copy of the site."""
    keys: list[str] = []
    with suppress(JsException):
        keys = list(js.Object.keys(js.localStorage))
    names = sorted(key.removeprefix(_key("")) for key in keys if key.startswith(_key("")))
    return {name: _read(name) for name in names if name != "format"}


def adopt(others: dict[str, object]) -> int:
    """Take over the settings that this device has not made itself, and count them."""
    new = {name: value for name, value in others.items() if _read(name) is None}
    for name, value in new.items():
        put(name, value)
    # The forms fill themselves in on this event.
    js.document.dispatchEvent(js.Event.new("screenrender"))
    return len(new)


def _read(name: str) -> object:
    with suppress(JsException, ValueError):
        return json.loads(js.localStorage.getItem(_key(name)) or "null")
    return None


def _key(name: str) -> str:
    return f"{site_name()} {name}"
