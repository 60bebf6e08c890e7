"""Where this site is served from, and whether the device is connected."""

from collections.abc import Callable
from functools import cache

import js
from pyodide.ffi import create_proxy


@cache
def site_address() -> str:
    """With a final slash."""
    return str(js.URL.new(".", js.location.href).href)


def is_online() -> bool:
    return bool(js.navigator.onLine)


def watch(watcher: Callable[[], None]) -> None:
    """Call `watcher` whenever the connection comes or goes, for as long as the page lives."""
    for event in ("online", "offline"):
        js.addEventListener(event, create_proxy(lambda _: watcher()))
