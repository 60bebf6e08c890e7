"""The id under which an imported game is kept. It is safe in an address and a file name."""

import json
import re
from collections.abc import Container
from hashlib import sha256
from itertools import count

from game_core import Record

# A copy of the game `abc` is `abc~2`. At a table, `lesson` is the guided game's address.
_SAFE = re.compile(r"(?!lesson$)[A-Za-z0-9_-]{1,64}(~[0-9]{1,6})?")


def id_of(record: Record) -> str:
    """The record's own id, or else one that every later state of the same game also gets."""
    names = [player.name for player in record.players]
    return safe(record.extras.get("id"), record.game, names, record.setup)


def safe(id: object, *traits: object) -> str:
    if isinstance(id, str) and _SAFE.fullmatch(id):
        return id
    return sha256(json.dumps([id, *traits], sort_keys=True).encode()).hexdigest()[:24]


def original(id: str) -> str:
    """The same for a game and all its copies."""
    return id.partition("~")[0]


def free(id: str, taken: Container[str]) -> str:
    """`id` itself, or that of a new copy."""
    copies = (f"{original(id)}~{number}" for number in count(2))
    return next(each for each in copies if each not in taken) if id in taken else id
