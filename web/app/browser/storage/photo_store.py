"""The stored JPEGs, by hash, as images can show them."""

from collections.abc import Iterable

import js
from pyodide.ffi import to_js

from web.app.browser import values
from web.app.browser.storage.database import Database

STORE = "photos"


async def addresses(database: Database, photos: Iterable[str]) -> dict[str, str]:
    """An address for each of the photos that are stored. It holds memory until it is released."""
    jpeg = values.to_js({"type": "image/jpeg"})
    return {
        photo: str(js.URL.createObjectURL(js.Blob.new(js.Array.of(to_js(content)), jpeg)))
        for photo, content in (await database.get_bytes(STORE, photos)).items()
    }


def release(addresses: Iterable[str]) -> None:
    for address in addresses:
        js.URL.revokeObjectURL(address)
