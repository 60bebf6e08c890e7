"""Random reasons, for somebody to check against their pictures and words."""

from random import Random

from game_core.game import CHARACTERS
from game_core.stella import bots, deck
from web.tools.readings import tables


def report(count: int, seed: int) -> str:
    """Tab-separated: character, word, picture and reason. Every mark made is equally likely."""
    rng = Random(seed)
    views = tables.dealt(rng.getrandbits(32) for _ in range(count))
    given = [
        (name, deck.name(view.word), view.pictures[position], str(reason))
        for view in views
        for name in CHARACTERS
        for position, reason in bots.reasons(view, name).items()
    ]
    return "\n".join(map("\t".join, rng.sample(given, count)))
