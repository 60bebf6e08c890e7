"""What a player can do."""

from dataclasses import dataclass

from game_core.game import Move
from game_core.plain import Field


@dataclass(frozen=True, slots=True)
class SwitchWord(Move):
    """The first scout takes the card's lower word."""

    type = "switch_word"


@dataclass(frozen=True, slots=True)
class Mark(Move):
    """A player's whole slate for the round."""

    type = "mark"
    positions: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Show(Move):
    """The scout shows one of their marks."""

    type = "show"
    position: int


@dataclass(frozen=True, slots=True)
class Join(Move):
    """An absent seat comes to the table."""

    type = "join"


@dataclass(frozen=True, slots=True)
class Leave(Move):
    """A seat sits out until it joins again."""

    type = "leave"


def read_move(data: object) -> Move:
    """A move from its form in a record. Raises `BadData`."""
    move = Field(data, "move")
    kind = move["type"].choice((SwitchWord.type, Mark.type, Show.type, Join.type, Leave.type))
    seat = move["seat"].integer()
    match kind:
        case Mark.type:
            return Mark(seat, tuple(position.integer() for position in move["positions"].items()))
        case Show.type:
            return Show(seat, move["position"].integer())
        case Join.type:
            return Join(seat)
        case Leave.type:
            return Leave(seat)
        case _:
            return SwitchWord(seat)
