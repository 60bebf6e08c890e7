"""Which pictures a character marks, how many, and in which order it shows them.

Nothing is left to chance, so the reason for a mark can be worked out again at any time.
"""

from collections.abc import Sequence
from math import exp
from random import Random

from game_core.stella.bots import fits, traits
from game_core.stella.bots.characters import Character
from game_core.stella.state import MARKS, POSITIONS, STARS, Result
from game_core.stella.views import View


def choose_marks(view: View, character: Character, overlooked: int | None = None) -> set[int]:
    """The pictures that it likes best for the word, as many as promise the most points.

    It does not see the trait of the picture at `overlooked`.
    """
    opinions = [opinion(view, character, at, overlooks=at == overlooked) for at in POSITIONS]
    ranked = sorted(POSITIONS, key=lambda at: (-opinions[at], _hunch(view, character, at)))
    others = sum(lantern.present for lantern in view.lanterns) - 1
    count = how_many(sorted(opinions, reverse=True), others, character) + character.gambles
    fewest, most = view.allowed_marks[0], view.allowed_marks[-1]
    return set(ranked[: max(fewest, min(count, character.most, most))])


def opinion(view: View, character: Character, position: int, *, overlooks: bool = False) -> float:
    """The chance that others mark a picture, as the character believes it."""
    is_drawn = not overlooks and trait(view, character, position)
    return _shifted(fit(view, position), character.pull if is_drawn else -character.doubt)


def fit(view: View, position: int) -> float:
    return fits.built_in().fit(view.word, view.pictures[position])


def trait(view: View, character: Character, position: int) -> str | None:
    """What draws the character to this picture, if anything does."""
    return character.kind and traits.seen(character.kind, view.word, view.pictures[position])


def safest_mark(view: View, seat: int, character: Character) -> int:
    """The unshown mark that others most likely share.

    The lanterns cannot change this order: their numbers make every mark safer or riskier alike.
    """
    unshown = sorted(view.lanterns[seat].marks - {shown.position for shown in view.shown})

    def risk(at: int) -> tuple[float, float]:
        return -fit(view, at), _hunch(view, character, at)

    return unshown[0] if len(unshown) == 1 else min(unshown, key=risk)


def _hunch(view: View, character: Character, position: int) -> float:
    """Only breaks a tie. It needs no memory to stay the same."""
    return Random(f"{character.id} {view.word} {view.pictures[position]}").random()


def how_many(chances: Sequence[float], others: int, character: Character) -> int:
    """The best number of marks, if each of the `others` marks by these falling `chances`."""
    counts = _count_chances(chances)
    standing, stars, at_stake = 1.0, 0.0, 0.0
    worth = {}
    for count, chance in zip(MARKS, chances, strict=False):
        if count > character.most or (count > character.few and chance < character.far_fetched):
            break
        fall = (1 - chance) ** others
        super_spark = others * chance * (1 - chance) ** (others - 1)
        spark = 1 - fall - super_spark
        stars += standing * (super_spark * STARS[Result.SUPER_SPARK] + spark * STARS[Result.SPARK])
        # Falling here in the dark costs a point for each mark before this one.
        at_stake += standing * fall * (count - 1)
        standing *= 1 - fall
        dark = sum(counts[:count]) ** others
        worth[count] = stars - character.caution * dark * at_stake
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
