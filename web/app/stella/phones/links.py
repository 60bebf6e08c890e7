"""A round as the fragment of a link, in format 1 of docs/phones.md.

Phones run this file on MicroPython, so it imports only what that has.
"""

import binascii
import hashlib

FORMAT = 1
TAG = 4
NO_PICTURE = "A" * TAG


class BadLink(Exception):
    """Its one argument is the cause: "foreign", "newer" or "broken"."""


class Round:
    """What a phone is told. `number` counts from 1, and a computer's seat has an empty name."""

    def __init__(
        self,
        game: str,
        key: str,
        number: int,
        language: str,
        pictures: list[str],
        word: str,
        names: list[str],
    ) -> None:
        self.game = game
        self.key = key
        self.number = number
        self.language = language
        self.pictures = pictures
        self.word = word
        self.names = names


def tag(text: str, length: int = TAG) -> str:
    """A short stand-in for an id, since every character makes the QR code finer."""
    return _encoded(hashlib.sha256(text.encode()).digest())[:length]


def write(round: Round) -> str:
    pictures = "" if set(round.pictures) == {NO_PICTURE} else "".join(round.pictures)
    texts = _encoded((round.word + "\n" + "\n".join(round.names)).encode())
    fields = (FORMAT, round.game, round.key, round.number, round.language, pictures, texts)
    body = ".".join(str(field) for field in fields)
    return body + "." + _check(body)


def read(fragment: str) -> Round:
    """Raises `BadLink`."""
    format, dot, _ = fragment.partition(".")
    if not dot or not format or any(digit not in "0123456789" for digit in format):
        raise BadLink("foreign")
    if int(format) != FORMAT:
        raise BadLink("newer" if int(format) > FORMAT else "foreign")
    body, _, check = fragment.rpartition(".")
    if check != _check(body):
        raise BadLink("broken")
    try:
        return _round(body.split(".")[1:])
    except ValueError:
        raise BadLink("broken")  # noqa: B904 - MicroPython warns of `from`


def _round(fields: list[str]) -> Round:
    # A later release may add fields without raising the format.
    game, key, number, language, tags, texts = fields[:6]
    word, *names = _decoded(texts).decode().split("\n")
    tags = tags or NO_PICTURE * 15
    if len(tags) != 15 * TAG or not 1 <= int(number) <= 4 or len(names) > 8 or not any(names):
        raise ValueError
    pictures = [tags[start : start + TAG] for start in range(0, len(tags), TAG)]
    return Round(game, key, int(number), language, pictures, word, names)


def _check(body: str) -> str:
    # In hex, because messengers cut a final - or _ off a link.
    return f"{binascii.crc32(body.encode()):08x}"


def _encoded(data: bytes) -> str:
    return binascii.b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")


def _decoded(text: str) -> bytes:
    padding = "=" * (-len(text) % 4)
    return binascii.a2b_base64((text.replace("-", "+").replace("_", "/") + padding).encode())
