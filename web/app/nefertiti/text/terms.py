"""What the pieces are called."""

from collections.abc import Iterable, Sequence

from game_core import phrase
from game_core.nefertiti import GiftTaken, Goods, Space
from web.app.shell.i18n import _, translated

NAMES = {
    "giza": phrase("Giza"),
    "akhetaten": phrase("Akhetaten"),
    "abu_simbel": phrase("Abu Simbel"),
    "luxor": phrase("Luxor"),
    "senet": phrase("Senet"),
    "double_senet": phrase("Double senet"),
    "harp": phrase("Harp"),
    "chair": phrase("Chair"),
    "mirror": phrase("Mirror"),
    "statuette": phrase("Statuette"),
    "necklace": phrase("Necklace"),
    "goldwork": phrase("Goldwork"),
    "scribe": phrase("Scribe"),
    "vizier": phrase("Vizier"),
    "treasurer": phrase("Treasurer"),
    "foreman": phrase("Foreman"),
    "thief": phrase("Thief"),
    "merchant": phrase("Merchant"),
    "royal_servant": phrase("Royal servant"),
}
GIFTS = {
    "senet": phrase("senets"),
    "harp": phrase("harps"),
    "chair": phrase("chairs"),
    "mirror": phrase("mirrors"),
    "statuette": phrase("statuettes"),
    "necklace": phrase("necklaces"),
    "goldwork": phrase("goldwork"),
}
CHARACTERS = {
    "scribe": phrase("the scribe"),
    "vizier": phrase("the vizier"),
    "treasurer": phrase("the treasurer"),
    "foreman": phrase("the foreman"),
    "thief": phrase("the thief"),
    "merchant": phrase("the merchant"),
    "royal_servant": phrase("the royal servant"),
}
COLOURS = {"red": phrase("red space"), "purple": phrase("purple space")}


def name(piece: str) -> str:
    """Of a market, a card, a kind or a character."""
    return _(NAMES[piece])


def cards(pieces: Iterable[str]) -> str:
    """Two harps and a chair."""
    return Goods(tuple(pieces)).told(translated)


def haul(taken: Sequence[GiftTaken]) -> str:
    """A harp, a chair and a seal."""
    seal = any(gift.sealed for gift in taken)
    return Goods(tuple(gift.card for gift in taken), seal=seal).told(translated)


def gifts(kind: str) -> str:
    """Harps."""
    return _(GIFTS[kind])


def character(piece: str) -> str:
    return _(CHARACTERS[piece])


def space(space: Space) -> str:
    parts = [_("Bid {bid}", bid=space.bid)]
    if space.colour:
        parts.append(_(COLOURS[space.colour]))
    if space.coin:
        parts.append(_("coin space"))
    return ", ".join(parts)
