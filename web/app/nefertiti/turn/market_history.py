"""What earlier moves have left lying on a market: dice, its last settlement, or Akhenaten."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game_core import Move
from game_core import nefertiti as rules

History = Sequence[tuple[Move, Sequence[rules.Event]]]


@dataclass
class MarketHistory:
    """`outcomes` has the events of each settled servant; move number `settled_by` was the last."""

    roll: rules.Rolled | None = None
    closed: rules.Closed | None = None
    outcomes: list[tuple[rules.Event, ...]] = field(default_factory=list)
    settled_by: int | None = None
    akhenaten: bool = False


def follow(history: History) -> dict[str, MarketHistory]:
    """By market."""
    histories: dict[str, MarketHistory] = defaultdict(MarketHistory)
    first = _first_that_shows(history)
    for number, (_move, events) in enumerate(history[first:], first + 1):
        for index, event in enumerate(events):
            match event:
                case rules.Placed() | rules.Opened():
                    histories[event.market] = MarketHistory()
                case rules.Rolled():
                    histories[event.market].roll = event
                case rules.Closed():
                    histories[event.market].closed = event
                case rules.Returned():
                    histories[event.market].outcomes.append(tuple(events[:index]))
                case rules.Switched():
                    histories[event.market].settled_by = number
                    histories[event.market].roll = None
                case rules.AkhenatenArrived():
                    histories[event.market].akhenaten = True
    return histories


def _first_that_shows(history: History) -> int:
    """Every market has been opened or had a servant placed on it since the move of this index."""
    index, uncleared = len(history), set(rules.MARKETS)
    while index and uncleared:
        index -= 1
        for event in history[index][1]:
            if isinstance(event, rules.Placed | rules.Opened):
                uncleared.discard(event.market)
    return index
