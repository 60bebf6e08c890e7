"""A device's storage, in memory."""

import asyncio

from web.app.browser import photo_store
from web.app.browser.database import Conflict, StorageError
from web.app.stella.packs import library


class Device:
    """Stands for the database. `room` is how many more writes succeed."""

    def __init__(self, monkeypatch):
        self.entries, self.photos, self.room = {}, {}, float("inf")
        monkeypatch.setattr(photo_store, "put", Device._put_photo)
        monkeypatch.setattr(photo_store, "get", Device._get_photo)
        monkeypatch.setattr(photo_store, "delete", Device._delete_photos)

    def do(self, job, *arguments):
        return asyncio.run(job(self, *arguments))

    def keep(self, pack):
        self.entries[pack.id] = pack.to_plain() | {"revision": 1}
        self.photos |= {photo: jpeg(photo) for photo in pack.photos}
        return pack

    @property
    def packs(self):
        return self.do(library.packs)

    async def get(self, store, key):
        return self.entries.get(key)

    async def all(self, store):
        return list(self.entries.values())

    async def delete(self, store, key):
        del self.entries[key]

    async def revise(self, store, key, entry, revision):
        if key in self.entries and self.entries[key]["revision"] != revision:
            raise Conflict
        self._use_room()
        self.entries[key] = entry | {"revision": revision + 1}

    async def _put_photo(self, photo, content):
        self._use_room()
        self.photos.setdefault(photo, content)

    async def _get_photo(self, photo):
        return self.photos.get(photo)

    async def _delete_photos(self, photos):
        for photo in photos:
            self.photos.pop(photo, None)

    def _use_room(self):
        self.room -= 1
        if self.room < 0:
            raise StorageError


def hashes(numbers):
    return tuple(f"{number:032x}" for number in numbers)


def jpeg(photo):
    return b"\xff\xd8\xff" + photo.encode()
