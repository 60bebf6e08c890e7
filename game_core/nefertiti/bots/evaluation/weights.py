"""What was learned from self-play. `python -m web.tools.selfplay train` writes `weights.json`."""

import json
import pkgutil
from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import Any


@cache
def weights() -> Any:
    return json.loads(pkgutil.get_data(__package__, "weights.json") or b"")


def weighed(name: str, numbers: Sequence[float]) -> float:
    total: float = sum(map(mul, weights()[name], numbers))
    return total


def network(name: str, numbers: Sequence[float]) -> list[float]:
    """The outputs of a network with one hidden layer. Each row of weights ends with its bias."""
    hidden, outputs = weights()[name]
    excess = [max(sum(map(mul, row, numbers), row[-1]), 0) for row in hidden]
    return [sum(map(mul, row, excess), row[-1]) for row in outputs]
