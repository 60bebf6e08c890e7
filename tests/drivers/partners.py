"""Games with a character, as they lie on a shelf."""

import json

from tests.drivers.two import played


def with_partner(id, partner, *stars, started="2026-01-01T12:00:00+00:00"):
    """The file of a game in which Ana lit so many stars in each round."""
    players = [{"name": "Ana"}, {"name": "", "computer": "normal", "character": partner}]
    return json.dumps(played(*stars) | {"id": id, "players": players, "started": started}).encode()


def at_the_table_of(day, *stars, time="12:00", zone="Z"):
    return with_partner(f"today-{day}", "ursa", *stars, started=f"{day}T{time}{zone}")
