"""What a table may prefer to play without. The device remembers the choice."""

from enum import StrEnum

from web.app.browser.storage import settings


class Aid(StrEnum):
    WORTH = "worth"
    TALLY = "tally"
    TIPS = "tips"


def chosen() -> frozenset[Aid]:
    off = settings.get("nefertiti-aids-off", [])
    return frozenset(aid for aid in Aid if aid not in off)


def switch(aid: Aid, on: bool) -> None:
    wanted = chosen() | {aid} if on else chosen() - {aid}
    settings.put("nefertiti-aids-off", [each.value for each in Aid if each not in wanted])
