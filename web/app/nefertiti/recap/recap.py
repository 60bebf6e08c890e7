"""What has happened since a player's last turn: a line for each rival, and one for the score."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.nefertiti import KIND_OF
from web.app.nefertiti.recap import rival_moves, score_changes
from web.app.nefertiti.recap.rival_moves import Deed
from web.app.nefertiti.recap.score_changes import Change
from web.app.nefertiti.text import sentences
from web.app.nefertiti.turn.market_history import History
from web.app.nefertiti.turn.targets import Target
from web.app.nefertiti.turn.undo import NefertitiMatch

# Moves in a settlement belong to nobody's turn.
SETTLING = (rules.Buy, rules.TakeMoney, rules.Forfeit)
NOBODYS_DOING = (rules.Opened, rules.AkhenatenArrived, rules.TradeDried)


class Line(NamedTuple):
    seat: int
    deeds: tuple[Deed, ...]


class Recap(NamedTuple):
    """For the player in `seat`. What rivals did to their score comes first in `changes`."""

    seat: int
    rivals: tuple[Line, ...]
    news: str  # Their own roll and closing, and the markets that opened
    changes: tuple[Change, ...]
    places: frozenset[Target]  # Where the rivals' moves still show on the board

    @property
    def points(self) -> int:
        return sum(change.points for change in self.changes)

    @property
    def causes(self) -> list[str]:
        return [f"{cause} ({sentences.signed(points)})." for cause, points in self.changes]


def of(match: NefertitiMatch, seat: int) -> Recap | None:
    """`None` while nothing has happened that this player did not choose."""
    history, names = match.history(), match.names
    began, ended = _last_turn(history, seat)
    moves: dict[int, list[Sequence[rules.Event]]] = {}
    for move, events in history[ended:]:
        if move.seat != seat:
            moves.setdefault(move.seat, []).append(events)
    news = sentences.tell(_news(history[began:], seat), names, briefly=True)
    if not (moves or news):
        return None
    order = sorted(range(began, match.length), key=lambda index: history[index][0].seat == seat)
    return Recap(
        seat,
        tuple(Line(rival, rival_moves.of(theirs, names)) for rival, theirs in moves.items()),
        news,
        tuple(change for index in order for change in score_changes.of(match, index, seat)),
        _places(history[ended:], seat),
    )


def _last_turn(history: History, seat: int) -> tuple[int, int]:
    """How many moves had been made when it began, and when it ended."""

    def is_turn(length: int) -> bool:
        move = history[length - 1][0]
        return move.seat == seat and not isinstance(move, SETTLING)

    began = ended = next((n for n in range(len(history), 0, -1) if is_turn(n)), 0)
    while began and is_turn(began):
        began -= 1
    return began, ended


def _news(history: History, seat: int) -> Iterator[rules.Event]:
    for _move, events in history:
        for event in events:
            is_own = isinstance(event, rules.Rolled | rules.Closed) and event.seat == seat
            if is_own or isinstance(event, NOBODYS_DOING):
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
