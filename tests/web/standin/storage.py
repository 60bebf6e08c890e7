"""What `static/js/database.js` and `settings.js` do, over dictionaries."""

import json
from copy import deepcopy

from tests.web.standin.blobs import Blob
from web.app.browser.storage.database import (
    Conflict,
    Database,
    Denied,
    StorageError,
    StorageProblem,
)

STORES = ("games", "summaries", "editions", "packs", "photos", "chronicle")


class MemoryDatabase(Database):
    """`problem` is a `StorageProblem`, or a function that gives one or `None` for each call."""

    def __init__(self):
        self.stores = {name: {} for name in STORES}
        self.problem = None
        self.spare, self.has_spare_room = {name: {} for name in STORES}, True

    def _call(self, needs_room=False):
        problem = self.problem() if callable(self.problem) else self.problem
        if problem is StorageProblem.DENIED:
            raise Denied(problem)
        if problem and (needs_room or problem is not StorageProblem.FULL):
            raise StorageError(problem)

    async def keys(self, store):
        return list(await self.all(store))

    async def get(self, store, *keys):
        self._call()
        return {key: deepcopy(self.stores[store][key]) for key in keys if key in self.stores[store]}

    async def get_bytes(self, store, keys):
        return await self.get(store, *keys)

    async def all(self, store, prefix=""):
        return await self.get(store, *sorted(k for k in self.stores[store] if k.startswith(prefix)))

    async def newest(self, store, field, most):
        found = [e for e in (await self.all(store)).values() if isinstance(e, dict) and field in e]
        return sorted(found, key=lambda entry: entry[field], reverse=True)[:most]

    async def write(self, changes):
        if changes:
            self._call(needs_room=any(change.value is not None for change in changes))
        for store, key, _, revision in changes:
            entry = self.stores[store].get(key)
            found = entry.get("revision", revision) if isinstance(entry, dict) else revision
            if revision not in (None, found):
                raise Conflict(StorageProblem.OTHER_TAB)
        for store, key, value, _ in changes:
            if value is None:
                self.stores[store].pop(key, None)
            else:
                is_bytes = isinstance(value, bytes)
                self.stores[store][key] = value if is_bytes else json.loads(json.dumps(value))

    def spares(self, store):
        return dict(self.spare[store])

    def keep_spare(self, store, key, text):
        self.spare[store].pop(key, None)
        has_room = self.has_spare_room and self.problem is not StorageProblem.DENIED
        if text and has_room:
            self.spare[store][key] = text
        return has_room

    async def is_persistent(self):
        return False


class Settings:
    def __init__(self, stored):
        self.stored, self.visit, self.has_room = stored, {}, True

    def names(self):
        return [*self.stored, *self.visit]

    def recall(self, name):
        return deepcopy(self.visit.get(name, self.stored.get(name)))

    def remember(self, name, value):
        self.visit.pop(name, None)
        (self.stored if self.has_room else self.visit)[name] = value
        return self.has_room


class Picked(Blob):
    """A file as the browser hands it over."""

    def __init__(self, name, content):
        super().__init__([content])
        self.name = name
