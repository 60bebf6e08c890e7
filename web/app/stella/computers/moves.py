"""A character signs its marks in the record, and tells its reasons once the round is scored."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game_core import BadData, Move, stella
from game_core.plain import Field
from game_core.stella import bots
from game_core.stella.bots.characters import CAST
from game_core.stella.bots.motives import Motive, motives
from web.app.shell.i18n import _
from web.app.stella.computers import sayings
from web.app.stella.dealing import StellaMatch


@dataclass(frozen=True, slots=True)
class SignedMark(stella.Mark):
    by: str


class Remark(NamedTuple):
    """What a character says of one of its marks."""

    position: int
    seat: int
    character: str
    speaker: str
    words: str


def move(match: StellaMatch, seat: int, rng: Random) -> Move:
    """What the character in this seat does. A person's seat is helped by its default one."""
    character = match.cast[seat]
    chosen = bots.suggest(match.view(seat), character or "normal", rng)
    if character and isinstance(chosen, stella.Mark):
        return SignedMark(seat, chosen.positions, character)
    return chosen


def remarks(match: StellaMatch, scored: stella.View) -> Iterator[Remark]:
    """Only for a signed slate that is the very one the character would hand in."""
    for mark, character in _signed(match, scored.round):
        given, name = _motives(scored, character), match.names[mark.seat]
        if set(given) == set(mark.positions):
            speaker = character.title()
            if speaker != name:
                speaker = _("{character} for {name}", character=speaker, name=name)
            for position, motive in given.items():
                words = sayings.say(CAST[character].kind, motive)
                yield Remark(position, mark.seat, character, speaker, words)


def _signed(match: StellaMatch, round: int) -> Iterator[tuple[stella.Mark, str]]:
    scored = 0
    for (made, events), data in zip(match.history(), match.record.moves, strict=True):
        if scored == round and isinstance(made, stella.Mark):
            signature = Field(data, "move").fields().get("by")
            if isinstance(signature, str) and signature in CAST:
                yield made, signature
        scored += any(isinstance(event, stella.Scored) for event in events)


@lru_cache(maxsize=len(CAST))
def _motives(scored: stella.View, character: str) -> dict[int, Motive]:
    try:
        return motives(scored, CAST[character])
    except BadData:  # An imported record may sign marks on pictures that no character knows.
        return {}
