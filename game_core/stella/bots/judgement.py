"""Which pictures a computer player marks, how many, and in which order it shows them."""

from collections.abc import Sequence
from math import exp
from random import Random

from game_core.stella.bots import fits
from game_core.stella.state import MARKS, POSITIONS, STARS, Result
from game_core.stella.views import View

# Standard deviations, in log odds of marking a picture.
FONDNESS = 0.25  # A seat's liking for a picture, whatever the word
READING = 0.35  # Its own way of reading a word into a picture
WHIM = 0.2  # What is left to chance

# How heavily each seat weighs the points that a fall in the dark would cost.
CAUTION = (3.0, 1.5, 4.0, 2.0, 5.0, 2.5, 3.5, 1.8)

# A far-fetched mark can cost nothing, but people make one only to get a few together.
FAR_FETCHED = 0.4
FEW = 3


def choose_marks(view: View, seat: int, rng: Random) -> tuple[int, ...]:
    """The pictures that the seat likes best for the word, as many as promise the most points."""
    known = fits.built_in()
    chances = [known.fit(view.word, picture) for picture in view.pictures]
    opinions = [
        _shifted(chance, taste(seat, view.word, picture) + rng.gauss(0, WHIM))
        for chance, picture in zip(chances, view.pictures, strict=True)
    ]
    ranked = sorted(POSITIONS, key=lambda position: -opinions[position])
    others = sum(lantern.present for lantern in view.lanterns) - 1
    count = how_many(sorted(opinions, reverse=True), others, CAUTION[seat])
    return tuple(sorted(ranked[:count]))


def safest_mark(view: View, seat: int) -> int:
    """The unshown mark that others most likely share; the seat's taste only breaks a tie.

    The lanterns cannot change this order: their numbers make every mark safer or riskier alike.
    """
    unshown = sorted(view.lanterns[seat].marks - {shown.position for shown in view.shown})

    def safety(position: int) -> tuple[float, float]:
        picture = view.pictures[position]
        return fits.built_in().fit(view.word, picture), taste(seat, view.word, picture)

    return unshown[0] if len(unshown) == 1 else max(unshown, key=safety)


def taste(seat: int, word: str, picture: str) -> float:
    """How far a seat's opinion lies from the common one. It needs no memory to stay the same."""
    fondness = Random(f"{seat} {picture}").gauss(0, FONDNESS)
    return fondness + Random(f"{seat} {word} {picture}").gauss(0, READING)


def how_many(chances: Sequence[float], others: int, caution: float) -> int:
    """The best number of marks, if each of the `others` marks by these falling `chances`."""
    counts = _count_chances(chances)
    standing, stars, at_stake = 1.0, 0.0, 0.0
    worth = {}
    for count, chance in zip(MARKS, chances, strict=False):
        if count > FEW and chance < FAR_FETCHED:
            break
        fall = (1 - chance) ** others
        super_spark = others * chance * (1 - chance) ** (others - 1)
        spark = 1 - fall - super_spark
        stars += standing * (super_spark * STARS[Result.SUPER_SPARK] + spark * STARS[Result.SPARK])
        # Falling here in the dark costs a point for each mark before this one.
        at_stake += standing * fall * (count - 1)
        standing *= 1 - fall
        dark = sum(counts[:count]) ** others
        worth[count] = stars - caution * dark * at_stake
    return max(worth, key=worth.__getitem__)


def _count_chances(chances: Sequence[float]) -> list[float]:
    """How likely a player who marks by these chances is to make 0, 1, 2, … marks."""
    counts = [1.0]
    for chance in chances:
        pairs = zip([*counts, 0.0], [0.0, *counts], strict=True)
        counts = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return counts


def _shifted(chance: float, log_odds: float) -> float:
    odds = chance / (1 - chance) * exp(log_odds)
    return odds / (1 + odds)
