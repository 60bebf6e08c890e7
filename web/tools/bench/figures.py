"""Measured values, their medians, and the table that they are printed in."""

from collections.abc import Callable, Hashable, Mapping
from statistics import median
from typing import NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)
Sample = TypeVar("Sample")

HEAD = """| Figure | Measured | Baseline | Ratio | Aim |
|---|--:|--:|--:|--:|"""
DECIMALS = {"s": 2, "MB": 2, "µs": 1}


class Figure(NamedTuple):
    """`aim` is for the ratio to the baseline, or for the value if there is no baseline."""

    name: str
    unit: str
    aim: float | None
    value: float
    baseline: float | None = None

    def row(self) -> str:
        if self.baseline is None:
            unit, compared = f" {self.unit}", ["", ""]
        else:
            unit = "×"
            compared = [self._amount(self.baseline), f"{self.value / self.baseline:.2f}×"]
        aim = f"{self.aim:g}{unit}" if self.aim else ""
        return f"| {' | '.join([self.name, self._amount(self.value), *compared, aim])} |"

    def _amount(self, number: float) -> str:
        return f"{number:,.{DECIMALS.get(self.unit, 0)}f} {self.unit}".strip()


def in_turns(rounds: int, trials: Mapping[Key, Callable[[], Sample]]) -> dict[Key, list[Sample]]:
    """Run every trial once a round, so that a slow minute of the machine hits all alike."""
    samples: dict[Key, list[Sample]] = {key: [] for key in trials}
    for _ in range(rounds):
        for key, trial in trials.items():
            samples[key].append(trial())
    return samples


def medians(rounds: int, trials: Mapping[Key, Callable[[], float]]) -> dict[Key, float]:
    return {key: median(samples) for key, samples in in_turns(rounds, trials).items()}
