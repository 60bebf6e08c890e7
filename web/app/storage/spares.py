"""Spare copies of what has yet to reach the database. They are written at once, outside it."""

import json
from collections.abc import Iterator
from contextlib import suppress

from game_core import BadData, Plain, parse_json
from web.app.browser.storage import updates
from web.app.browser.storage.database import Database


class Spares:
    def __init__(self, database: Database, store: str) -> None:
        self._database, self._store = database, store
        # What found no room for a spare, so that a reload would lose it
        self.lacking: set[str] = set()

    def entries(self) -> Iterator[tuple[str, object]]:
        """Those that can be read, with their ids."""
        for id, text in self._database.spares(self._store).items():
            with suppress(BadData):
                yield id, parse_json(text)

    def keep(self, id: str, entry: Plain, revision: int) -> None:
        """`revision` is the one that it is to replace."""
        text = json.dumps(entry | {"revision": revision})
        self._note(id, is_lacking=not self._database.keep_spare(self._store, id, text))

    def drop(self, id: str) -> None:
        self._database.keep_spare(self._store, id, "")
        self._note(id, is_lacking=False)

    def _note(self, id: str, *, is_lacking: bool) -> None:
        (self.lacking.add if is_lacking else self.lacking.discard)(id)
        updates.postpone(self, bool(self.lacking))
