"""Compares the characters' marks with two separate labellings of the same tables."""

import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from game_core.game import CHARACTERS
from web.tools.readings import tables

LABELS = Path(__file__).with_name("labels")
RESAMPLES = 2000


class Tally(NamedTuple):
    """One word on one table, for some characters."""

    slates: int
    marks: int
    labelled: float  # The marks among the labels of one labelling, averaged over the two
    plain: int  # The plain matches, once a slate: those among the first two of both labellings
    found: int  # Those of them that were marked


def tally(slates: Sequence[frozenset[int]], labellings: Sequence[Sequence[int]]) -> Tally:
    plain = set.intersection(*(set(labels[:2]) for labels in labellings))
    return Tally(
        slates=len(slates),
        marks=sum(map(len, slates)),
        labelled=fmean(sum(len(each & set(labels)) for each in slates) for labels in labellings),
        plain=len(plain) * len(slates),
        found=sum(len(each & plain) for each in slates),
    )


def tallies(labels: str, characters: Sequence[str] = CHARACTERS) -> Iterator[Tally]:
    [start] = tables.dealt([0])
    for table in tomllib.loads((LABELS / f"{labels}.toml").read_text("utf-8"))["tables"]:
        pictures = tuple(f"card:{picture}" for picture in table["pictures"])
        for word, labellings in table["marks"].items():
            view = start._replace(pictures=pictures, word=f"word:{word}")
            yield tally([tables.slate(view, each) for each in characters], labellings)


def among_labels(sample: Sequence[Tally]) -> float:
    return sum(each.labelled for each in sample) / sum(each.marks for each in sample)


def plain_found(sample: Sequence[Tally]) -> float:
    return sum(each.found for each in sample) / sum(each.plain for each in sample)


def report(labels: str) -> str:
    """A line for each character, and one for all."""
    groups = {each: (each,) for each in CHARACTERS} | {"all": CHARACTERS}
    return "\n".join(f"{name}: {line(list(tallies(labels, who)))}" for name, who in groups.items())


def line(sample: Sequence[Tally]) -> str:
    """The intervals are of 95%, from resampling the labelled words."""
    rng = Random(0)
    resamples = [rng.choices(sample, k=len(sample)) for _ in range(RESAMPLES)]
    marks = sum(each.marks for each in sample) / sum(each.slates for each in sample)
    parts = [f"{len(sample)} words", f"{marks:.1f} marks a slate"]
    for share, title in ((among_labels, "among the labels"), (plain_found, "of the plain matches")):
        low, *_, high = quantiles(map(share, resamples), n=40)
        parts.append(f"{share(sample):.1%} {title} ({low:.1%} to {high:.1%})")
    return ", ".join(parts)
