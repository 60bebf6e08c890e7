"""Moves go back as far as the last thing revealed, and computer players' replies with them."""

from game_core import Move
from game_core import nefertiti as rules
from game_core.errors import Reason, phrase
from web.app.table.match import Match

NefertitiMatch = Match[rules.Event, rules.View]


class UndoProblem(Reason):
    NO_UNDO = phrase("No move can be taken back. Rolled dice and drawn cards are final.")
    NO_REDO = phrase("No move has been taken back.")


def last_decision(match: NefertitiMatch) -> int | None:
    """The index of a person's latest move, unless something has been revealed since."""
    levels = match.levels
    for age, (move, events) in enumerate(reversed(match.history()), 1):
        if any(map(_reveals, events)):
            return None
        if not levels[move.seat]:
            return match.length - age
    return None


def next_decision(match: NefertitiMatch, undone: NefertitiMatch | None) -> list[Move]:
    """The move that followed in `undone`, with the computer players' replies."""
    if not undone or undone.record.moves[: match.length] != match.record.moves:
        return []
    moves: list[Move] = []
    for move, _events in undone.history()[match.length :]:
        if moves and not match.levels[move.seat]:
            break
        moves.append(move)
    return moves


def _reveals(event: rules.Event) -> bool:
    if isinstance(event, rules.Opened):
        return event.drawn > 0
    return isinstance(event, rules.Rolled | rules.AkhenatenArrived)
