"""Where this site is served from, and whether the device is connected."""

from collections.abc import Callable
from functools import cache

import js
from pyodide.ffi import create_proxy

_watchers: list[Callable[[], None]] = []


@cache
def site_address() -> str:
    """With a final slash."""
    return str(js.URL.new(".", js.location.href).href)


def is_online() -> bool:
    return bool(js.navigator.onLine)


def watch(watcher: Callable[[], None]) -> None:
    """Call `watcher`, in place of any earlier one, when the connection comes or goes."""
    if not _watchers:
        for event in ("online", "offline"):
            js.addEventListener(event, create_proxy(lambda _: _watchers[0]()))
    _watchers[:] = [watcher]
