"""Deals a game. Nothing repeats on this device until its pack is used up."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game_core import Player, Refusal, stella
from game_core.errors import Reason, phrase
from game_core.stella.setup import PICTURES
from game_core.stella.state import ROUNDS
from web.app.browser import settings
from web.app.match import Match
from web.app.stella.deck import SPOKEN, Deck, built_in

if TYPE_CHECKING:
    from web.app.shell import Shell

StellaMatch = Match[stella.Event, stella.View]


class Misfit(Reason):
    COMPUTER_CANNOT_JUDGE = phrase(
        "Computer players know only the built-in pictures and words, so they cannot join this game."
    )


class Sources(NamedTuple):
    """Where pictures and words come from, as named in the set-up form. A rematch keeps them."""

    pictures: str = "built-in"
    words: str = "built-in"


async def begin(shell: "Shell", players: tuple[Player, ...], sources: Sources) -> StellaMatch:
    """Raises a `Refusal`."""
    if sources.pictures == "real":
        pictures = [f"real:{number}" for number in range(PICTURES)]
    else:
        pack = [f"card:{name}" for name in built_in()["pictures"]]
        pictures = _draw_remembering("pictures", pack, PICTURES, shell.rng)
    setup = stella.deal(len(players), pictures, _word_cards(sources.words, shell.rng), shell.rng)
    match = StellaMatch.begin("stella", players, setup, shell.rng, sources=sources._asdict())
    if any(match.levels) and not Deck(match.record).suits_computers:
        raise Refusal(Misfit.COMPUTER_CANNOT_JUDGE)
    return match


def sources_of(match: StellaMatch) -> Sources:
    match match.record.extras.get("sources"):
        case {"pictures": str(pictures), "words": str(words)}:
            return Sources(pictures, words)
    return Sources()


def draw(
    pack: Sequence[str], count: int, used: Sequence[str], rng: Random
) -> tuple[list[str], list[str]]:
    """`count` different cards, unused ones first, and what is used afterwards."""
    fresh = [card for card in pack if card not in used]
    if len(fresh) >= count:
        drawn = rng.sample(fresh, count)
        return drawn, [*used, *drawn]
    again = rng.sample([card for card in pack if card in used], count - len(fresh))
    return fresh + again, [card for card in used if card not in pack] + again


def _word_cards(source: str, rng: Random) -> list[tuple[str, str]]:
    if source == "spoken":
        return [(SPOKEN, SPOKEN)] * ROUNDS
    names = built_in()["young"] + ([] if source == "young" else built_in()["older"])
    words = [f"word:{name}" for name in names]
    cards = dict(zip(words[::2], words[1::2], strict=True))
    return [(upper, cards[upper]) for upper in _draw_remembering("words", list(cards), ROUNDS, rng)]


def _draw_remembering(kind: str, pack: Sequence[str], count: int, rng: Random) -> list[str]:
    drawn, used = draw(pack, count, settings.get(f"used-{kind}", []), rng)
    settings.put(f"used-{kind}", used)
    return drawn
