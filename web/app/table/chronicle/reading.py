"""Reads the finished games. What a replay has told is cached, and can be worked out again."""

import json
from collections import Counter
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple, Self
from zlib import crc32

from game_core import Plain
from web.app.browser.storage.database import Change, StorageError
from web.app.shell.screen import Visit
from web.app.storage import collection, names
from web.app.table.chronicle.people import People, spelling
from web.app.table.games import GAMES
from web.app.table.saves import kind
from web.app.table.saves.kind import SAVES, AnyMatch
from web.app.table.saves.summaries import Summary

# A release that works out other facts takes another key.
STORE, KEY = "chronicle", "facts-1"
# So many replays hold up a tap at most, and so many are lost if the page is left.
AT_A_TIME, BETWEEN_SAVES = 4, 48


class Played(NamedTuple):
    """A finished game. Only the seats of named people are in it.

    `pairs` has two seats, the pictures that both marked, and those that either did.
    """

    summary: Summary
    scores: list[tuple[int, int]]
    pairs: list[tuple[int, int, int, int]]
    marks: dict[str, int]

    def seats(self, people: People) -> dict[int, str]:
        return people.at_table({seat: self.summary.names[seat] for seat, _score in self.scores})


class ChronicleReader:
    """Call `read_on` while there are `unread` games. Every call may raise `StorageError`."""

    def __init__(self, visit: Visit, summaries: list[Summary], cached: Plain) -> None:
        self._saves, self._summaries = collection.of(visit, SAVES), summaries
        self._keys = _keys(summaries)
        self._facts = {key: cached[key] for key in self._keys.values() if key in cached}
        self.unread = [id for id, key in self._keys.items() if key not in self._facts]
        self.total = len(self.unread)

    @classmethod
    async def begin(cls, visit: Visit) -> Self:
        items = await kind.listed(collection.of(visit, SAVES))
        kept = [item.value for item in items if item.value and not item.deleted]
        finished = [summary for summary in kept if summary.is_over and not summary.practice]
        cache = (await visit.database.get(STORE, KEY)).get(KEY)
        return cls(visit, finished[::-1], _opened(cache))

    async def read_on(self) -> None:
        for _ in range(min(AT_A_TIME, len(self.unread))):
            # Not `load`: a table may be open, and must go on from the revision that it has.
            item = self._saves.item(id := self.unread[-1], await self._saves.entry(id))
            self._facts[self._keys[self.unread.pop()]] = item.value and _facts(item.value)
        if len(self.unread) % BETWEEN_SAVES < AT_A_TIME:
            with suppress(StorageError):
                await self._saves.database.write([Change(STORE, KEY, _sealed(self._facts))])

    def games(self) -> list[Played]:
        """Oldest first. A damaged one tells nothing."""
        facts = ((summary, self._facts.get(self._keys[summary.id])) for summary in self._summaries)
        return [Played(summary, *each) for summary, each in facts if each]


def _keys(summaries: list[Summary]) -> dict[str, str]:
    """A game's key holds no name, and changes with every save.

    It also changes when a copy arrives, which is how a backup restores a damaged game.
    """
    kin = Counter(names.original(summary.id) for summary in summaries)
    return {
        summary.id: f"{summary.id} {kin[names.original(summary.id)]} {_check(ascii(summary))}"
        for summary in summaries
    }


def _sealed(facts: Plain) -> Plain:
    return {"facts": (text := json.dumps(facts)), "check": _check(text)}


def _opened(cache: object) -> Plain:
    """Nothing, if it is not just as it was sealed."""
    match cache:
        case {"facts": str(text), "check": check} if check == _check(text):
            return dict(json.loads(text))
    return {}


def _check(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def _facts(match: AnyMatch) -> list[object]:
    players, scores = match.record.players, match.standing().scores
    seats = [n for n, level in enumerate(match.levels) if not level and spelling(players[n].name)]
    both, either, marks = Counter[tuple[int, int]](), Counter[tuple[int, int]](), Counter[str]()
    for slates in GAMES[match.record.game].slates(match.events()):
        for one, other in combinations([seat for seat in seats if slates[seat]], 2):
            both[one, other] += len(slates[one] & slates[other])
            either[one, other] += len(slates[one] | slates[other])
        marks.update(picture for seat in seats for picture in sorted(slates[seat]))
    pairs = [(*pair, both[pair], either[pair]) for pair in either]
    return [[(seat, scores[seat]) for seat in seats], pairs, marks]
