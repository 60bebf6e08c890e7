"""A position in Nefertiti. Its only secret is the order of the deck."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from game_core.nefertiti.edition import Character, Edition
from game_core.nefertiti.pieces import CARDS, KIND_OF, MARKETS
from game_core.nefertiti.stalls import Cause, Servant, Space, Stall

Item = TypeVar("Item")


class Phase(StrEnum):
    TURN = "turn"  # The player may still hire.
    PLACE = "place"  # A character was hired; what is left is to place, or to name a market.
    ROLL = "roll"
    SETTLE = "settle"
    OVER = "over"


class Player(NamedTuple):
    """`servants` are those in hand, and `points` those scored during play."""

    deben: int
    seals: int
    servants: int
    points: int
    gifts: tuple[str, ...]

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys([KIND_OF[card] for card in self.gifts]))

    def cards_of(self, kind: str) -> list[str]:
        """A single senet comes before a double."""
        return [card for card in self.gifts if KIND_OF[card] == kind]

    def gaining(self, *cards: str) -> "Player":
        return self._replace(gifts=tuple(sorted(self.gifts + cards, key=CARDS.index)))

    def losing(self, *cards: str) -> "Player":
        gifts = list(self.gifts)
        for card in cards:
            gifts.remove(card)
        return self._replace(gifts=tuple(gifts))


class Market(NamedTuple):
    """`gifts` has `None` in an empty slot. Only the top gift, in slot 0, can be `sealed`.

    `servants` stand in the order they came, and during a closing in the order they are settled.
    """

    name: str
    stall: Stall
    is_open: bool
    reserve: int
    gifts: tuple[str | None, ...]
    sealed: bool
    servants: tuple[Servant, ...]

    @property
    def half(self) -> int:
        """Half of the reserve, rounded up."""
        return (self.reserve + 1) // 2

    @property
    def unsealed(self) -> list[int]:
        """The slots that hold a gift without a seal."""
        return [slot for slot, card in enumerate(self.gifts) if card and (slot or not self.sealed)]

    def without(self, *slots: int) -> "Market":
        """The seal leaves with its gift."""
        gifts = tuple([None if slot in slots else card for slot, card in enumerate(self.gifts)])
        return self._replace(gifts=gifts, sealed=self.sealed and 0 not in slots)


class Placed(NamedTuple):
    seat: int
    market: str
    space: Space


class Closing(NamedTuple):
    """`servants` are all who stood there, highest bid first; so many are `settled` already."""

    market: str
    cause: Cause
    servants: tuple[Servant, ...]
    settled: int


class State(NamedTuple):
    edition: Edition
    phase: Phase
    turn: int  # Whose turn it is; during a closing, who holds the ankh.
    placements: int  # How many servants this turn has still to place.
    players: tuple[Player, ...]
    markets: tuple[Market, ...]
    characters: tuple[Character, ...]
    supply: int  # Of seals.
    deck: tuple[str, ...]
    waiting: str | None  # The market that opens next, or `None` when none will.
    idle: int  # How many markets have closed since a gift was last bought.
    last: Placed | None
    closing: Closing | None

    @property
    def to_act(self) -> int:
        closing = self.closing
        return closing.servants[closing.settled].seat if closing else self.turn

    def market(self, name: str) -> Market:
        return self.markets[MARKETS.index(name)]

    def players_with(self, seat: int, player: Player) -> tuple[Player, ...]:
        return _put(self.players, seat, player)

    def markets_with(self, market: Market) -> tuple[Market, ...]:
        return _put(self.markets, MARKETS.index(market.name), market)


def _put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
