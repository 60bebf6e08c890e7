"""Measures how many of the computer players' marks are among the labels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import quantiles
from typing import NamedTuple

from game_core import stella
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


def tallies(labels: str) -> Iterator[Tally]:
    """Every seat of a game of three, four, five and six marks each table of `labels`."""
    rng = Random(0)
    starts = [stella.start(seats, bots.deal(seats, rng)) for seats in stella.SEATS]
    for table in read(HERE / "labels" / f"{labels}.toml")["tables"]:
        pictures = tuple(f"card:{picture}" for picture in table["pictures"])
        for word, labelled in table["marks"].items():
            cards = ((f"word:{word}", ""),) * ROUNDS
            states = [replace(start, pictures=pictures, words=cards) for start in starts]
            views = [stella.view(state, seat) for state in states for seat in state.seats]
            moves = [bots.suggest(view, "normal", rng) for view in views]
            marks = [at for move in moves if isinstance(move, stella.Mark) for at in move.positions]
            hits = sum(mark in labelled for mark in marks)
            yield Tally(len(moves), len(marks), hits, len(marks) * len(labelled) / len(POSITIONS))


def share(sample: Sequence[Tally]) -> float:
    return sum(tally.hits for tally in sample) / sum(tally.marks for tally in sample)


def times_chance(sample: Sequence[Tally]) -> float:
    return sum(tally.hits for tally in sample) / sum(tally.by_chance for tally in sample)


def report(labels: str) -> str:
    """The intervals are of 95%, from resampling the labelled words."""
    sample, rng = list(tallies(labels)), Random(0)
    resamples = [rng.choices(sample, k=len(sample)) for _ in range(RESAMPLES)]
    shares = quantiles(map(share, resamples), n=40)
    factors = quantiles(map(times_chance, resamples), n=40)
    marks = sum(tally.marks for tally in sample) / sum(tally.slates for tally in sample)
    return (
        f"{labels}: {len(sample)} words, {marks:.1f} marks a slate, "
        f"{share(sample):.1%} among the labels ({shares[0]:.1%} to {shares[-1]:.1%}), "
        f"{times_chance(sample):.2f} times chance ({factors[0]:.2f} to {factors[-1]:.2f})"
    )
