"""What a gift on offer would do to the scores, and how many of its kind may still come."""

from collections.abc import Sequence
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core.nefertiti.pieces import GIFTS_ON, KIND_OF, KINDS
from web.app.nefertiti.text.sentences import signed
from web.app.shell.i18n import _


class Worth(NamedTuple):
    """The `gain` of the player in `seat`, and what changes for each other holder, by seat."""

    seat: int
    gain: int
    others: tuple[tuple[int, int], ...]


def of(card: str, seat: int, view: rules.View) -> Worth:
    """The gift alone: neither its price nor a seal that comes with it."""
    rate = view.rates[KINDS.index(KIND_OF[card])]
    each = rate._replace(holders=tuple({*rate.holders, seat})).each
    others = tuple(
        (holder, held.gifts * (each - held.each))
        for holder in rate.holders
        for held in view.players[holder].score.holdings
        if held.kind == rate.kind and held.each != each
    )
    return Worth(seat, GIFTS_ON[card] * each, others)


def sentence(worth: Worth, names: Sequence[str]) -> str:
    changes = ((worth.seat, worth.gain), *worth.others)
    listed = ", ".join(f"{names[seat]}\u00a0{signed(points)}" for seat, points in changes)
    return _("If {name} gets it: {changes}", name=names[worth.seat], changes=listed)


def unseen(kind: str, view: rules.View) -> int:
    """How many cards of this kind are in the deck."""
    return sum(KIND_OF.get(card) == kind for card in view.unseen)
