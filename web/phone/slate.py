"""One player's marks in one round, and what the phone remembers of them."""

from web.app.stella.phones import codes
from web.app.stella.phones.links import Round

FORMAT = 1
# Two games' worth, so that opening an earlier link wipes nothing.
REMEMBERED = 8


class Slate:
    def __init__(self, round: Round, memory: object) -> None:
        """`memory` is what `remembered` gave; whatever else it is counts as nothing."""
        self.round = round
        self.seat: int | None = None
        self.marks: set[int] = set()
        self.finished = False
        self.reopened = False
        for entry in _entries(memory):
            if entry.get("game") == round.game:
                self._recall(entry)

    def _recall(self, entry: dict[str, object]) -> None:
        people = [seat for seat, name in enumerate(self.round.names) if name]
        self.seat = next((seat for seat in people if seat == entry.get("seat")), None)
        marks = entry.get("marks")
        if entry.get("key") == self.round.key and isinstance(marks, list):
            known = [position for position in range(codes.POSITIONS) if position in marks]
            self.marks = set(known[: codes.MOST_MARKS])
            self.finished = bool(self.marks and entry.get("finished"))
            self.reopened = bool(entry.get("reopened"))

    def remembered(self, memory: object) -> dict[str, object]:
        """`memory` with this slate as its latest."""
        others = [entry for entry in _entries(memory) if entry.get("key") != self.round.key]
        others.append(
            {
                "game": self.round.game,
                "key": self.round.key,
                "seat": self.seat,
                "marks": sorted(self.marks),
                "finished": self.finished,
                "reopened": self.reopened,
            }
        )
        return {"format": FORMAT, "slates": others[-REMEMBERED:]}

    def toggle(self, position: int) -> bool:
        """False if that would be one mark too many."""
        marks = self.marks ^ {position}
        if len(marks) > codes.MOST_MARKS:
            return False
        self.marks = marks
        return True

    def code(self) -> str:
        assert self.seat is not None
        return codes.spaced(codes.make(self.round.key, self.seat, self.marks))


def _entries(memory: object) -> list[dict[str, object]]:
    slates = memory.get("slates") if isinstance(memory, dict) else None
    return [each for each in slates if isinstance(each, dict)] if isinstance(slates, list) else []
