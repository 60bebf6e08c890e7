"""A character signs its marks in the record, so that its reasons can be worked out again."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game_core import CHARACTERS, BadData, Move, stella
from web.app.stella.material.dealing import StellaMatch

if TYPE_CHECKING:
    from game_core.stella.bots import MarkReason


@dataclass(frozen=True, slots=True)
class SignedMark(stella.Mark):
    by: str


class CharacterSlate(NamedTuple):
    """A character's marks of one round, by position."""

    character: str
    reasons: dict[int, "MarkReason"]


def move(match: StellaMatch, seat: int, rng: Random) -> Move:
    """What the character in this seat does. A person's seat is helped by its default one."""
    from game_core.stella import bots  # See `lines.fetch`.

    character = match.cast[seat]
    chosen = bots.suggest(match.view(seat), character or "normal", rng)
    if character and isinstance(chosen, stella.Mark):
        return SignedMark(seat, chosen.positions, character)
    return chosen


def has_characters(match: StellaMatch) -> bool:
    """Whether any sits at the table, or has marked there."""
    return any(match.cast) or any(_signed(match))


def slates(match: StellaMatch, view: stella.View) -> dict[int, CharacterSlate]:
    """By seat, for the round of `view`. They hold secrets until that round is scored.

    A signed slate counts only if it is the very one that its character would hand in: an earlier
    release chose otherwise, and for other reasons.
    """
    table = view._replace(seat=None, scout=None, shown=(), lanterns=())
    return {
        mark.seat: CharacterSlate(character, reasons)
        for round, mark, character in _signed(match)
        if round == view.round and set(reasons := _reasons(table, character)) == set(mark.positions)
    }


def _signed(match: StellaMatch) -> Iterator[tuple[int, stella.Mark, str]]:
    round = 0
    for (made, events), data in zip(match.history(), match.record.moves, strict=True):
        if (
            isinstance(made, stella.Mark)
            and isinstance(data, dict)
            and data.get("by") in CHARACTERS
        ):
            yield round, made, data["by"]
        round += any(isinstance(event, stella.Scored) for event in events)


@lru_cache
def _reasons(view: stella.View, character: str) -> dict[int, "MarkReason"]:
    from game_core.stella import bots  # See `lines.fetch`.

    try:
        return bots.reasons(view, character)
    except BadData:  # An imported record may sign marks on pictures that no character knows.
        return {}
