"""Deals a game. Nothing repeats on this device until its pack is used up."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from game_core import Player, Reason, Refusal, phrase, stella
from game_core.stella import PICTURES, POSITIONS, ROUNDS, fresh_row
from web.app.browser.storage import settings
from web.app.shell.screen import Visit
from web.app.stella.material.material import SPOKEN, built_in
from web.app.storage import collection
from web.app.table.match import Match
from web.app.table.seats.faces import is_young
from web.app.table.seats.players import level_of

StellaMatch = Match[stella.Event, stella.View]

BUILT_IN, YOUNG, REAL, READ_OUT = "built-in", "young", "real", "spoken"
# Before the id of one of the table's own packs
OWN = "pack:"


class DealProblem(Reason):
    COMPUTER_CANNOT_JUDGE = phrase(
        "Computer players know only the built-in pictures and words, so they cannot join this game."
    )
    PACK_GONE = phrase(
        "This game’s pack is not on this device. Import it, or set up a new game with another."
    )


class Sources(NamedTuple):
    """Where pictures and words come from, as named in the set-up form. A rematch keeps them."""

    pictures: str = BUILT_IN
    words: str = BUILT_IN

    @property
    def suit_computers(self) -> bool:
        return self.pictures == BUILT_IN and self.words in (BUILT_IN, YOUNG)


async def begin(visit: Visit, players: tuple[Player, ...], sources: Sources) -> StellaMatch:
    """Raises a `Refusal`, and then uses nothing up."""
    if any(map(level_of, players)) and not sources.suit_computers:
        raise Refusal(DealProblem.COMPUTER_CANNOT_JUDGE)
    photos = await _own(visit, sources.pictures, "photos")
    words = await _own(visit, sources.words, "words")
    pictures = _pictures(sources.pictures, photos, visit.rng)
    cards = _word_cards(sources.words, words, visit.rng)
    setup = stella.deal(len(players), pictures, cards, visit.rng)
    if young := [seat for seat, player in enumerate(players) if is_young(player)]:
        setup["young"] = young
    return StellaMatch.begin("stella", players, setup, visit.rng, sources=sources._asdict())


def sources_of(match: StellaMatch) -> Sources:
    match match.record.extras.get("sources"):
        case {"pictures": str(pictures), "words": str(words)}:
            return Sources(pictures, words)
    return Sources()


def laid(dealt: Sequence[str], round: int) -> list[str]:
    """Of a record's pictures, those that lie on the table in this round."""
    table, replaced = list(dealt[: len(POSITIONS)]), chain(*map(fresh_row, range(round + 1)))
    for position, picture in zip(replaced, dealt[len(POSITIONS) :], strict=False):
        table[position] = picture
    return table


def draw(
    pack: Sequence[str], count: int, used: Sequence[str], rng: Random, beside: Sequence[str] = ()
) -> tuple[list[str], list[str]]:
    """`count` different cards, unused ones first, and what is used afterwards, oldest first.

    None is close in meaning to another, or to one of those that they will lie `beside`.
    """
    in_pack, is_used = set(pack), set(used)
    fresh = [card for card in pack if card not in is_used]
    seen = [card for card in dict.fromkeys(used) if card in in_pack]
    # When the pack starts over, the cards of the last game come last.
    earlier, last = seen[:-count], seen[-count:]
    order = (*beside, *rng.sample(fresh, len(fresh)), *rng.sample(earlier, len(earlier)), *last)
    drawn = stella.apart(order, len(beside) + count, built_in()["close"])[len(beside) :]
    if again := [card for card in drawn if card in is_used]:
        return drawn, [card for card in used if card not in in_pack] + again
    return drawn, [*used, *drawn]


async def _own(visit: Visit, source: str, kind: str) -> tuple[str, ...]:
    """The photos or words of the pack that `source` names, if it names one."""
    if not source.startswith(OWN):
        return ()
    from web.app.stella.packs.kind import PACKS  # Most games need none of it.

    items = await collection.of(visit, PACKS).items()
    pack = {OWN + item.id: item.value for item in items if not item.deleted}.get(source)
    if not pack or pack.kind != kind:
        raise Refusal(DealProblem.PACK_GONE)
    return pack.items


def _pictures(source: str, photos: Sequence[str], rng: Random) -> list[str]:
    if source == REAL:
        return [f"real:{number}" for number in range(PICTURES)]
    own = [f"photo:{photo}" for photo in photos]
    if len(own) >= PICTURES:
        return _draw_remembering("pictures", own, PICTURES, rng)
    cards = [f"card:{name}" for name in built_in()["pictures"]]
    return own + _draw_remembering("pictures", cards, PICTURES - len(own), rng)


def _word_cards(source: str, own: Sequence[str], rng: Random) -> list[tuple[str, str]]:
    if source == READ_OUT:
        return [(SPOKEN, SPOKEN)] * ROUNDS
    names = built_in()["young"] + ([] if source == YOUNG else built_in()["older"])
    words = [f"text:{word}" for word in own] or [f"word:{name}" for name in names]
    upper = _draw_remembering("words", words, ROUNDS, rng)
    # A lower word is used up only if the table switches to it.
    lower, _used = draw(words, ROUNDS, _used_up("words"), rng, beside=upper)
    return list(zip(upper, lower, strict=True))


def use_up(word: str) -> None:
    settings.put("used-words", [*(each for each in _used_up("words") if each != word), word])


def _used_up(kind: str) -> list[str]:
    return [card for card in settings.get(f"used-{kind}", []) if isinstance(card, str)]


def _draw_remembering(kind: str, pack: Sequence[str], count: int, rng: Random) -> list[str]:
    drawn, used = draw(pack, count, _used_up(kind), rng)
    settings.put(f"used-{kind}", used)
    return drawn
