"""A game so far, without the secret of its deck."""

from dataclasses import replace
from random import Random

from game_core.nefertiti.setup import shuffled
from game_core.record import Record


def reshuffled(record: Record, cards_left: int, rng: Random) -> Record:
    """A new record of the same moves. The `cards_left` lie in an order that hides their old one."""
    deck = record.setup["deck"]
    drawn = len(deck) - cards_left
    unseen = shuffled(tuple(sorted(deck[drawn:])), rng)
    return replace(record, setup=record.setup | {"deck": [*deck[:drawn], *unseen]}, extras={})
