"""A device without a screen: the real collections over a database that is a dictionary."""

import asyncio
import json
from copy import deepcopy
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

from tests.game_core.recorded import recorded
from tests.web.standin.storage import MemoryDatabase, Picked
from web.app.browser.storage import blobs
from web.app.browser.storage.files import Chosen
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.shelf.backup import importing
from web.app.shelf.backup.packing import Packing
from web.app.shelf.screen import Shelf
from web.app.shell.screen import Visit
from web.app.stella.packs.kind import PACKS
from web.app.storage import collection
from web.app.table.saves.kind import SAVES

run = asyncio.run


class Device:
    """Given the `database` of another, it is a second tab."""

    def __init__(self, database=None):
        self.database = database or MemoryDatabase()
        self.visit = Visit(_unheard, _unheard, self.database, Random(1), object())
        self.saves, self.packs, self.editions = map(self.of, (SAVES, PACKS, EDITIONS))
        self.games = self.database.stores["games"]
        self.summaries = self.database.stores["summaries"]
        self.photos = self.database.stores["photos"]

    def of(self, kind):
        return collection.of(self.visit, kind)

    def bring(self, file, kind=SAVES):
        """Import a backup or a record, and count the things of one kind by outcome."""
        content = file if isinstance(file, bytes) else json.dumps(file).encode()
        self.report = run(importing.import_file(self.visit, Chosen(Picked("x", content)), _unheard))
        return self.outcomes(kind)

    def outcomes(self, kind):
        return {o.name.lower(): n for (o, each), n in self.report.tally.items() if each is kind}

    def add(self, kind, content):
        """Import a single file, and name the outcome."""
        self.report = run(self.of(kind).import_file(content))
        [outcome] = self.outcomes(kind)
        return outcome

    def back_up(self):
        packing = Packing(_unheard)
        content = run(blobs.read(run(packing.finish(self.visit)).content))
        self.account = packing.account()
        return content

    def export(self, id):
        return run(self.saves.export(id))[:2]

    def load(self, id):
        return run(self.saves.load(id))

    def usable(self, kind):
        return {i.id: i.value for i in run(self.of(kind).items()) if i.value and not i.deleted}

    def items(self):
        """What the shelf lists."""
        run((shelf := Shelf(self.visit, None)).enter(""))
        return {item.id: item for item in shelf.items}

    def delete(self, id, deleted=True):
        run(self.saves.set_deleted(id, deleted))

    def snapshot(self):
        return deepcopy(self.database.stores)


def _unheard(*arguments):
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
