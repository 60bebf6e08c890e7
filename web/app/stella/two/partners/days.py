"""What a date deals. It is the same on every device, so nothing here is left to `random`."""

from collections.abc import Iterable, Iterator
from datetime import date
from hashlib import sha256
from itertools import islice

from game_core import CHARACTERS, Plain
from web.app.browser import intl
from web.app.stella.material.material import built_in


def today() -> date:
    return date.fromisoformat(intl.today())


def partner(day: date) -> str:
    """Each week has all seven, and each weekday another one than the week before."""
    week, weekday = divmod(day.toordinal() - 1, 7)
    return CHARACTERS[(week + weekday) % len(CHARACTERS)]


def pictures(day: date, count: int) -> list[str]:
    """The first of the day's pictures."""
    return list(islice(drawn(day, (f"card:{id}" for id in built_in()["pictures"])), count))


def setup(day: date) -> Plain:
    from game_core.stella import PICTURES, ROUNDS, apart  # Home needs no rules.

    pack = (f"word:{id}" for id in (*built_in()["young"], *built_in()["older"]))
    # More than the cards take, as some may be too close in meaning
    words = apart(islice(drawn(day, pack), 6 * ROUNDS), 2 * ROUNDS, built_in()["close"])
    cards = [list(card) for card in zip(words[:ROUNDS], words[ROUNDS:], strict=True)]
    return {"first": 0, "pictures": pictures(day, PICTURES), "words": cards}


def drawn(day: date, pack: Iterable[str]) -> Iterator[str]:
    """Each place goes to the card that has the lowest hash for it, of those that are left.

    Unlike a shuffle, this keeps nearly every place when a release adds or retires a card.
    """
    left = set(pack)
    for place in range(len(left)):
        lot = f"{day} {place} "
        _hash, card = min((sha256((lot + card).encode()).digest(), card) for card in left)
        left.remove(card)
        yield card
