"""The invitation that is being marked, or was last sent. The device keeps it at every tap."""

import json
from typing import NamedTuple, Self

from game_core import BadData, Field, Reason, Refusal, parse_json, phrase
from game_core.stella import MARKS_FOR_TWO, ROUNDS
from web.app.browser.storage import settings
from web.app.stella.two.friends.link import Deal, Link
from web.app.stella.two.friends.partner import Orders, Partner, read_orders
from web.app.storage.drafts import Drafts
from web.app.table.seats.players import clean

DRAFTS, ID = Drafts("invitation-drafts"), "last"
OWN_NAME = "own-name"


class DraftProblem(Reason):
    NAMELESS = phrase("Type your name first, so that your friend sees who it is.")
    FULL = phrase("This round takes {count} marks. Take one back first.")
    SHORT = phrase("Mark {count} pictures in this round first.")


class Draft(NamedTuple):
    """`round` is the one on show."""

    deal: Deal
    name: str
    orders: Orders = ((),) * ROUNDS
    round: int = 0

    @classmethod
    def kept(cls) -> Self | None:
        try:
            draft = Field(parse_json(DRAFTS.all().get(ID, {}).get("draft", "")), "draft")
            orders = read_orders(draft["slates"], whole=False)
            round = draft["round"].integer(range(ROUNDS))
            return cls(Deal.from_data(draft), draft["name"].text(), orders, round)
        except BadData:
            return None

    def keep(self) -> None:
        own = {"name": self.name, "slates": self.orders, "round": self.round}
        DRAFTS.keep(ID, {"draft": json.dumps(self.deal.to_data() | own)})

    @property
    def order(self) -> tuple[int, ...]:
        return self.orders[self.round]

    @property
    def wanted(self) -> int:
        return MARKS_FOR_TWO[self.round]

    @property
    def link(self) -> Link | None:
        """Once all is marked."""
        is_whole = tuple(map(len, self.orders)) == MARKS_FOR_TWO
        return Link(self.deal, (Partner(self.name, self.orders),)) if is_whole else None

    def toggled(self, position: int) -> Self:
        """A new mark is the least sure. Raises a `Refusal`."""
        if position in self.order:
            return self._ordered(*(each for each in self.order if each != position))
        if len(self.order) == self.wanted:
            raise Refusal(DraftProblem.FULL, count=self.wanted)
        return self._ordered(*self.order, position)

    def raised(self, place: int) -> Self:
        """With the mark in that place one further to the front."""
        order = list(self.order)
        order.insert(max(place - 1, 0), order.pop(place))
        return self._ordered(*order)

    def _ordered(self, *order: int) -> Self:
        orders = (*self.orders[: self.round], order, *self.orders[self.round + 1 :])
        return self._replace(orders=orders)


def own_name() -> str:
    """As it was last given for a link."""
    return str(settings.get(OWN_NAME, ""))


def signed(typed: str) -> str:
    """The name for a link. Raises a `Refusal`."""
    if not (name := clean(typed)):
        raise Refusal(DraftProblem.NAMELESS)
    return name


def remember(name: str) -> None:
    settings.put(OWN_NAME, name)
