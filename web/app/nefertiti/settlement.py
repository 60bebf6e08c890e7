"""Draws a closing: its servants from the highest bid down, and what each came away with."""

from collections.abc import Sequence

from game_core import nefertiti as rules
from web.app.browser.node import Node
from web.app.i18n import _
from web.app.nefertiti import sentences, stall, symbols, terms
from web.app.nefertiti.sitting import Sitting
from web.app.nefertiti.traces import Trace

ROWS_A_COLUMN = 6


def draw(root: Node, trace: Trace, sitting: Sitting) -> None:
    assert trace.closed
    names, servants = sitting.match.names, trace.closed.servants
    columns = 1 if len(servants) <= ROWS_A_COLUMN else 2
    root.data(columns=columns).style(rows=-(-len(servants) // columns))
    for row, (index, (seat, space)) in root.repeat(enumerate(servants)):
        events = trace.outcomes[index] if index < len(trace.outcomes) else []
        row.data(seat=seat).aria(current=index == len(trace.outcomes) or None)
        row.data(unpaid=any(isinstance(event, rules.Forfeited) for event in events))
        row.part("name").text(names[seat])
        stall.draw_space(row.part("space"), space)
        outcome = sentences.tell(events, names) or _("{name} is waiting.", name=names[seat])
        row.part("told").text(f"{terms.space(space)}. {outcome}")
        pieces, figure = _outcome(events)
        for picture, piece in row.part("pieces").repeat(pieces):
            symbols.show(picture.part("picture"), piece)
        row.part("figure").text(figure)


def _outcome(events: Sequence[rules.Event]) -> tuple[list[str], str]:
    pieces, figure = [], ""
    for event in events:
        match event:
            case rules.Paid():
                figure = f"−{event.deben}"
            case rules.GiftTaken():
                pieces += [event.card, "seal"] if event.sealed else [event.card]
            case rules.Received():
                pieces, figure = ["gold"], f"+{event.deben}"
            case rules.Forfeited():
                pieces = [event.card] if event.card else []
    return pieces, figure
