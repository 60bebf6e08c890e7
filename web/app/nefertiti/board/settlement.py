"""Draws a closing: its servants from the highest bid down, and what each came away with."""

from collections.abc import Sequence

from game_core import nefertiti as rules
from game_core.nefertiti import Servant
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import stall, symbols
from web.app.nefertiti.text import labels
from web.app.nefertiti.turn.market_history import MarketHistory

ROWS_A_COLUMN = 6


def is_long(history: MarketHistory) -> bool:
    return bool(history.closed and len(history.closed.servants) > ROWS_A_COLUMN)


def draw(root: Node, history: MarketHistory, names: tuple[str, ...]) -> None:
    servants, outcomes = history.closed.servants if history.closed else (), history.outcomes
    columns = 2 if is_long(history) else 1
    root.data(columns=columns).style(rows=-(-len(servants) // columns))
    for row, (index, servant) in root.repeat(enumerate(servants)):
        row.aria(current=index == len(outcomes) or None)
        row.draw(_draw_row, servant, outcomes[index] if index < len(outcomes) else (), names)


def _draw_row(
    row: Node, servant: Servant, events: tuple[rules.Event, ...], names: tuple[str, ...]
) -> None:
    (seat, space), (pieces, figure) = servant, _outcome(events)
    is_unpaid = any(isinstance(event, rules.Forfeited) for event in events)
    row.data(seat=seat, unpaid=is_unpaid)
    row.part("name").text(names[seat])
    stall.draw_space(row.part("space"), space)
    row.part("told").text(labels.settled(servant, events, names))
    for icon, piece in row.part("pieces").repeat(pieces):
        symbols.show(icon, piece)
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
