"""Keeps the screen awake during a game, where the browser allows it."""

import asyncio
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._lock: Any = None
        self._request: asyncio.Future[None] | None = None

    def want(self, wanted: bool) -> None:
        self._wanted = wanted
        self.renew()

    def renew(self) -> None:
        """The browser drops the lock whenever the page is hidden."""
        if hasattr(js.navigator, "wakeLock") and (not self._request or self._request.done()):
            self._request = asyncio.ensure_future(self._settle())

    async def _settle(self) -> None:
        if self._wanted and (not self._lock or self._lock.released):
            with suppress(JsException):
                self._lock = await js.navigator.wakeLock.request("screen")
        if self._lock and not self._wanted:
            self._lock.release()
            self._lock = None
