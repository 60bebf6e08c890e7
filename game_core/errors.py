"""Why something was refused: a code with values, so that a page can say it in any language."""

from enum import Enum


def phrase(english: str) -> str:
    """Mark a sentence for the catalogues; it is translated where it is shown."""
    return english


class Reason(Enum):
    """A member's name is its code, and its value the English sentence."""

    value: str


class Refusal(ValueError):
    """Carries a `reason` and the `values` for its sentence; `str()` gives that in English."""

    def __init__(self, reason: Reason, **values: object) -> None:
        super().__init__(reason.value.format(**values))
        self.reason = reason
        self.values = values


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid."""


class BadData(Refusal):
    """A file or a piece of plain data that is not what it should be."""


class MoveProblem(Reason):
    """What no game allows."""

    GAME_OVER = phrase("The game is over.")
    NO_SUCH_SEAT = phrase("Nobody sits in seat {seat}.")
    BAD_MOVE = phrase("Move {index}: {cause}")


class BadMove(BadData):
    """The move at `index` of a record is illegal or malformed, for the given `cause`."""

    def __init__(self, index: int, cause: Refusal) -> None:
        super().__init__(MoveProblem.BAD_MOVE, index=index, cause=cause)
        self.index = index
        self.cause = cause
