"""What the tablet offers to phones: the game as a link, or the reason why it cannot."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from ipaddress import ip_address
from itertools import chain
from urllib.parse import urlsplit

from game_core import Reason, phrase, stella
from web.app.shell.i18n import language
from web.app.stella.material import dealing
from web.app.stella.phones import links
from web.app.table.match import Match

StellaMatch = Match[stella.Event, stella.View]

# Of words and names together. With more, the QR code would get too fine to scan.
MOST_TEXT_BYTES = 400


class Reach(Enum):
    """From where the site can be opened."""

    DEVICE = auto()
    NETWORK = auto()
    INTERNET = auto()


class ReachProblem(Reason):
    LOCALHOST = phrase(
        "Phones cannot join: they cannot reach a page that is served from localhost."
    )


@cache
def reach(site: str) -> Reach:
    host = (urlsplit(site).hostname or "").rstrip(".")
    try:
        address = ip_address(host)
    except ValueError:
        ending = host.rpartition(".")[2]
        if ending == "localhost":
            return Reach.DEVICE
        return Reach.NETWORK if ending in (host, "local") else Reach.INTERNET
    if address.is_loopback or address.is_unspecified:
        return Reach.DEVICE
    return Reach.INTERNET if address.is_global else Reach.NETWORK


def clue_index(match: StellaMatch) -> int:
    """Which of the game's 8 words counts now."""
    view = match.view()
    return 2 * view.round + int(view.word != match.record.setup["words"][view.round][0])


def sign(match: StellaMatch) -> str:
    return links.sign(links.tag(match.id, links.KEY), clue_index(match))


def keys(match: StellaMatch) -> list[str]:
    """What ties a code to each word. They take its id, which no change of language touches."""
    words = enumerate(chain(*match.record.setup["words"]))
    return [links.tag(f"{match.id}\n{n // 2 + 1}\n{word}", links.KEY) for n, word in words]


def fragment(match: StellaMatch, wording: Callable[[str], str]) -> str:
    """The rest of the game. `wording` gives the text for a word's id."""
    setup, now, game = match.record.setup, clue_index(match), links.tag(match.id, links.KEY)
    words = [wording(word) for word in chain(*setup["words"])][now:]
    names = ["" if level else name for name, level in zip(match.names, match.levels, strict=True)]
    lines = _shortened(words + names)
    words, names = lines[: len(words)], lines[len(words) :]
    clues = []
    for n, (key, word) in enumerate(zip(keys(match)[now:], words, strict=True), now):
        pictures, sign = _laid(setup["pictures"], n // 2), links.sign(game, n)
        clues.append(links.Clue(game, key, n // 2 + 1, language(), pictures, word, names, sign))
    return links.write(clues)


def _laid(dealt: list[str], round: int) -> list[str]:
    """The tags of the pictures that lie on the table in this round."""
    laid = dealing.laid(dealt, round)
    return [links.tag(each) if each.startswith("card:") else links.NO_PICTURE for each in laid]


def _shortened(texts: list[str]) -> list[str]:
    """The longest lose their middles until all fit, since two names may differ only at the end."""
    lines = whole = [" ".join(text.split()) for text in texts]
    half = MOST_TEXT_BYTES // 2
    while len("\n".join(lines).encode()) > MOST_TEXT_BYTES:
        half = min(half, max(map(len, lines)) // 2) - 1
        lines = [f"{w[:half]}…{w[-half:]}" if len(w) > 2 * half + 1 else w for w in whole]
    return lines
