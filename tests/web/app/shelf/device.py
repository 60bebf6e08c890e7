"""A device whose database is a dictionary."""

import asyncio
import json
from copy import deepcopy
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from tests.game_core.recorded import recorded
from web.app.browser.database import STORES, Conflict, Database, StorageError
from web.app.shelf import listing, transfer
from web.app.table.saves import Saves


class MemoryDatabase(Database):
    def __init__(self):
        self.stores = {name: {} for name in STORES}
        self.full = set()

    async def get(self, store, key):
        return deepcopy(self.stores[store].get(key))

    async def by_key(self, store):
        return deepcopy(dict(sorted(self.stores[store].items())))

    async def keys(self, store):
        return sorted(self.stores[store])

    async def all(self, store):
        return list((await self.by_key(store)).values())

    async def newest(self, store, field, most):
        return sorted(await self.all(store), key=lambda entry: entry[field])[::-1][:most]

    async def put(self, store, key, entry):
        if store in self.full:
            raise StorageError
        self.stores[store][key] = json.loads(json.dumps(entry))

    async def delete_all(self, **keys):
        for store, doomed in keys.items():
            for key in doomed:
                del self.stores[store][key]

    async def revise_all(self, revisions):
        first, *others = revisions[0].entries
        for key, revision, _ in revisions:
            if self.stores[first].get(key, {}).get("revision", revision) != revision:
                raise Conflict
        for key, revision, entries in revisions:
            await self.put(first, key, entries[first] | {"revision": revision + 1})
            for store in others:
                await self.put(store, key, entries[store])


class Picked:
    """A file as the browser hands it over."""

    def __init__(self, content):
        self.content = content

    async def head(self, length):
        return self.content[:length]

    async def read(self, most_bytes):
        return self.content


class Device:
    def __init__(self):
        self.database = MemoryDatabase()
        self.saves = Saves(self.database)
        self.games = self.database.stores["games"]
        self.summaries = self.database.stores["summaries"]

    def bring(self, file):
        """Import bytes or a record's data, and count the games by outcome."""
        content = file if isinstance(file, bytes) else json.dumps(file).encode()
        self.report = asyncio.run(transfer.import_file(self.saves, Picked(content), _unheard))
        return {outcome.name.lower(): count for outcome, count in self.report.games.items()}

    def back_up(self):
        return asyncio.run(transfer.export_all(self.saves, _unheard))[1]

    def export(self, id):
        return asyncio.run(transfer.export_game(self.saves, id))

    def load(self, id):
        return asyncio.run(self.saves.load(id))

    def items(self):
        return {item.id: item for item in asyncio.run(listing.items(self.saves))}

    def delete(self, id, deleted=True):
        asyncio.run(listing.set_deleted(self.saves, id, deleted))

    def snapshot(self):
        return deepcopy(self.database.stores)


def _unheard(done, games):
    pass


def game(moves=None, name="stella-whole-1", **fields):
    record = recorded(name)
    return record | {"id": "abc", "moves": record["moves"][:moves]} | fields


def branch(position):
    """The same deal as `game()`, played otherwise."""
    return game() | {"moves": [{"type": "mark", "seat": 0, "positions": [position]}]}


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(buffer := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
