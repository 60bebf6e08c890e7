"""What the tablet offers to phones: the round as a link, or the reason why it cannot."""

from enum import Enum, auto
from functools import cache, lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from game_core import stella
from web.app.shell.i18n import language
from web.app.stella.phones import links
from web.app.table.match import Match

# Only an imported record has a longer one, and a QR code holds only so much.
LONGEST_WORD = 80
ID = 8


class Reach(Enum):
    """From where the site can be opened."""

    DEVICE = auto()
    NETWORK = auto()
    INTERNET = auto()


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


def key(match: Match[stella.Event, stella.View]) -> str:
    """Ties a code to this round. It takes the word's id, which no change of language touches."""
    view = match.view()
    return links.tag(f"{match.id}\n{view.round + 1}\n{view.word}", ID)


def fragment(match: Match[stella.Event, stella.View], word: str) -> str:
    view = match.view()
    pictures = [
        links.tag(picture) if picture.startswith("card:") else links.NO_PICTURE
        for picture in view.pictures
    ]
    names = ["" if level else name for name, level in zip(match.names, match.levels, strict=True)]
    game, word = links.tag(match.id, ID), _line(word)
    return links.write(
        links.Round(game, key(match), view.round + 1, language(), pictures, word, names)
    )


@lru_cache(maxsize=1)
def qr_code(link: str) -> str:
    """The address of an image."""
    import segno  # Slow to import, and needed only here

    # A screen has no scratches, so the least correction and the coarsest pattern scan best.
    return segno.make_qr(link, error="L").png_data_uri(scale=8)


def _line(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_WORD else line[: LONGEST_WORD - 1] + "…"
