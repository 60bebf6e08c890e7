"""What earlier moves have left lying on a market: dice, its last settlement, or Akhenaten."""

from collections import defaultdict
from dataclasses import dataclass, field

from game_core import Move
from game_core import nefertiti as rules
from web.app.nefertiti.undo import NefertitiMatch


@dataclass
class Trace:
    """`outcomes` has the events of each settled servant; move number `settled_by` was the last."""

    roll: rules.Rolled | None = None
    closed: rules.Closed | None = None
    outcomes: list[list[rules.Event]] = field(default_factory=list)
    settled_by: int | None = None
    akhenaten: bool = False


def follow(match: NefertitiMatch) -> dict[str, Trace]:
    """Each market's trace."""
    traces: dict[str, Trace] = defaultdict(Trace)
    for number, _move, events in reversed(_since_last_cleared(match)):
        for index, event in enumerate(events):
            match event:
                case rules.Placed() | rules.Opened():
                    traces[event.market] = Trace()
                case rules.Rolled():
                    traces[event.market].roll = event
                case rules.Closed():
                    traces[event.market].closed = event
                case rules.Returned():
                    traces[event.market].outcomes.append(list(events[:index]))
                case rules.Switched():
                    traces[event.market].settled_by = number
                    traces[event.market].roll = None
                case rules.AkhenatenArrived():
                    traces[event.market].akhenaten = True
    return traces


def _since_last_cleared(match: NefertitiMatch) -> list[tuple[int, Move, tuple[rules.Event, ...]]]:
    """The latest moves, back to where each market had a servant placed on it or was opened."""
    moves, uncleared = [], set(rules.MARKETS)
    for number, move, events in match.backwards():
        moves.append((number, move, events))
        uncleared -= {
            each.market for each in events if isinstance(each, rules.Placed | rules.Opened)
        }
        if not uncleared:
            break
    return moves
