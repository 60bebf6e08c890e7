"""IndexedDB, as awaitable calls on plain data."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from game_core import Refusal
from game_core.errors import Reason, phrase
from game_core.plain import Plain
from web.app.browser.values import from_js, to_js

VERSION = 1
# Each store, and the fields by which it can be listed in order
STORES = {"games": (), "summaries": ("played",), "editions": (), "packs": (), "photos": ()}


class Trouble(Reason):
    NO_STORAGE = phrase("This device’s storage is full, or the browser does not allow it.")


class StorageError(Refusal):
    def __init__(self) -> None:
        super().__init__(Trouble.NO_STORAGE)


class Conflict(Exception):
    """Somebody else has written the entry since we read it."""


class Transaction:
    """A transaction ends as soon as Python awaits, so it goes on through callbacks."""

    def __init__(self, transaction: Any) -> None:
        self.store = transaction.objectStore
        self._transaction = transaction
        self._proxies: list[Any] = []
        self._ended: asyncio.Future[bool] = asyncio.get_event_loop().create_future()
        transaction.oncomplete = self._proxy(lambda _: self._ended.set_result(True))
        transaction.onabort = self._proxy(lambda _: self._ended.set_result(False))

    def then(self, request: Any, callback: Callable[[Any], None]) -> None:
        """Call back with the request's result, inside the transaction."""

        def succeed(_: Any) -> None:
            try:
                callback(request.result)
            except JsException:
                self._transaction.abort()

        request.onsuccess = self._proxy(succeed)

    async def end(self) -> None:
        committed = await self._ended
        for proxy in self._proxies:
            proxy.destroy()
        if not committed:
            raise StorageError

    def _proxy(self, callback: Callable[[Any], None]) -> Any:
        self._proxies.append(create_proxy(callback))
        return self._proxies[-1]


class Database:
    """Every call raises `StorageError` where storage is full or denied."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._connection: Any = None

    @asynccontextmanager
    async def transaction(self, *stores: str, write: bool = False) -> AsyncIterator[Transaction]:
        """Leaving the block waits until all that was asked in it is done."""
        try:
            self._connection = self._connection or await self._open()
            mode = "readwrite" if write else "readonly"
            transaction = Transaction(self._connection.transaction(to_js(stores), mode))
            try:
                yield transaction
            finally:
                await transaction.end()
        except JsException as error:
            # Safari drops the connections of a tab that slept; the next call opens a new one.
            self._connection = None
            raise StorageError from error

    async def get(self, store: str, key: str) -> Any:
        """The entry, or `None`."""
        async with self.transaction(store) as transaction:
            request = transaction.store(store).get(key)
        return None if request.result is None else from_js(request.result)

    async def all(self, store: str) -> list[Any]:
        async with self.transaction(store) as transaction:
            request = transaction.store(store).getAll()
        return list(from_js(request.result))

    async def newest(self, store: str, field: str, most: int) -> list[Any]:
        """The entries with the highest `field`, without reading the others."""
        entries: list[Any] = []

        def collect(cursor: Any) -> None:
            if cursor and len(entries) < most:
                entries.append(from_js(cursor.value))
                cursor.continue_()

        async with self.transaction(store) as transaction:
            transaction.then(
                transaction.store(store).index(field).openCursor(None, "prev"), collect
            )
        return entries

    async def put(self, store: str, key: str, entry: Plain) -> None:
        async with self.transaction(store, write=True) as transaction:
            transaction.store(store).put(to_js(entry), key)

    async def delete(self, store: str, key: str) -> None:
        async with self.transaction(store, write=True) as transaction:
            transaction.store(store).delete(key)

    async def revise(self, store: str, key: str, entry: Plain, revision: int, **also: Plain) -> int:
        """Replace the entry of that `revision`, and return the next. Raises `Conflict`.

        `also` names further stores, and what they get under the same key.
        """
        entries = {store: entry | {"revision": revision + 1}, **also}
        written = False

        def write(stored: Any) -> None:
            nonlocal written
            if stored is None or stored.revision == revision:
                for name, value in entries.items():
                    transaction.store(name).put(to_js(value), key)
                written = True

        async with self.transaction(*entries, write=True) as transaction:
            transaction.then(transaction.store(store).get(key), write)
        if not written:
            raise Conflict
        return revision + 1

    async def _open(self) -> Any:
        request = js.indexedDB.open(self._name, VERSION)
        opened: asyncio.Future[bool] = asyncio.get_event_loop().create_future()
        upgrade = create_proxy(lambda _: _create_stores(request.result))
        finish = create_proxy(lambda event: opened.set_result(event.type == "success"))
        request.onupgradeneeded, request.onsuccess, request.onerror = upgrade, finish, finish
        succeeded = await opened
        upgrade.destroy()
        finish.destroy()
        if not succeeded:
            raise StorageError
        # Let a newer release in another tab upgrade the database.
        request.result.onversionchange = request.result.close.bind(request.result)
        return request.result


def _create_stores(connection: Any) -> None:
    for name, fields in STORES.items():
        store = connection.createObjectStore(name)
        for field in fields:
            store.createIndex(field, field)
