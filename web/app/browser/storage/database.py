"""IndexedDB, as awaitable calls on plain data. static/js/database.js runs the transactions."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException
from pyodide.ffi import to_js as to_buffer

from game_core import Plain, Reason, Refusal, phrase
from web.app.browser.values import from_js, to_js


class StorageProblem(Reason):
    FULL = phrase("This device’s storage is full.")
    DENIED = phrase("The browser does not allow this page to store anything.")
    FAILED = phrase("This device’s storage does not answer. Reloading the page may help.")
    BUSY = phrase("This device’s storage is busy, perhaps with another tab.")
    OTHER_TAB = phrase("Another tab has just changed the same thing. Please try again.")


class StorageError(Refusal):
    """Nothing was read or written."""


class Denied(StorageError):
    """Nothing can have been stored either, so no list lacks anything."""


class Conflict(Refusal):
    """Somebody else has written an entry since we read it."""


class Change(NamedTuple):
    """Without a `value` it deletes. With a `revision`, an entry there must still have that one."""

    store: str
    key: str
    value: Plain | bytes | None = None
    revision: int | None = None


class Database:
    """Every call raises `StorageError` where storage is full, denied, busy or broken."""

    async def keys(self, store: str) -> list[str]:
        return list(from_js(await _call("keys", store)))

    async def get(self, store: str, *keys: str) -> Plain:
        """Those of the entries that exist."""
        return dict(from_js(await _call("get", store, to_js(keys))))

    async def get_bytes(self, store: str, keys: Iterable[str]) -> dict[str, bytes]:
        return {key: each.to_bytes() for key, each in await _call("get", store, to_js([*keys]))}

    async def all(self, store: str, prefix: str = "") -> Plain:
        return dict(from_js(await _call("all", store, prefix)))

    async def newest(self, store: str, field: str, most: int) -> list[Any]:
        """The entries with the highest `field`, without reading the others."""
        return list(from_js(await _call("newest", store, field, most)))

    async def write(self, changes: Sequence[Change]) -> None:
        """Make all the changes, or none. Raises `Conflict`."""
        if changes and not await _call("write", js.Array.of(*map(_as_js, changes))):
            raise Conflict(StorageProblem.OTHER_TAB)

    def spares(self, store: str) -> dict[str, str]:
        """What `keep_spare` has left, by key."""
        return dict(from_js(js.database.spares(store)))

    def keep_spare(self, store: str, key: str, text: str) -> bool:
        """Put a small text aside at once, outside the database, or drop it for an empty one.

        False where there is no room for it.
        """
        return bool(js.database.keepSpare(store, key, text))

    async def is_persistent(self) -> bool:
        """Whether the browser has promised not to clear the site's storage by itself."""
        # Plain HTTP has no `navigator.storage`.
        with suppress(JsException, AttributeError):
            return bool(await js.navigator.storage.persisted())
        return False


async def _call(function: str, *arguments: object) -> Any:
    try:
        return await getattr(js.database, function)(*arguments)
    except JsException as error:
        if error.name == "SecurityError":
            raise Denied(StorageProblem.DENIED) from error
        problems = {"QuotaExceededError": StorageProblem.FULL, "TimeoutError": StorageProblem.BUSY}
        raise StorageError(problems.get(error.name, StorageProblem.FAILED)) from error


def _as_js(change: Change) -> Any:
    """Bytes lie in the database as buffers: private tabs in Safari refuse blobs."""
    if isinstance(change.value, bytes):
        return js.Array.of(change.store, change.key, to_buffer(change.value), to_js(None))
    return to_js(change)
