"""What the rules report, in the order it happens. Everybody at the table may hear all of it."""

from enum import StrEnum
from typing import NamedTuple

from game_core.nefertiti.moves import Hire
from game_core.nefertiti.stalls import Cause, Servant, Space
from game_core.nefertiti.state import Placed, State


class Income(StrEnum):
    FIRST_SERVANT = "first_servant"
    COIN_SPACE = "coin_space"
    LOWER_BID = "lower_bid"
    TREASURER = "treasurer"


class Received(NamedTuple):
    """Deben went from the market's reserve to the player. A lower bid may receive 0."""

    seat: int
    market: str
    deben: int
    why: Income


class Paid(NamedTuple):
    """Deben went from the player to the market's reserve. A bid may be 0."""

    seat: int
    market: str
    deben: int


class GiftTaken(NamedTuple):
    """Bought or stolen; a `sealed` gift brings its seal along."""

    seat: int
    market: str
    slot: int
    card: str
    sealed: bool


class Hired(NamedTuple):
    """A seal went from the player to the supply. The character's effect follows."""

    seat: int
    move: Hire


class Scored(NamedTuple):
    seat: int
    points: int


class Discarded(NamedTuple):
    """The card left the game, through a scribe or a royal servant."""

    seat: int
    card: str


class Swapped(NamedTuple):
    seat: int
    give: str
    opponent: int
    take: str


class Rolled(NamedTuple):
    seat: int
    market: str
    dice: tuple[int, ...]
    closes: bool


class Closed(NamedTuple):
    """`seat` holds the ankh; `servants` will be settled in this order."""

    seat: int
    market: str
    cause: Cause
    servants: tuple[Servant, ...]


class Forfeited(NamedTuple):
    """The highest bid could not be paid, and `card`, if any, left the game."""

    seat: int
    market: str
    bid: int
    card: str | None


class Returned(NamedTuple):
    """A settled servant went back to its owner."""

    seat: int
    market: str
    space: Space


class Switched(NamedTuple):
    """All are settled, and the market has turned to its stall on `side`."""

    market: str
    side: str


class Opened(NamedTuple):
    """The last `drawn` of the gifts came from the deck, and a `new_seal` from the supply."""

    market: str
    gifts: tuple[str, ...]
    drawn: int
    sealed: bool
    new_seal: bool


class AkhenatenArrived(NamedTuple):
    """`market` stays closed for good, and none opens again."""

    market: str


class TradeDried(NamedTuple):
    """So many `closings` in a row sold no gift: `market` stays closed, and none opens again."""

    market: str
    closings: int


class TurnBegan(NamedTuple):
    seat: int


class Ended(NamedTuple):
    winners: tuple[int, ...]


Event = (
    Placed
    | Received
    | Paid
    | GiftTaken
    | Hired
    | Scored
    | Discarded
    | Swapped
    | Rolled
    | Closed
    | Forfeited
    | Returned
    | Switched
    | Opened
    | AkhenatenArrived
    | TradeDried
    | TurnBegan
    | Ended
)
Outcome = tuple[State, tuple[Event, ...]]
