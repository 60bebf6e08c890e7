"""Moves go back as far as the last thing revealed, and those that nobody chose with them."""

from contextlib import suppress

from game_core import Field, IllegalMove, Move, Plain, Reason, Refusal, phrase
from game_core import nefertiti as rules
from web.app.table.match import Match

NefertitiMatch = Match[rules.Event, rules.View]

# In the match's notes, so that redo outlives a reload
UNDONE = "undone"


class UndoProblem(Reason):
    NO_UNDO = phrase("No move can be taken back. Rolled dice and drawn cards are final.")
    NO_REDO = phrase("No move has been taken back.")


def was_forced(match: NefertitiMatch, index: int) -> bool:
    """Whether the move of this index was the only legal one."""
    return len(match.until(index).legal_moves()) == 1


def _was_decided(match: NefertitiMatch, index: int) -> bool:
    return not (match.levels[match.history()[index][0].seat] or was_forced(match, index))


def last_decision(match: NefertitiMatch) -> int | None:
    """The index of the latest move that a person chose, unless something was revealed since."""
    for index in reversed(range(match.length)):
        if any(map(_reveals, match.history()[index][1])):
            return None
        if _was_decided(match, index):
            return index
    return None


def take_back(match: NefertitiMatch) -> NefertitiMatch:
    """The match before a person's latest move. Raises a `Refusal`."""
    if (index := last_decision(match)) is None:
        raise Refusal(UndoProblem.NO_UNDO)
    earlier = match.until(index)
    earlier.notes[UNDONE] = [*match.record.moves[index:], *match.notes.get(UNDONE, ())]
    return earlier


def undone(notes: Plain) -> list[Move]:
    """The moves that were taken back, in the order of play. Raises `BadData`."""
    return [rules.read_move(move.fields()) for move in Field(notes.get(UNDONE, []), UNDONE).items()]


def next_decision(match: NefertitiMatch) -> list[Move]:
    """The move that was last taken back, with the forced and computers' moves that followed."""
    moves: list[Move] = []
    if UNDONE in match.notes:
        trial = match.until(match.length)
        # Notes from a backup may hold any move.
        with suppress(IllegalMove):
            for move in undone(match.notes):
                trial.play(move)
                if moves and _was_decided(trial, trial.length - 1):
                    break
                moves.append(move)
    return moves


def go_on(match: NefertitiMatch, *, redone: int) -> None:
    """After a move: what has been made again is no longer undone, and a new move ends redo."""
    rest = match.notes.pop(UNDONE, [])[redone:]
    if redone and rest:
        match.notes[UNDONE] = rest


def _reveals(event: rules.Event) -> bool:
    if isinstance(event, rules.Opened):
        return event.drawn > 0
    return isinstance(event, rules.Rolled | rules.AkhenatenArrived)
