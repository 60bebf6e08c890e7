"""Who is who: people are matched by name in any letter case, and two spellings can be joined."""

from collections import Counter
from collections.abc import Mapping

from web.app.browser.storage import settings
from web.app.storage.names import free
from web.app.table.seats.players import clean, looks

# A setting for each joined spelling, so that a backup's are taken over one by one.
JOINED = "same-as/"


class People:
    def __init__(self) -> None:
        self._joined: dict[str, str] = {}
        self._spellings: dict[str, str] = {}
        for name, other in reversed(_joined().items()):
            # Two devices may have joined the same spellings the other way round.
            if (person := self._last(looks(name))) != (other := self._last(looks(other))):
                self._joined[person] = other

    def who(self, name: str) -> str:
        """The same for all spellings of one person's name, and empty for no name."""
        return self._last(self.spelling(name))

    def at_table(self, names: Mapping[int, str]) -> dict[int, str]:
        """Who is in each seat. Two seats are never one person, whatever has been joined."""
        seats = {seat: self.who(name) for seat, name in names.items()}
        if len(set(seats.values())) == len(seats):
            return seats
        taken, apart = Counter(seats.values()), dict[int, str]()
        for seat, person in seats.items():
            own = person if taken[person] == 1 else self.spelling(names[seat])
            apart[seat] = free(own, apart.values())
        return apart

    def spelling(self, name: str) -> str:
        if name not in self._spellings:
            self._spellings[name] = spelling(name)
        return self._spellings[name]

    def _last(self, person: str) -> str:
        while person in self._joined:
            person = self._joined[person]
        return person


def spelling(name: str) -> str:
    return looks(clean(name))


def join(person: str, other: str) -> bool:
    """`person` goes by the name of `other` from now on. False if that lasts only the visit."""
    return settings.put(JOINED + person, other)


def separate(name: str) -> bool:
    # An earlier release told more spellings apart, so there may be several.
    keys = [each for each in _joined() if looks(each) == spelling(name)]
    are_stored = [settings.put(JOINED + each, "") for each in keys]
    return all(are_stored)


def _joined() -> dict[str, str]:
    return {
        name.removeprefix(JOINED): other
        for name, other in settings.everything().items()
        if name.startswith(JOINED) and isinstance(other, str) and other
    }
