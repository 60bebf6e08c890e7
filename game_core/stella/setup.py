"""Dealing, and the state that a deal starts from."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from random import Random

from game_core.errors import BadData, Reason, phrase
from game_core.plain import Field, Plain
from game_core.stella.state import FEWEST_RIVALS, POSITIONS, ROUNDS, ROW, SEATS, Phase, State

PICTURES = len(POSITIONS) + (ROUNDS - 1) * ROW


class DealProblem(Reason):
    SAME_PICTURE = phrase("The picture “{picture}” is dealt twice.")
    SEATED_FOR_TWO = phrase("A game for two has no guests, so setup.seated must be left out.")


def deal(
    seats: int, pictures: Sequence[str], words: Sequence[tuple[str, str]], rng: Random
) -> Plain:
    """A record's `setup`, drawn from at least 30 pictures and 4 word cards."""
    return {
        "first": rng.randrange(seats),
        "pictures": rng.sample(pictures, PICTURES),
        "words": [list(card) for card in rng.sample(words, ROUNDS)],
    }


def apart(words: Iterable[str], count: int, close: Collection[Collection[str]] = ()) -> list[str]:
    """The first `count` of these words, passing over any that is `close` to one before it."""
    taken: list[str] = []
    barred: set[str] = set()
    for word in words:
        if len(taken) < count and word not in barred:
            taken.append(word)
            barred.update([word], *(group for group in close if word in group))
    return taken


def start(seats: int, setup: Plain) -> State:
    """The state before the first move. Raises `BadData`."""
    Field(seats, "seats").integer(SEATS)
    dealt = Field(setup, "setup")
    seated = seats
    if "seated" in dealt.fields():
        if seats < FEWEST_RIVALS:
            raise BadData(DealProblem.SEATED_FOR_TWO)
        seated = dealt["seated"].integer(range(FEWEST_RIVALS, seats + 1))
    young = dealt["young"].items() if "young" in dealt.fields() else []
    pictures = tuple(picture.text() for picture in dealt["pictures"].items(PICTURES))
    [(picture, times)] = Counter(pictures).most_common(1)
    if times > 1:
        raise BadData(DealProblem.SAME_PICTURE, picture=picture)
    cards = (card.items(2) for card in dealt["words"].items(ROUNDS))
    return State(
        round=0,
        phase=Phase.ASSOCIATE,
        first=dealt["first"].integer(range(seated)),
        scout=None,
        pictures=pictures[: len(POSITIONS)],
        pile=pictures[len(POSITIONS) :],
        words=tuple((upper.text(), lower.text()) for upper, lower in cards),
        switched=False,
        slates=(frozenset(),) * seats,
        shown=(),
        totals=(0,) * seats,
        absent=frozenset(range(seated, seats)),
        young=frozenset(seat.integer(range(seats)) for seat in young),
    )
