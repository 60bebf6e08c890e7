"""One player's marks in one round, and what the phone remembers of them."""

from web.app.stella.phones import codes
from web.app.stella.phones.links import Clue

FORMAT = 1
# Two games' worth, so that opening an earlier link wipes nothing.
REMEMBERED_ROUNDS = 8


class Slate:
    """Each name on a shared phone has its own. Without a `seat` the phone asks for a name."""

    def __init__(self, clue: Clue, seat: int | None, memory: object) -> None:
        """`memory` is what `remembered` gave; whatever else it is counts as nothing."""
        self.clue = clue
        self.seat = seat
        self.marks: set[int] = set()
        self.finished = False
        self.reopened = False
        for entry in filter(self._is_mine, _entries(memory)):
            marks = entry.get("marks")
            if seat is not None and isinstance(marks, list):
                known = [position for position in range(codes.POSITIONS) if position in marks]
                self.marks = set(known[: clue.exactly or codes.MOST_MARKS])
                self.finished = bool(self.is_whole() and entry.get("finished"))
                self.reopened = bool(entry.get("reopened"))

    def remembered(self, memory: object) -> dict[str, object]:
        """`memory` with this slate as its latest."""
        entries = [entry for entry in _entries(memory) if not self._is_mine(entry)]
        entries.append(
            {
                "game": self.clue.game,
                "key": self.clue.key,
                "seat": self.seat,
                "marks": sorted(self.marks),
                "finished": self.finished,
                "reopened": self.reopened,
            }
        )
        keys = [entry.get("key") for entry in entries]
        recent = [key for n, key in enumerate(keys) if key not in keys[n + 1 :]]
        kept = [entry for entry in entries if entry.get("key") in recent[-REMEMBERED_ROUNDS:]]
        return {"format": FORMAT, "slates": kept}

    def toggle(self, position: int) -> bool:
        """False if that would be one mark too many."""
        marks = self.marks ^ {position}
        if len(marks) > (self.clue.exactly or codes.MOST_MARKS):
            return False
        self.marks = marks
        return True

    def is_whole(self) -> bool:
        return len(self.marks) >= (self.clue.exactly or 1)

    def code(self) -> str:
        assert self.seat is not None
        return codes.spaced(codes.make(self.clue.key, self.seat, self.marks))

    def addressed_code(self) -> str:
        assert self.seat is not None
        return codes.addressed(self.clue.key, self.seat, self.marks)

    def _is_mine(self, entry: dict[str, object]) -> bool:
        return entry.get("key") == self.clue.key and entry.get("seat") == self.seat


def resume(clues: list[Clue], memory: object) -> Slate:
    """The slate of the clue that was open last in this game, unless the link is further on."""
    keys = [entry.get("key") for entry in _of_game(clues[0], memory)]
    return slate_for(next((each for each in clues if [each.key] == keys[-1:]), clues[0]), memory)


def slate_for(clue: Clue, memory: object) -> Slate:
    """That of the phone's owner. A phone that two have used in this game asks who is holding it."""
    entries = _of_game(clue, memory)
    # A name that was picked by mistake, and left without a mark, does not count.
    users = [entry.get("seat") for entry in entries if entry.get("marks") or entry is entries[-1]]
    people = [seat for seat, name in enumerate(clue.names) if name]
    owners = [seat for seat in people if users and all(seat == user for user in users)]
    return Slate(clue, owners[0] if owners else None, memory)


def _of_game(clue: Clue, memory: object) -> list[dict[str, object]]:
    return [entry for entry in _entries(memory) if entry.get("game") == clue.game]


def _entries(memory: object) -> list[dict[str, object]]:
    slates = memory.get("slates") if isinstance(memory, dict) else None
    return [each for each in slates if isinstance(each, dict)] if isinstance(slates, list) else []
