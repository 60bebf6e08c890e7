"""Something said that refuses nothing: a warning, or the reason for a hint."""

from collections.abc import Mapping
from typing import NamedTuple

from game_core.errors import Reason


class Remark(NamedTuple):
    """Like a `Refusal`, it has a `reason` and the `values` for its sentence."""

    reason: Reason
    values: Mapping[str, object]

    def __str__(self) -> str:
        return self.reason.value.format(**self.values)
