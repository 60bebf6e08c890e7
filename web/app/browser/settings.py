"""Small things that the device remembers. Where storage is denied, it just does not."""

import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from web.app.browser.page import site_name


def get(name: str, default: Any) -> Any:
    """The stored value, if it is of the same type as `default`."""
    with suppress(JsException, ValueError):
        value = json.loads(js.localStorage.getItem(f"{site_name()} {name}") or "null")
        if isinstance(value, type(default)):
            return value
    return default


def put(name: str, value: object) -> None:
    with suppress(JsException):
        js.localStorage.setItem(f"{site_name()} {name}", json.dumps(value))
