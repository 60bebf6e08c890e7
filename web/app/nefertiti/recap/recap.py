"""What has happened since a player's last turn: a line for each rival, and one for the score."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.nefertiti import KIND_OF
from web.app.nefertiti.recap import rival_moves, score_changes
from web.app.nefertiti.recap.rival_moves import Part
from web.app.nefertiti.recap.score_changes import ScoreChange
from web.app.nefertiti.text import sentences
from web.app.nefertiti.turn import undo
from web.app.nefertiti.turn.market_history import History
from web.app.nefertiti.turn.targets import Target
from web.app.nefertiti.turn.undo import NefertitiMatch

# Moves in a settlement belong to nobody's turn.
SETTLING = (rules.Buy, rules.TakeMoney, rules.Forfeit)
NOBODYS_DOING = (rules.Opened, rules.AkhenatenArrived, rules.TradeDried)


class RivalLine(NamedTuple):
    seat: int
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


class Recap(NamedTuple):
    """For the player in `seat`. `changes` are what the rivals did to their score."""

    seat: int
    rivals: tuple[RivalLine, ...]
    news: str  # Their own roll, closing and forced moves, and the markets that opened
    changes: tuple[ScoreChange, ...]
    places: frozenset[Target]  # Where the rivals' moves still show on the board

    @property
    def points(self) -> int:
        return sum(change.points for change in self.changes)

    @property
    def reasons(self) -> str:
        """For `points`. Only where there are several does each have its figure."""
        if len(self.changes) == 1:
            return f"{self.changes[0].why}."
        return " ".join(f"{why} ({sentences.signed(points)})." for why, points in self.changes)


def of(match: NefertitiMatch, seat: int) -> Recap | None:
    """`None` while nothing has happened that this player did not choose."""
    history, names = match.history(), match.names
    began, ended = _last_turn(match, seat)
    moves: dict[int, list[Sequence[rules.Event]]] = {}
    changes: list[ScoreChange] = []
    for index, (move, events) in enumerate(history[ended:], ended):
        if move.seat != seat:
            moves.setdefault(move.seat, []).append(events)
            changes += score_changes.of(match, index, seat)
    news = sentences.tell(_news(match, began, seat), names, briefly=True)
    if not (moves or news):
        return None
    rivals = (RivalLine(rival, rival_moves.of(theirs, names)) for rival, theirs in moves.items())
    return Recap(seat, tuple(rivals), news, tuple(changes), _places(history[ended:], seat))


def _last_turn(match: NefertitiMatch, seat: int) -> tuple[int, int]:
    """How many moves had been made when it began, and when it ended.

    A turn that was forced does not count, as the player saw no recap in it.
    """

    def is_turn(length: int) -> bool:
        move = match.history()[length - 1][0]
        is_own = move.seat == seat and not isinstance(move, SETTLING)
        return is_own and not undo.was_forced(match, length - 1)

    began = ended = next((n for n in range(match.length, 0, -1) if is_turn(n)), 0)
    while began and is_turn(began):
        began -= 1
    return began, ended


def _news(match: NefertitiMatch, began: int, seat: int) -> Iterator[rules.Event]:
    for index, (move, events) in enumerate(match.history()[began:], began):
        is_own = move.seat == seat
        was_forced = is_own and undo.was_forced(match, index)
        for event in events:
            is_outcome = is_own and isinstance(event, rules.Rolled | rules.Closed)
            is_unchosen = was_forced and not isinstance(event, rules.Ended)
            if is_outcome or is_unchosen or isinstance(event, NOBODYS_DOING):
                yield event


def _places(history: History, seat: int) -> frozenset[Target]:
    places: set[Target] = set()
    for move, events in history:
        for event in events:
            match event:
                case rules.Returned():
                    places.discard(("space", event.market, *event.space.position))
                case _ if move.seat == seat:
                    pass
                case rules.Placed():
                    places.add(("space", event.market, *event.space.position))
                case rules.Hired():
                    places.add(("character", event.move.character))
                case rules.GiftTaken():
                    places.add(("holding", event.seat, KIND_OF[event.card]))
                case rules.Swapped():
                    places.add(("holding", event.seat, KIND_OF[event.take]))
                    places.add(("holding", event.opponent, KIND_OF[event.give]))
    return frozenset(places)
