"""The groups that have played lately, for set-up to offer."""

from contextlib import suppress

from game_core import BadData, Field, Player, parse_json
from web.app.browser.storage.database import Database
from web.app.table.chronicle.people import People
from web.app.table.saves import kind
from web.app.table.saves.kind import SAVES
from web.app.table.seats.players import clean, level_of

OFFERED = 3
CONSIDERED = 60


async def recent(database: Database, most_people: int) -> list[list[str]]:
    """The names in each, as they last sat. Raises `StorageError`."""
    people, tables = People(), set()
    groups: dict[frozenset[str], list[str]] = {}
    for summary in await kind.newest(database, CONSIDERED):
        table = frozenset(map(people.who, summary.names)) - {""}
        if len(groups) < OFFERED and len(table) > 1 and table not in tables:
            tables.add(table)
            names = _people_in((await database.get(SAVES.store, summary.id)).get(summary.id))
            if 1 < len(names) <= most_people:
                groups.setdefault(frozenset(map(people.who, names)), names)
    return list(groups.values())


def _people_in(entry: object) -> list[str]:
    """Not through `Record`, which would import the rules of the other game."""
    with suppress(BadData):
        record = Field(parse_json(Field(entry, "entry")["record"].text()), "record")
        players = [Player(each["name"].text(), each.fields()) for each in record["players"].items()]
        return [name for player in players if not level_of(player) and (name := clean(player.name))]
    return []
