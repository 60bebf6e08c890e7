"""A partner who has marked ahead. Their slates lie in the record, like every other secret."""

from contextlib import suppress
from typing import NamedTuple

from game_core import BadData, Field, Move, Player, Record, stella
from game_core.stella import MARKS_FOR_TWO, POSITIONS, ROUNDS

# For each round the marked positions, surest first
Orders = tuple[tuple[int, ...], ...]

# The player's field in a record
SLATES = "slates"
# In the notes of a game that came finished, until the table has watched it to the end
UNWATCHED = "unwatched"


class Partner(NamedTuple):
    name: str
    orders: Orders

    @property
    def player(self) -> Player:
        return Player(self.name, {SLATES: [list(order) for order in self.orders]})


def read_orders(slates: Field, *, whole: bool = True) -> Orders:
    """Unless they must be `whole`, marks may be missing. Raises `BadData`."""
    orders = []
    for slate, wanted in zip(slates.items(ROUNDS), MARKS_FOR_TWO, strict=True):
        marks = list(dict.fromkeys(mark.integer(POSITIONS) for mark in slate.items()))
        Field(marks, slate.place).items(wanted if whole else range(wanted + 1))
        orders.append(tuple(marks))
    return tuple(orders)


def marked_ahead(record: Record) -> dict[int, Orders]:
    """By seat. One whose slates cannot be read is played at the table."""
    found = {}
    for seat, player in enumerate(record.players):
        if SLATES in player.extras and len(record.players) == 2:
            with suppress(BadData):
                found[seat] = read_orders(Field(player.extras[SLATES], SLATES))
    return found


def in_person(player: Player) -> Player:
    """For another deal, to which the slates do not belong."""
    return Player(player.name, Field(player.extras, "player").others(SLATES))


def move(view: stella.View, orders: Orders) -> Move:
    """For the seat whose view this is: its slate, or its surest mark that is still unshown."""
    assert view.seat is not None
    order = orders[view.round]
    if view.phase is stella.Phase.ASSOCIATE:
        return stella.Mark(view.seat, tuple(sorted(order)))
    unshown = view.lanterns[view.seat].marks - {shown.position for shown in view.shown}
    return stella.Show(view.seat, next(each for each in (*order, *POSITIONS) if each in unshown))
