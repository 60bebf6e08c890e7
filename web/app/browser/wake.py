"""Keeps the screen awake during a game, where the browser allows it."""

from asyncio import Future
from typing import Any

import js


class WakeLock:
    def __init__(self) -> None:
        self._wanted = False
        self._is_asked = False
        self._lock: Any = None

    def want(self, wanted: bool) -> None:
        self._wanted = wanted
        self.renew()

    def renew(self) -> None:
        """Call within each tap: Safari grants the lock only then, and any browser may drop it."""
        is_held = self._lock and not self._lock.released
        if is_held and not self._wanted:
            self._lock.release()
            self._lock = None
        elif self._wanted and not (is_held or self._is_asked) and hasattr(js.navigator, "wakeLock"):
            self._is_asked = True
            js.navigator.wakeLock.request("screen").add_done_callback(self._on_answer)

    def _on_answer(self, answer: Future[Any]) -> None:
        self._is_asked = False
        if not answer.exception():
            self._lock = answer.result()
            if not self._wanted:
                self.renew()
