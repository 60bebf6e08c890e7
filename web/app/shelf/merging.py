"""Brings games onto the shelf without losing a move, of theirs or of ours."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from game_core import Move, Refusal, stella
from game_core.errors import Reason, phrase
from game_core.plain import Plain
from web.app.browser.database import Conflict, Revision
from web.app.shelf import identity, listing
from web.app.table import entries
from web.app.table.entries import AnyMatch
from web.app.table.match import now
from web.app.table.saves import Saves, revision_of


class Clash(Reason):
    OTHER_TAB = phrase("One of these games has just gone on in another tab. Please try again.")


class Outcome(Enum):
    ADDED = auto()
    CONTINUED = auto()
    COPIED = auto()
    RESTORED = auto()  # We had it, but among the deleted.
    KNOWN = auto()
    DAMAGED = auto()  # Kept as it is, since a later release may be able to read it.


class Merge:
    """Works out what becomes of each game. Nothing is written before `commit`."""

    def __init__(self, saves: Saves, ids: list[str], deleted: set[str]) -> None:
        self._saves = saves
        self._deleted = deleted
        self._restored: list[str] = []
        self._changes: dict[str, Revision] = {}
        self._families: dict[str, list[str]] = defaultdict(list)
        for id in ids:
            self._families[identity.original(id)].append(id)

    @classmethod
    async def begin(cls, saves: Saves) -> "Merge":
        ids = {*await saves.database.keys("games"), *saves.unsaved}
        return cls(saves, sorted(ids), await listing.deleted_ids(saves))

    async def add(self, theirs: AnyMatch, played: str = "") -> Outcome:
        """Compare a game with the one of its id, and with all copies of that."""
        id = identity.id_of(theirs.record)
        family = await self._family(id)
        kin = [ours for ours in _sound(family) if _same_deal(ours, theirs)]
        for ours in kin:
            if _leads_to(theirs, ours):
                if ours.length == theirs.length and theirs.notes and not ours.notes:
                    break  # Their draft slates are news to us.
                return self._known(ours.id)
        for ours in sorted(kin, key=lambda ours: -ours.length):
            if _leads_to(ours, theirs):
                self._keep(theirs, ours.id, ours.revision, played)
                return Outcome.CONTINUED
        self._keep(theirs, self._claim(id), 0, played)
        return Outcome.COPIED if family else Outcome.ADDED

    async def find(self, id: str, entry: Plain) -> Outcome | None:
        """Whether this very entry is here, which is known without replaying it."""
        for key, ours in (await self._family(id)).items():
            if _content(ours) == _content(entry):
                return self._known(key)
        return None

    async def add_damaged(self, id: str, entry: Plain) -> Outcome:
        if known := await self.find(id := identity.safe(id), entry):
            return known
        id = self._claim(id)
        self._changes[id] = Revision(id, 0, {"games": entry, "summaries": {}})
        return Outcome.DAMAGED

    async def commit(self) -> None:
        """Raises a `Refusal`, and has then written no game."""
        try:
            if self._changes:
                await self._saves.database.revise_all(list(self._changes.values()))
        except Conflict:
            raise Refusal(Clash.OTHER_TAB) from None
        for id in self._changes:
            self._saves.release(id)
        for id in self._restored:
            await listing.set_deleted(self._saves, id, False)

    async def _family(self, id: str) -> dict[str, object]:
        """The entries as they will be, that of `id` itself first."""
        family = {}
        for key in sorted(self._families[identity.original(id)], key=lambda key: key != id):
            change = self._changes.get(key)
            family[key] = change.entries["games"] if change else await self._saves.entry(key)
        return family

    def _claim(self, id: str) -> str:
        taken = self._families[identity.original(id)]
        taken.append(identity.free(id, taken))
        return taken[-1]

    def _keep(self, match: AnyMatch, id: str, revision: int, played: str) -> None:
        match.record, match.revision = entries.with_id(match.record, id), revision
        # A clock that ran ahead must not keep a game at the top for ever.
        self._changes[id] = revision_of(match, min(played or now(), now()))

    def _known(self, id: str) -> Outcome:
        if id not in self._deleted:
            return Outcome.KNOWN
        self._deleted.remove(id)
        self._restored.append(id)
        return Outcome.RESTORED


def _sound(family: dict[str, object]) -> list[AnyMatch]:
    matches = []
    for id, entry in family.items():
        with suppress(Refusal):
            matches.append(entries.read_entry(id, entry))
    return matches


def _same_deal(one: AnyMatch, other: AnyMatch) -> bool:
    a, b = one.record, other.record
    return (a.game, len(a.players), a.setup) == (b.game, len(b.players), b.setup)


def _leads_to(earlier: AnyMatch, later: AnyMatch) -> bool:
    return _moves(later)[: earlier.length] == _moves(earlier)


def _moves(match: AnyMatch) -> list[Move]:
    """As the rules read them, so that the order of a slate's marks makes no difference."""
    return [
        replace(move, positions=tuple(sorted(move.positions)))
        if isinstance(move, stella.Mark)
        else move
        for move, _events in match.history()
    ]


def _content(entry: object) -> object:
    """What an entry says, however it is spelled or counted."""
    try:
        record, notes = entries.parts_of(entry)
    except Refusal:
        return entries.as_fields(entry) | {"revision": 0}
    return entries.with_id(record, ""), notes
