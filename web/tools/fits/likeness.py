"""Measures how alike the characters are, and whether a watcher could learn to tell them apart."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import log
from random import Random
from statistics import fmean

from game_core import stella
from game_core.game import CHARACTERS
from game_core.stella import bots
from game_core.stella.bots import fits
from game_core.stella.bots.characters import CAST, Character
from game_core.stella.bots.judgement import fit, how_many, trait
from game_core.stella.state import MARKS, POSITIONS, ROUNDS
from web.tools.fits.agreement import slate

DEALS = 500
# In log odds: what it takes for players who differ by noise alone to be as unlike as characters
NOISE = 1.5

Player = Callable[[stella.View, str], frozenset[int]]
Clue = tuple[object, ...]


def tables(seeds: range = range(DEALS)) -> list[stella.View]:
    """The first round of a game of three for each seed."""
    return [stella.view(stella.start(3, bots.deal(3, Random(seed))), 0) for seed in seeds]


def noisy(view: stella.View, name: str) -> frozenset[int]:
    """The control: no way of seeing, but a lasting whim for each word and picture."""
    chances = []
    for position, picture in enumerate(view.pictures):
        whim = Random(f"{name} {view.word} {picture}").lognormvariate(0, NOISE)
        odds = whim * fit(view, position) / (1 - fit(view, position))
        chances.append(odds / (1 + odds))
    count = how_many(sorted(chances, reverse=True), len(view.lanterns) - 1, Character(name))
    return frozenset(sorted(POSITIONS, key=lambda position: -chances[position])[:count])


def same_slates(player: Player) -> dict[tuple[str, str], float]:
    """For each pair, the share of the deals in which both hand in the same slate."""
    slates = [{name: player(view, name) for name in CHARACTERS} for view in tables()]
    return {
        (one, other): fmean(each[one] == each[other] for each in slates)
        for one, other in combinations(CHARACTERS, 2)
    }


def recognised(player: Player) -> tuple[dict[str, float], dict[str, float]]:
    """How often a naive Bayes classifier names each player from one slate, and from a game's four.

    It learns on half of the word cards, and is asked on the others.
    """
    familiar = {word for card in fits.built_in().word_cards[::2] for word in card}
    views = tables(range(DEALS, 3 * DEALS))
    counts = {name: Counter[Clue]() for name in CHARACTERS}
    for view in (each for each in views if each.word in familiar):
        for name in CHARACTERS:
            counts[name].update(_clues(view, player(view, name)))
    unfamiliar = [view for view in views if view.word not in familiar]
    by_slate, by_game = {}, {}
    for name in CHARACTERS:
        slates = [list(_clues(view, player(view, name))) for view in unfamiliar]
        scores = [[_likelihood(each, counts[who]) for who in CHARACTERS] for each in slates]
        by_slate[name], by_game[name] = (_share_named(name, scores, n) for n in (1, ROUNDS))
    return by_slate, by_game


def _clues(view: stella.View, marks: frozenset[int]) -> Iterator[Clue]:
    """What a watcher sees: how many marks, and which sorts of picture were taken or left.

    The last item of a clue is the outcome, and those before it are the circumstances.
    """
    yield "count", len(marks)
    for position in POSITIONS:
        how_well = int(fit(view, position) * 3)
        yield "fit", how_well, position in marks
        for each in CAST.values():
            if trait(view, each, position):
                yield each.kind, how_well, position in marks


def _likelihood(clues: Sequence[Clue], counts: Counter[Clue]) -> float:
    def chance(clue: Clue) -> float:
        outcomes = MARKS if clue[0] == "count" else (False, True)
        return (counts[clue] + 1) / sum(counts[*clue[:-1], each] + 1 for each in outcomes)

    return sum(log(chance(clue)) for clue in clues)


def _share_named(name: str, scores: Sequence[Sequence[float]], slates: int) -> float:
    starts = range(0, len(scores) - slates + 1, slates)
    sums = (list(map(sum, zip(*scores[at : at + slates], strict=True))) for at in starts)
    return fmean(CHARACTERS[each.index(max(each))] == name for each in sums)


def report() -> str:
    lines = [f"by chance, {1 / len(CHARACTERS):.1%} are named"]
    for title, player in (("characters", slate), ("noise alone", noisy)):
        same = same_slates(player).values()
        lines.append(f"{title}: the same slate {fmean(same):.1%}, at most {max(same):.1%}")
        for basis, shares in zip(("a slate", "a game"), recognised(player), strict=True):
            each = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
            lines.append(f"  named from {basis}: {fmean(shares.values()):.1%} ({each})")
    return "\n".join(lines)
