"""A link holds a deal, and one partner's slates as an invitation or both as the reply.

Links lie in chats for years. So the wrapping never changes, and the format's number is inside it.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from functools import cache
from textwrap import wrap
from typing import NamedTuple, Self
from urllib.parse import unquote

from game_core import BadData, Field, Plain, Reason, Refusal, parse_json, phrase
from game_core.stella import PICTURES, ROUNDS
from web.app.stella.material.material import built_in
from web.app.stella.packs import words as own_words
from web.app.stella.two.friends.partner import Partner, read_orders
from web.app.storage import names
from web.app.table.seats.players import clean

FORMAT = 1
SCREEN = "friend"
HOST, GUEST = 0, 1
# Of a code, and of what it unpacks to. The longest own words and names need about half.
MOST_CHARACTERS = MOST_BYTES = 4_000
TAG_DIGITS = 6

# What a mail program puts into a long line: breaks, the quotation sign and invisible hyphens
_WRAPPING = re.compile(r"[\s>\xad\u200b]")
_CODE = "[a-z2-7]*"


class LinkProblem(Reason):
    DAMAGED = phrase("This link is damaged or cut short. Ask for it again, and copy all of it.")
    NEWER = phrase("This link comes from a newer Lantern & Ankh. Update the app to open it.")
    TOO_LARGE = phrase("This link holds more than a game can, so it was not opened.")
    SEVERAL = phrase("This holds links to several games. Paste one at a time.")
    STAYS_HERE = phrase("Own photos and real cards cannot travel in a link.")


class Deal(NamedTuple):
    """Each round has one word, as whoever marked ahead cannot follow a switch."""

    first: int
    pictures: tuple[str, ...]
    words: tuple[str, ...]

    @classmethod
    def from_data(cls, deal: Field) -> Self:
        """Raises `BadData`."""
        tags = list(dict.fromkeys(wrap(deal["pictures"].text(), TAG_DIGITS)))
        Field(tags, "pictures").items(PICTURES)
        if not _pictures().keys() >= set(tags):
            raise BadData(LinkProblem.NEWER)
        words = tuple(_word(word.text()) for word in deal["words"].items(ROUNDS))
        return cls(deal["first"].integer(range(2)), tuple(_pictures()[t] for t in tags), words)

    def to_data(self) -> Plain:
        pictures = "".join(map(tag, self.pictures))
        return {"first": self.first, "pictures": pictures, "words": list(self.words)}

    @property
    def setup(self) -> Plain:
        """As in a record."""
        cards = [[word, word] for word in self.words]
        return {"first": self.first, "pictures": list(self.pictures), "words": cards}

    @property
    def can_travel(self) -> bool:
        try:
            return self.from_data(Field(self.to_data(), "deal")) == self
        except BadData:
            return False


class Link(NamedTuple):
    """The `partners` are the host, and in a reply the guest."""

    deal: Deal
    partners: tuple[Partner, ...]

    @property
    def is_reply(self) -> bool:
        return len(self.partners) > 1

    @property
    def invitation(self) -> Self:
        return self._replace(partners=self.partners[:1])

    @property
    def id(self) -> str:
        """Of the game that it opens: the same every time, and no other link's."""
        return names.safe(None, *self)

    @property
    def address(self) -> str:
        players = [{"name": name, "slates": orders} for name, orders in self.partners]
        data = {"format": FORMAT, **self.deal.to_data(), "players": players}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        code = b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=").lower()
        return f"{SCREEN}/{code}"


def read(code: str) -> Link:
    """Whatever follows the code, such as a full stop, is left aside. Raises a `Refusal`."""
    try:
        link = Field(parse_json(_unpacked(code)), "link")
        if link["format"].integer() > FORMAT:
            raise BadData(LinkProblem.NEWER)
        link["format"].integer(range(1, FORMAT + 1))
        partners = (
            Partner(clean(player["name"].text()), read_orders(player["slates"]))
            for player in link["players"].items(range(1, 3))
        )
        return Link(Deal.from_data(link), tuple(partners))
    except BadData as problem:
        if isinstance(problem.reason, LinkProblem):
            raise
        raise BadData(LinkProblem.DAMAGED) from problem


def find(message: str) -> Link | None:
    """The link in a pasted text, whichever site it leads to. Raises a `Refusal`."""
    codes = re.findall(f"#{SCREEN}/({_CODE})", _WRAPPING.sub("", unquote(message)).lower())
    found = set(map(read, codes))
    if len(found) > 1:
        raise Refusal(LinkProblem.SEVERAL)
    return found.pop() if found else None


def tag(picture: str) -> str:
    """Shorter than a picture's id, and unlike its place in a list the same in every release."""
    return f"{zlib.crc32(picture.encode()):08x}"[:TAG_DIGITS]


@cache
def _pictures() -> dict[str, str]:
    return {tag(f"card:{name}"): f"card:{name}" for name in built_in()["descriptions"]}


def _word(word: str) -> str:
    kind, _colon, name = word.partition(":")
    if kind == "word" and name not in built_in()["words"]:
        raise BadData(LinkProblem.NEWER)
    if (
        kind not in ("word", "text")
        or not 0 < len(name := own_words.tidy(name)) <= own_words.LONGEST
    ):
        raise BadData(LinkProblem.DAMAGED)
    return f"{kind}:{name}"


def _unpacked(code: str) -> bytes:
    """zlib knows where its data ends, and has a checksum."""
    letters = re.findall(f"^{_CODE}", code[:MOST_CHARACTERS].lower())[0]
    unpacker = zlib.decompressobj()
    try:
        packed = b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
        data = unpacker.decompress(packed, MOST_BYTES)
    except zlib.error:
        raise BadData(LinkProblem.DAMAGED) from None
    if not unpacker.eof:
        is_cut_here = len(data) == MOST_BYTES or len(letters) == MOST_CHARACTERS
        raise BadData(LinkProblem.TOO_LARGE if is_cut_here else LinkProblem.DAMAGED)
    return data
