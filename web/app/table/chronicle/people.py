"""Who is who: people are matched by name in any letter case, and two spellings can be joined."""

from web.app.browser.storage import settings
from web.app.table.seats.players import clean, looks

# A setting for each joined spelling, so that a backup's are taken over one by one.
JOINED = "same-as/"


class People:
    def __init__(self) -> None:
        self._joined = {
            name.removeprefix(JOINED): other
            for name, other in settings.everything().items()
            if name.startswith(JOINED) and isinstance(other, str)
        }
        self._found: dict[str, str] = {}

    def who(self, name: str) -> str:
        """The same for all spellings of one person's name, and empty for no name."""
        if name not in self._found:
            path = [spelling(name)]
            while (other := self._joined.get(path[-1])) and other not in path:
                path.append(other)
            # Two devices may have joined the same spellings the other way round.
            self._found[name] = min(path[path.index(other) :]) if other else path[-1]
        return self._found[name]


def spelling(name: str) -> str:
    return looks(clean(name))


def join(person: str, other: str) -> bool:
    """`person` goes by the name of `other` from now on. False if that lasts only the visit."""
    return settings.put(JOINED + person, other)


def separate(name: str) -> bool:
    return settings.put(JOINED + spelling(name), "")
