"""A game's rounds as the fragment of a link, in the formats of docs/formats.md.

Phones run this file on MicroPython, so it imports only what that has.
"""

import binascii
import hashlib

FORMAT = 2
ROUNDS, ROW, PICTURES, MOST_SEATS = 4, 5, 15, 8
# Each round has two words, of which one counts.
CLUES = 2 * ROUNDS
TAG, KEY, SIGN = 3, 8, 3
NO_PICTURE = "A" * TAG


class BadLink(Exception):
    """Its one argument is the cause: "foreign", "newer" or "broken"."""


class Round:
    """A round with one of its words. `number` counts from 1, and format 1 has no `sign`.

    A computer's seat has an empty name.
    """

    def __init__(
        self,
        game: str,
        key: str,
        number: int,
        language: str,
        pictures: list[str],
        word: str,
        names: list[str],
        sign: str = "",
    ) -> None:
        self.game = game
        self.key = key
        self.number = number
        self.language = language
        self.pictures = pictures
        self.word = word
        self.names = names
        self.sign = sign


def tag(text: str, length: int = TAG) -> str:
    """A short stand-in for an id, since every character makes the QR code finer."""
    return _encoded(hashlib.sha256(text.encode()).digest())[:length]


def sign(game: str, clue: int) -> str:
    """The signs of a game differ in both of their first two digits, however these are swapped."""
    chance = hashlib.sha256(game.encode()).digest()
    first = (chance[CLUES] + 3 * clue) % 10
    return f"{first}{(first + 1 + chance[CLUES + 1] % 4) % 10}{chance[clue] % 10}"


def write(rounds: list[Round]) -> str:
    """`rounds` are the present one, and all that may follow it."""
    now = rounds[0]
    later = {each.number: each.pictures for each in rounds}
    pictures = list(now.pictures)
    for number in range(now.number + 1, ROUNDS + 1):
        pictures += later[number][_fresh(number) :][:ROW]
    tags = "" if set(pictures) == {NO_PICTURE} else "".join(pictures)
    texts = _encoded("\n".join([each.word for each in rounds] + now.names).encode())
    keys = "".join(each.key for each in rounds)
    body = ".".join((str(FORMAT), now.game, now.language, keys, tags, texts))
    return body + "." + _check(body)


def read(fragment: str) -> list[Round]:
    """The round that the link opens, and those that a sign opens. Raises `BadLink`."""
    format, dot, _ = fragment.partition(".")
    if not dot or not format or any(digit not in "0123456789" for digit in format):
        raise BadLink("foreign")
    if not 1 <= int(format) <= FORMAT:
        raise BadLink("newer" if int(format) > FORMAT else "foreign")
    body, _, check = fragment.rpartition(".")
    if check != _check(body):
        raise BadLink("broken")
    try:
        # A later release may add fields without raising the format.
        rounds = (_format_1, _format_2)[int(format) - 1](body.split(".")[1:])
    except ValueError:
        raise BadLink("broken")  # noqa: B904 - MicroPython warns of `from`
    if len(rounds[0].names) > MOST_SEATS or not any(rounds[0].names):
        raise BadLink("broken")
    return rounds


def _format_1(fields: list[str]) -> list[Round]:
    game, key, number, language, tags, texts = fields[:6]
    word, *names = _decoded(texts).decode().split("\n")
    if not 1 <= int(number) <= ROUNDS:
        raise ValueError
    pictures = [each[:TAG] for each in _pieces(tags or "AAAA" * PICTURES, 4, PICTURES)]
    return [Round(game, key, int(number), language, pictures, word, names)]


def _format_2(fields: list[str]) -> list[Round]:
    game, language, all_keys, tags, texts = fields[:5]
    keys = _pieces(all_keys, KEY, len(all_keys) // KEY)
    lines, start = _decoded(texts).decode().split("\n"), CLUES - len(keys)
    if not 0 <= start < CLUES or len(lines) < len(keys):
        raise ValueError
    count = PICTURES + ROW * (ROUNDS - 1 - start // 2)
    dealt = _pieces(tags or NO_PICTURE * count, TAG, count)
    pictures, pile, names = dealt[:PICTURES], dealt[PICTURES:], lines[len(keys) :]
    rounds: list[Round] = []
    for clue, key in enumerate(keys, start):
        number, word = clue // 2 + 1, lines[clue - start]
        if rounds and number > rounds[-1].number:
            row = _fresh(number)
            pictures, pile = pictures[:row] + pile[:ROW] + pictures[row + ROW :], pile[ROW:]
        rounds.append(Round(game, key, number, language, pictures, word, names, sign(game, clue)))
    return rounds


def _fresh(number: int) -> int:
    """Where the row begins that is new in this round."""
    return PICTURES - ROW * (number - 1)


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
