"""A game's clues as the fragment of a link, in the format of docs/formats.md.

Phones run this file on MicroPython, so it imports only what that has.
"""

import binascii
import hashlib

FORMAT = 2
ROUNDS, ROW, PICTURES, MOST_SEATS = 4, 5, 15, 8
# Each round has two words, of which one counts.
CLUES = 2 * ROUNDS
TAG, KEY, SIGN = 3, 8, 3
MARKS_FOR_TWO = (3, 4, 5, 6)
NO_PICTURE = "A" * TAG


class BadLink(Exception):
    """Its one argument is the cause: "foreign", "newer" or "broken"."""


class Clue:
    """A round with one of its two words. `round` counts from 1.

    A computer's seat has an empty name.
    """

    def __init__(
        self,
        game: str,
        key: str,
        round: int,
        language: str,
        pictures: list[str],
        word: str,
        names: list[str],
        sign: str,
    ) -> None:
        self.game = game
        self.key = key
        self.round = round
        self.language = language
        self.pictures = pictures
        self.word = word
        self.names = names
        self.sign = sign

    @property
    def exactly(self) -> int | None:
        """In the game for two, how many marks the round takes."""
        return MARKS_FOR_TWO[self.round - 1] if len(self.names) == 2 else None


def tag(text: str, length: int = TAG) -> str:
    """A short stand-in for an id, since every character makes the QR code finer."""
    return _encoded(hashlib.sha256(text.encode()).digest())[:length]


def sign(game: str, index: int) -> str:
    """The signs of a game differ in both of their first two digits, however these are swapped."""
    chance = hashlib.sha256(game.encode()).digest()
    first = (chance[CLUES] + 3 * index) % 10
    return f"{first}{(first + 1 + chance[CLUES + 1] % 4) % 10}{chance[index] % 10}"


def write(clues: list[Clue]) -> str:
    """`clues` are the present one, and all that may follow it."""
    now = clues[0]
    later = {each.round: each.pictures for each in clues}
    pictures = list(now.pictures)
    for round in range(now.round + 1, ROUNDS + 1):
        pictures += later[round][_fresh(round) :][:ROW]
    tags = "" if set(pictures) == {NO_PICTURE} else "".join(pictures)
    texts = _encoded("\n".join([each.word for each in clues] + now.names).encode())
    keys = "".join(each.key for each in clues)
    body = ".".join((str(FORMAT), now.game, now.language, keys, tags, texts))
    return body + "." + _check(body)


def read(fragment: str) -> list[Clue]:
    """The clue that the link opens, and those that a sign opens. Raises `BadLink`."""
    format, dot, _ = fragment.partition(".")
    if not dot or not format or any(digit not in "0123456789" for digit in format):
        raise BadLink("foreign")
    if int(format) != FORMAT:
        raise BadLink("newer" if int(format) > FORMAT else "foreign")
    body, _, check = fragment.rpartition(".")
    if check != _check(body):
        raise BadLink("broken")
    try:
        return _clues(body.split(".")[1:])
    except ValueError:
        raise BadLink("broken")  # noqa: B904 - MicroPython warns of `from`


def _clues(fields: list[str]) -> list[Clue]:
    # A later release may add fields without raising the format.
    game, language, all_keys, tags, texts = fields[:5]
    keys = _pieces(all_keys, KEY, len(all_keys) // KEY)
    lines, start = _decoded(texts).decode().split("\n"), CLUES - len(keys)
    names = lines[len(keys) :]
    if not 0 <= start < CLUES or len(names) > MOST_SEATS or not any(names):
        raise ValueError
    count = PICTURES + ROW * (ROUNDS - 1 - start // 2)
    dealt = _pieces(tags or NO_PICTURE * count, TAG, count)
    pictures, pile = dealt[:PICTURES], dealt[PICTURES:]
    clues: list[Clue] = []
    for index, key in enumerate(keys, start):
        round, word = index // 2 + 1, lines[index - start]
        if clues and round > clues[-1].round:
            row = _fresh(round)
            pictures, pile = pictures[:row] + pile[:ROW] + pictures[row + ROW :], pile[ROW:]
        clues.append(Clue(game, key, round, language, pictures, word, names, sign(game, index)))
    return clues


def _fresh(round: int) -> int:
    """Where the row begins that is new in this round."""
    return PICTURES - ROW * (round - 1)


def _pieces(text: str, length: int, count: int) -> list[str]:
    if len(text) != length * count:
        raise ValueError
    return [text[start : start + length] for start in range(0, len(text), length)]


def _check(body: str) -> str:
    # In hex, because messengers cut a final - or _ off a link.
    return f"{binascii.crc32(body.encode()):08x}"


def _encoded(data: bytes) -> str:
    return binascii.b2a_base64(data).decode().rstrip("=\n").replace("+", "-").replace("/", "_")


def _decoded(text: str) -> bytes:
    padding = "=" * (-len(text) % 4)
    return binascii.a2b_base64((text.replace("-", "+").replace("_", "/") + padding).encode())
