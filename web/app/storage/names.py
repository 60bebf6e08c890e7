"""Ids that are safe in an address and a file name, and names that nothing else has."""

import json
import re
from collections.abc import Container
from hashlib import sha256
from itertools import count

# A copy of `abc` is `abc~2`. At a table, `lesson` is the guided game's address.
_SAFE = re.compile(r"(?!lesson$)[A-Za-z0-9_-]{1,64}(~[0-9]{1,6})?")


def safe(id: object, *traits: object) -> str:
    """`id`, or one that the same `id` and `traits` always give."""
    if isinstance(id, str) and _SAFE.fullmatch(id):
        return id
    return sha256(json.dumps([id, *traits], sort_keys=True).encode()).hexdigest()[:24]


def original(id: str) -> str:
    """The same for a thing and all its copies."""
    return id.partition("~")[0]


def free(name: str, taken: Container[str], numbered: str = "{} ({})") -> str:
    if name not in taken:
        return name
    return next(other for n in count(2) if (other := numbered.format(name, n)) not in taken)
