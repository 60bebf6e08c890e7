"""How long the table waits for a computer player or dwells on a moment, so that all can follow."""

from web.app.browser.storage import settings

SECONDS = {"calm": 1.8, "brisk": 0.7, "instant": 0.0}
FACTORS = {"calm": 1.0, "brisk": 0.6, "instant": 0.0}


def chosen() -> str:
    pace = str(settings.get("pace", ""))
    return pace if pace in SECONDS else "calm"


def choose(pace: str) -> None:
    settings.put("pace", pace)


def hurry() -> None:
    choose("brisk" if chosen() == "calm" else "instant")


def seconds() -> float:
    return SECONDS[chosen()]


def factor() -> float:
    return FACTORS[chosen()]
