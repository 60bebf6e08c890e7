"""Measured values, their medians, and the table that they are printed in."""

from collections.abc import Callable, Hashable, Mapping
from statistics import median
from typing import NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)
Sample = TypeVar("Sample")

HEAD = """| Figure | Measured | Baseline | Result | Must | Aim | Reached |
|---|--:|--:|--:|--:|--:|---|"""
DECIMALS = {"s": 2, "MB": 2, "ms": 1, "µs": 1}


class Goal(NamedTuple):
    """Limits for the figure itself, or for its ratio to the baseline if it has one."""

    must: float
    aim: float
    higher_is_better: bool = False

    def verdict(self, result: float) -> str:
        sign = -1 if self.higher_is_better else 1
        if sign * result <= sign * self.aim:
            return "aim"
        return "must" if sign * result <= sign * self.must else "**neither**"


class Figure(NamedTuple):
    name: str
    unit: str
    goal: Goal | None
    value: float
    baseline: float | None = None

    def row(self) -> str:
        value = self._amount(self.value)
        if self.baseline is None:
            result, unit, cells = self.value, f" {self.unit}", [value, "", value]
        else:
            result, unit = round(self.value / self.baseline, 2), "×"
            cells = [value, self._amount(self.baseline), f"{result:.2f}×"]
        if self.goal:
            cells += [*(f"{limit:g}{unit}" for limit in self.goal[:2]), self.goal.verdict(result)]
        else:
            cells += ["", "", ""]
        return f"| {' | '.join([self.name, *cells])} |"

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
