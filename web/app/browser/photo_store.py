"""JPEGs in IndexedDB, by hash. They lie there as buffers: private tabs in Safari refuse blobs."""

from collections.abc import Iterable
from typing import Any

import js
from pyodide.ffi import to_js

from web.app.browser import values
from web.app.browser.database import Database

STORE = "photos"


async def put(database: Database, photo: str, jpeg: bytes) -> None:
    """Leaves a photo alone that is there already."""
    async with database.transaction(STORE, write=True) as transaction:
        store = transaction.store(STORE)
        transaction.then(store.count(photo), lambda found: found or store.put(to_js(jpeg), photo))


async def get(database: Database, photo: str) -> bytes | None:
    stored = await _stored(database, [photo])
    return bytes(stored[photo].to_bytes()) if stored else None


async def delete(database: Database, photos: Iterable[str]) -> None:
    async with database.transaction(STORE, write=True) as transaction:
        for photo in photos:
            transaction.store(STORE).delete(photo)


async def addresses(database: Database, photos: Iterable[str]) -> dict[str, str]:
    """An address for each of the photos that are stored. It holds memory until it is released."""
    jpeg = values.to_js({"type": "image/jpeg"})
    return {
        photo: str(js.URL.createObjectURL(js.Blob.new(js.Array.of(stored), jpeg)))
        for photo, stored in (await _stored(database, photos)).items()
    }


def release(addresses: Iterable[str]) -> None:
    for address in addresses:
        js.URL.revokeObjectURL(address)


async def _stored(database: Database, photos: Iterable[str]) -> dict[str, Any]:
    async with database.transaction(STORE) as transaction:
        requests = {photo: transaction.store(STORE).get(photo) for photo in photos}
    return {photo: each.result for photo, each in requests.items() if each.result is not None}
