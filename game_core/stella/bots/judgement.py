"""Which pictures a character marks, and in which order it shows them.

Nothing is left to chance, so the reason for a mark can be worked out again at any time.
"""

from zlib import crc32

from game_core.stella.bots.characters import Personality
from game_core.stella.bots.impressions import MarkReason, impression, odds, strength
from game_core.stella.deck import PLAIN
from game_core.stella.views import View

FEWEST = 2


def slate(character: Personality, view: View) -> dict[int, MarkReason]:
    """Its marks, as many as the round allows, each with its reason. Raises `BadData`."""
    seen = [impression(character.kind, view.word, picture) for picture in view.pictures]
    is_plain = [strength(view.word, picture) == PLAIN for picture in view.pictures]

    def liking(at: int) -> tuple[bool, float, int]:
        return is_plain[at], seen[at].appeal, _hunch(character, view, at)

    ranked = sorted(range(len(seen)), key=liking, reverse=True)
    liked = sum(each.appeal > character.bar for each in seen)
    sure = ranked[: max(min(liked, character.most), sum(is_plain), FEWEST)]
    whims = [at for at in ranked if at not in sure and seen[at].is_favoured][: character.whims]
    count = min(max(len(sure + whims), view.allowed_marks[0]), view.allowed_marks[-1])
    marks = list(dict.fromkeys(sure + whims + ranked))[:count]
    return {at: seen[at].reason for at in sorted(marks)}


def safest_mark(character: Personality, view: View, seat: int) -> int:
    """The unshown mark that others most likely share.

    The lanterns cannot change this order: their numbers make every mark safer or riskier alike.
    """
    unshown = sorted(view.lanterns[seat].marks - {shown.position for shown in view.shown})

    def safety(at: int) -> tuple[float, int]:
        return odds(view.word, view.pictures[at]), _hunch(character, view, at)

    return unshown[0] if len(unshown) == 1 else max(unshown, key=safety)


def _hunch(character: Personality, view: View, position: int) -> int:
    """Only breaks a tie. It needs no memory to stay the same."""
    return crc32(f"{character.id} {view.word} {view.pictures[position]}".encode())
