"""What a player can do."""

from dataclasses import dataclass
from typing import ClassVar

from game_core.game import Move
from game_core.nefertiti.pieces import CARDS, CHARACTERS, KINDS, MARKETS
from game_core.plain import Field, Plain


@dataclass(frozen=True, slots=True)
class Place(Move):
    """Put a servant on the `space` at (row, column)."""

    type = "place"
    market: str
    space: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Roll(Move):
    """The faces rolled after a placement on a dice stall."""

    type = "roll"
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Close(Move):
    """A player with no servant in hand closes a market."""

    type = "close"
    market: str


@dataclass(frozen=True, slots=True)
class Buy(Move):
    """Pay the bid and take the gifts in `slots`."""

    type = "buy"
    slots: tuple[int, ...]


class TakeMoney(Move):
    """A lower bid takes half of the reserve."""

    __slots__ = ()
    type = "take_money"


@dataclass(frozen=True, slots=True)
class Forfeit(Move):
    """The highest bid cannot be paid: give up a card, or `None` when there is none."""

    type = "forfeit"
    card: str | None


class Hire(Move):
    """Pay a seal for a character. Each has a class of its own."""

    __slots__ = ()
    type = "hire"
    character: ClassVar[str]

    def to_data(self) -> Plain:
        head = {"type": self.type, "seat": self.seat, "character": self.character}
        return head | super().to_data()


@dataclass(frozen=True, slots=True)
class HireScribe(Hire):
    character = "scribe"
    strength: int
    kind: str


@dataclass(frozen=True, slots=True)
class HireVizier(Hire):
    character = "vizier"
    strength: int


@dataclass(frozen=True, slots=True)
class HireTreasurer(Hire):
    character = "treasurer"
    market: str


class HireForeman(Hire):
    __slots__ = ()
    character = "foreman"


@dataclass(frozen=True, slots=True)
class HireThief(Hire):
    character = "thief"
    market: str
    slot: int


@dataclass(frozen=True, slots=True)
class HireMerchant(Hire):
    character = "merchant"
    give: str
    opponent: int
    take: str


@dataclass(frozen=True, slots=True)
class HireRoyalServant(Hire):
    character = "royal_servant"
    kind: str


_TYPES = tuple(kind.type for kind in (Hire, Place, Roll, Close, Buy, TakeMoney, Forfeit))


def read_move(data: object) -> Move:
    """A move from its form in a record. Raises `BadData`."""
    move = Field(data, "move")
    kind = move["type"].choice(_TYPES)
    seat = move["seat"].integer()
    match kind:
        case Hire.type:
            return _read_hire(move, seat)
        case Place.type:
            row, column = (number.integer() for number in move["space"].items(2))
            return Place(seat, move["market"].choice(MARKETS), (row, column))
        case Roll.type:
            return Roll(seat, tuple(face.integer() for face in move["dice"].items()))
        case Close.type:
            return Close(seat, move["market"].choice(MARKETS))
        case Buy.type:
            return Buy(seat, tuple(sorted(slot.integer() for slot in move["slots"].items())))
        case Forfeit.type:
            return Forfeit(seat, None if move["card"].data is None else move["card"].choice(CARDS))
        case _:
            return TakeMoney(seat)


def _read_hire(move: Field, seat: int) -> Hire:
    match move["character"].choice(CHARACTERS):
        case HireScribe.character:
            return HireScribe(seat, move["strength"].integer(), move["kind"].choice(KINDS))
        case HireVizier.character:
            return HireVizier(seat, move["strength"].integer())
        case HireTreasurer.character:
            return HireTreasurer(seat, move["market"].choice(MARKETS))
        case HireThief.character:
            return HireThief(seat, move["market"].choice(MARKETS), move["slot"].integer())
        case HireMerchant.character:
            give, take = move["give"].choice(CARDS), move["take"].choice(CARDS)
            return HireMerchant(seat, give, move["opponent"].integer(), take)
        case HireRoyalServant.character:
            return HireRoyalServant(seat, move["kind"].choice(KINDS))
        case _:
            return HireForeman(seat)
