"""IndexedDB, as awaitable calls on plain data."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException, create_proxy

from game_core import Refusal
from game_core.errors import Reason, phrase
from game_core.plain import Plain
from web.app.browser.values import from_js, to_js

VERSION = 1
# Each store, and the fields by which it can be listed in order
STORES = {"games": (), "summaries": ("played",), "editions": (), "packs": (), "photos": ()}


class StorageProblem(Reason):
    NO_STORAGE = phrase("This device’s storage is full, or the browser does not allow it.")


class StorageError(Refusal):
    def __init__(self) -> None:
        super().__init__(StorageProblem.NO_STORAGE)


class Conflict(Exception):
    """Somebody else has written the entry since we read it."""


class Revision(NamedTuple):
    """What to write under `key` in each store, if the first store still holds `revision`."""

    key: str
    revision: int
    entries: dict[str, Plain]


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
                self.abort()

        request.onsuccess = self._proxy(succeed)

    def abort(self) -> None:
        # It may have ended already.
        with suppress(JsException):
            self._transaction.abort()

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
        self._has_asked_to_persist = False

    @asynccontextmanager
    async def transaction(self, *stores: str, write: bool = False) -> AsyncIterator[Transaction]:
        """Leaving the block waits until all that was asked in it is done."""
        try:
            self._connection = self._connection or await self._open()
            mode = "readwrite" if write else "readonly"
            transaction = Transaction(self._connection.transaction(to_js(stores), mode))
            try:
                yield transaction
            except JsException:
                transaction.abort()
                raise
            finally:
                await transaction.end()
        except JsException as error:
            # Safari drops the connections of a tab that slept; the next call opens a new one.
            self._connection = None
            raise StorageError from error
        if write:
            self._ask_to_persist()

    async def is_persistent(self) -> bool:
        """Whether the browser has promised not to clear the site's storage by itself."""
        with suppress(JsException, AttributeError):
            return bool(await js.navigator.storage.persisted())
        return False

    async def get(self, store: str, key: str) -> Any:
        """The entry, or `None`."""
        async with self.transaction(store) as transaction:
            request = transaction.store(store).get(key)
        return None if request.result is None else from_js(request.result)

    async def all(self, store: str) -> list[Any]:
        async with self.transaction(store) as transaction:
            request = transaction.store(store).getAll()
        return list(from_js(request.result))

    async def keys(self, store: str) -> list[str]:
        async with self.transaction(store) as transaction:
            request = transaction.store(store).getAllKeys()
        return list(from_js(request.result))

    async def by_key(self, store: str) -> dict[str, Any]:
        async with self.transaction(store) as transaction:
            keys, entries = transaction.store(store).getAllKeys(), transaction.store(store).getAll()
        return dict(zip(from_js(keys.result), from_js(entries.result), strict=True))

    async def newest(self, store: str, field: str, most: int) -> list[Any]:
        """The entries with the highest `field`, without reading the others."""
        found: list[Any] = []
        has_leapt = False

        # One leap to the oldest that is wanted, since each step of a cursor is a round trip.
        def leap(cursor: Any) -> None:
            nonlocal has_leapt
            if cursor and not has_leapt:
                has_leapt = True
                cursor.advance(most)
            else:
                found.append(
                    index.getAll(js.IDBKeyRange.lowerBound(cursor.key) if cursor else None)
                )

        async with self.transaction(store) as transaction:
            index = transaction.store(store).index(field)
            transaction.then(index.openKeyCursor(None, "prev"), leap)
        return list(from_js(found[0].result))[::-1][:most]

    async def put(self, store: str, key: str, entry: Plain) -> None:
        async with self.transaction(store, write=True) as transaction:
            transaction.store(store).put(to_js(entry), key)

    async def delete(self, store: str, key: str) -> None:
        async with self.transaction(store, write=True) as transaction:
            transaction.store(store).delete(key)

    async def delete_all(self, **keys: Sequence[str]) -> None:
        """Delete these keys from each named store: all of them, or none."""
        async with self.transaction(*keys, write=True) as transaction:
            for store, doomed in keys.items():
                for key in doomed:
                    transaction.store(store).delete(key)

    async def revise(self, store: str, key: str, entry: Plain, revision: int) -> None:
        """Replace the entry of that `revision`. Raises `Conflict`."""
        await self.revise_all([Revision(key, revision, {store: entry})])

    async def revise_all(self, revisions: Sequence[Revision]) -> None:
        """Write all and raise their revision numbers, or write none and raise `Conflict`."""
        stores = list(revisions[0].entries)
        written = False

        def write(_: Any) -> None:
            nonlocal written
            for request, each in zip(requests, revisions, strict=True):
                if getattr(request.result, "revision", each.revision) != each.revision:
                    return
            for key, revision, entries in revisions:
                raised = {stores[0]: entries[stores[0]] | {"revision": revision + 1}}
                for store, entry in (entries | raised).items():
                    transaction.store(store).put(to_js(entry), key)
            written = True

        async with self.transaction(*stores, write=True) as transaction:
            requests = [transaction.store(stores[0]).get(each.key) for each in revisions]
            # Requests are answered in order.
            transaction.then(requests[-1], write)
        if not written:
            raise Conflict

    def _ask_to_persist(self) -> None:
        """Once there is something to keep. Not awaited, because Firefox asks the user."""
        if not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            # Plain HTTP has no `navigator.storage`.
            with suppress(JsException, AttributeError):
                js.navigator.storage.persist()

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
