"""Measures how many of the characters' marks are among the labels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import quantiles
from typing import NamedTuple

from game_core import stella
from game_core.game import CHARACTERS
from game_core.stella import bots
from game_core.stella.state import POSITIONS, ROUNDS
from web.tools.fits.sources import HERE, read

RESAMPLES = 2000


class Tally(NamedTuple):
    """One word on one table. `by_chance` is the hits that as many random marks would expect."""

    slates: int
    marks: int
    hits: int
    by_chance: float


def slate(view: stella.View, character: str) -> frozenset[int]:
    move = bots.suggest(view, character, Random(0))
    assert isinstance(move, stella.Mark)
    return frozenset(move.positions)


def tallies(labels: str, characters: Sequence[str] = CHARACTERS) -> Iterator[Tally]:
    """Each character marks each table of `labels` once for every number of players."""
    starts = [stella.start(seats, bots.deal(seats, Random(0))) for seats in stella.SEATS[1:]]
    for table in read(HERE / "labels" / f"{labels}.toml")["tables"]:
        pictures = tuple(f"card:{picture}" for picture in table["pictures"])
        for word, labelled in table["marks"].items():
            cards = ((f"word:{word}", ""),) * ROUNDS
            states = [replace(start, pictures=pictures, words=cards) for start in starts]
            slates = [slate(stella.view(state, 0), each) for state in states for each in characters]
            marks = [position for each in slates for position in each]
            hits = sum(mark in labelled for mark in marks)
            yield Tally(len(slates), len(marks), hits, len(marks) * len(labelled) / len(POSITIONS))


def share(sample: Sequence[Tally]) -> float:
    return sum(tally.hits for tally in sample) / sum(tally.marks for tally in sample)


def times_chance(sample: Sequence[Tally]) -> float:
    return sum(tally.hits for tally in sample) / sum(tally.by_chance for tally in sample)


def report(labels: str) -> str:
    """A line for each character, and one for all."""
    groups = {each: (each,) for each in CHARACTERS} | {"all": CHARACTERS}
    return "\n".join(_line(name, list(tallies(labels, group))) for name, group in groups.items())


def _line(name: str, sample: Sequence[Tally]) -> str:
    """The intervals are of 95%, from resampling the labelled words."""
    rng = Random(0)
    resamples = [rng.choices(sample, k=len(sample)) for _ in range(RESAMPLES)]
    shares = quantiles(map(share, resamples), n=40)
    factors = quantiles(map(times_chance, resamples), n=40)
    marks = sum(tally.marks for tally in sample) / sum(tally.slates for tally in sample)
    return (
        f"{name}: {len(sample)} words, {marks:.1f} marks a slate, "
        f"{share(sample):.1%} among the labels ({shares[0]:.1%} to {shares[-1]:.1%}), "
        f"{times_chance(sample):.2f} times chance ({factors[0]:.2f} to {factors[-1]:.2f})"
    )
