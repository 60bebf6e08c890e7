"""What the characters say: while a mark is shown, and of all their marks after the round."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from game_core import stella
from web.app.stella.computers import lines, moves
from web.app.stella.computers.moves import CharacterSlate
from web.app.stella.material.dealing import StellaMatch

# How many readings a result has time for
READINGS = {stella.Result.SPARK: 1, stella.Result.SUPER_SPARK: 2, stella.Result.FALL: 1}


class Remark(NamedTuple):
    """A character's reason for the mark at `position`, or without one a greeting. In English."""

    seat: int
    character: str
    says: str
    position: int | None = None
    long_shot: bool = False
    lead: str | None = None


def reasons(match: StellaMatch, scored: stella.View) -> list[Remark]:
    """For every mark that a character made in this round, once it is scored."""
    if scored.phase is not stella.Phase.SCORED:
        return []
    slates = sorted(moves.slates(match, scored).items())
    return [_reason(seat, slate, at) for seat, slate in slates for at in slate.reasons]


def on_showing(match: StellaMatch, scout: int, position: int) -> list[Remark]:
    """What the scout says as it holds up a picture, before anybody has answered."""
    if not (slate := moves.slates(match, match.view()).get(scout)) or position not in slate.reasons:
        return []
    remark, said = _reason(scout, slate, position), _script(match)
    return [] if any(each.says == remark.says for talk in said for each in talk) else [remark]


def on_shown(match: StellaMatch) -> list[Remark]:
    """All that is said of the mark that was shown last."""
    return _script(match)[-1]


def _script(match: StellaMatch) -> list[list[Remark]]:
    """The talk at each showing so far. The record decides it, so no reload repeats a line."""
    events = match.events()
    views = [event.view for event in events if isinstance(event, stella.Scored)]
    rounds = (moves.slates(match, view) for view in (*views, match.view()))
    slates, said = next(rounds), set[str]()
    script: list[list[Remark]] = []
    for event in events:
        if isinstance(event, stella.Scored):
            slates = next(rounds)
        elif isinstance(event, stella.Shown):
            talk = _fresh(_readings(event, slates), said, READINGS[event.result])
            # Each game starts elsewhere in the greetings.
            lot = crc32(f"{match.record.setup['pictures']} {len(script)}".encode())
            script.append(talk + _fresh(_turned(list(_greetings(event, slates)), lot), said, 1))
    return script


def _readings(shown: stella.Shown, slates: Mapping[int, CharacterSlate]) -> list[Remark]:
    """The scout's first, then clockwise. Only marks on this picture, which all can see now."""
    seats = sorted((shown.scout, *shown.others), key=lambda seat: (seat < shown.scout, seat))
    return [_reason(seat, slates[seat], shown.position) for seat in seats if seat in slates]


def _greetings(shown: stella.Shown, slates: Mapping[int, CharacterSlate]) -> Iterator[Remark]:
    if shown.result is stella.Result.SPARK:
        return
    occasion, speakers = shown.result.value, {shown.scout, *shown.others} & slates.keys()
    if shown.result is stella.Result.FALL and not speakers:
        occasion, speakers = "comfort", set(slates)
    for seat in sorted(speakers):
        character = slates[seat].character
        yield from (Remark(seat, character, says) for says in lines.greetings(character, occasion))


def _reason(seat: int, slate: CharacterSlate, position: int) -> Remark:
    says, long_shot, lead = slate.reasons[position]
    return Remark(seat, slate.character, says, position, long_shot, lead)


def _turned(remarks: list[Remark], by: int) -> list[Remark]:
    start = by % len(remarks) if remarks else 0
    return remarks[start:] + remarks[:start]


def _fresh(remarks: Sequence[Remark], said: set[str], most: int) -> list[Remark]:
    """The first few that have not been `said`, which they then are."""
    fresh: list[Remark] = []
    for remark in remarks:
        if len(fresh) < most and remark.says not in said:
            fresh.append(remark)
            said.add(remark.says)
    return fresh
