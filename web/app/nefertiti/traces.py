"""What earlier moves have left lying on a market: dice, its last settlement, or Akhenaten."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game_core import nefertiti as rules


@dataclass
class Trace:
    """`outcomes` has the events of each settled servant; move number `settled_by` was the last."""

    roll: rules.Rolled | None = None
    closed: rules.Closed | None = None
    outcomes: list[list[rules.Event]] = field(default_factory=list)
    settled_by: int | None = None
    akhenaten: bool = False


def follow(moves: Iterable[Sequence[rules.Event]]) -> dict[str, Trace]:
    """Each market's trace after moves with these events."""
    traces: dict[str, Trace] = defaultdict(Trace)
    for number, events in enumerate(moves, 1):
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
