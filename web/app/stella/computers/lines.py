"""What the characters know and say. It is fetched only when one of them is at the table."""

import json
from functools import cache
from typing import Any

from web.app.browser import extras
from web.app.shell.i18n import language

ARCHIVE = "characters.zip"


async def fetch() -> None:
    """Only after this can `game_core.stella.bots` be imported. Raises a `Refusal`."""
    await extras.install(ARCHIVE)


def translated(line: str) -> str:
    """A reading or a greeting, in the table's language."""
    return str(_lines()["translations"][line].get(language(), line))


def greetings(character: str, occasion: str) -> list[str]:
    """In English. See static/greetings.toml."""
    return list(_lines()["greetings"][character][occasion])


@cache
def _lines() -> Any:
    return json.loads(extras.read(ARCHIVE, "lines.json"))
