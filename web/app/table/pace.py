"""How long a computer player waits before it moves, so that people can follow."""

from web.app.browser import settings

SECONDS = {"calm": 1.8, "brisk": 0.7, "instant": 0.0}


def chosen() -> str:
    pace = str(settings.get("pace", ""))
    return pace if pace in SECONDS else "calm"


def choose(pace: str) -> None:
    settings.put("pace", pace)


def hurry() -> None:
    choose("brisk" if chosen() == "calm" else "instant")


def seconds() -> float:
    return SECONDS[chosen()]
