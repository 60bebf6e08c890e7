"""Measures how alike the characters are, and whether a watcher could learn to tell them apart."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from math import log
from random import Random
from statistics import fmean

from game_core import stella
from game_core.game import CHARACTERS
from game_core.stella import MARKS, POSITIONS, ROUNDS, deck
from game_core.stella.bots.impressions import odds, strength
from web.tools.readings import tables

DEALS = 500
# Fewer would leave a share near 8% uncertain by more than a point either way.
PAIR_DEALS = 2000

Player = Callable[[stella.View, str], frozenset[int]]
Clue = tuple[object, ...]


def noisy(view: stella.View, name: str) -> frozenset[int]:
    """The control: no way of seeing, but a lasting whim for each word and picture."""

    def appeal(at: int) -> float:
        picture = view.pictures[at]
        return odds(view.word, picture) + Random(f"{name} {view.word} {picture}").gauss(0, 1.5)

    return frozenset(sorted(POSITIONS, key=appeal)[-5:])


def same_slates(player: Player) -> dict[tuple[str, str], float]:
    """For each pair, the share of the deals in which both hand in the same slate."""
    views = tables.dealt(range(PAIR_DEALS))
    slates = [{name: player(view, name) for name in CHARACTERS} for view in views]
    return {
        (one, other): fmean(each[one] == each[other] for each in slates)
        for one, other in combinations(CHARACTERS, 2)
    }


def recognised(player: Player) -> tuple[dict[str, float], dict[str, float]]:
    """How often a naive Bayes classifier names each player from one slate, and from a game's four.

    It sees the marks and hears no reasons. It learns on half the words, and is asked on the rest.
    """
    familiar = set(deck.words()[::2])
    views = tables.dealt(range(DEALS, 2 * DEALS))
    counts = {name: Counter[Clue]() for name in CHARACTERS}
    for view in (each for each in views if each.word in familiar):
        for name in CHARACTERS:
            counts[name].update(_clues(view, player(view, name)))
    chances = {name: cache(_chance_by(counts[name])) for name in CHARACTERS}
    unfamiliar = [view for view in views if view.word not in familiar]
    by_slate, by_game = {}, {}
    for name in CHARACTERS:
        slates = [list(_clues(view, player(view, name))) for view in unfamiliar]
        scores = [[sum(map(chances[who], each)) for who in CHARACTERS] for each in slates]
        by_slate[name], by_game[name] = (_share_named(name, scores, n) for n in (1, ROUNDS))
    return by_slate, by_game


def _clues(view: stella.View, marks: frozenset[int]) -> Iterator[Clue]:
    """What a watcher sees: how many marks, and which sorts of picture were taken or left.

    The last item of a clue is the outcome, and those before it are the circumstances.
    """
    yield "count", len(marks)
    for position, picture in enumerate(view.pictures):
        for sort in _sorts(view.word, picture):
            yield *sort, position in marks


@cache
def _sorts(word: str, picture: str) -> list[Clue]:
    """How well the picture fits, and which kinds of thing in it have to do with the word."""
    how_well = strength(word, picture)
    near = {word} if how_well else set(deck.leads(word))
    kinds = {each.kind for each in deck.readings(picture) if near & each.words.keys()}
    return [(kind, how_well) for kind in ("any", *sorted(kinds))]


def _chance_by(counts: Counter[Clue]) -> Callable[[Clue], float]:
    def log_chance(clue: Clue) -> float:
        outcomes = MARKS if clue[0] == "count" else (False, True)
        return log((counts[clue] + 1) / sum(counts[*clue[:-1], each] + 1 for each in outcomes))

    return log_chance


def _share_named(name: str, scores: Sequence[Sequence[float]], slates: int) -> float:
    starts = range(0, len(scores) - slates + 1, slates)
    sums = (list(map(sum, zip(*scores[at : at + slates], strict=True))) for at in starts)
    return fmean(CHARACTERS[each.index(max(each))] == name for each in sums)


def report() -> str:
    lines = [f"by chance, {1 / len(CHARACTERS):.1%} are named"]
    for title, player in (("characters", tables.slate), ("noise alone", noisy)):
        same = same_slates(player).values()
        lines.append(f"{title}: the same slate {fmean(same):.1%}, at most {max(same):.1%}")
        for basis, shares in zip(("a slate", "a game"), recognised(player), strict=True):
            each = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
            lines.append(f"  named from {basis}: {fmean(shares.values()):.1%} ({each})")
    return "\n".join(lines)
