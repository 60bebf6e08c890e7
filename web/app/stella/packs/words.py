"""Reads a list of words as people type, paste and save it."""

import re
import unicodedata
from collections.abc import Iterable

from game_core import BadData, Refusal
from game_core.errors import Reason, phrase
from game_core.plain import decode
from game_core.stella.state import ROUNDS

FEWEST = 2 * ROUNDS
MOST = 5_000
LONGEST = 60
MOST_BYTES = 1_000_000

# Line ends, tabs, bullets, and the commas and semicolons of several scripts
_BREAKS = "\n\r\v\f\x85\u2028\u2029\t,;،؛，；、､፣፤•"
# A spreadsheet puts quotes around a cell that holds a separator, and doubles those within.
_CELL = re.compile(rf' *"((?:[^"]|"")*+)" *(?![^{_BREAKS}])|([^{_BREAKS}]+)')
_EXCEL_HINT = re.compile(r"\Asep=.\r?\n")
# Not the two joiners, which Persian, Indic scripts and emoji need
_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff]"
)
# Rich text, PDF, and the two containers of office programs
_DOCUMENTS = (b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class WordListProblem(Reason):
    NOT_PLAIN = phrase(
        "“{name}” is not plain text. Save it as a text or CSV file, or paste the words here."
    )
    ENCODING = phrase(
        "“{name}” is not saved as UTF-8, so its special letters could be misread. "
        "Save it as UTF-8, or paste the words here."
    )
    EMPTY = phrase("There are no words in “{name}”.")
    TOO_FEW = phrase("A game needs {least} different words, two for each round. Add {short} more.")
    TOO_MANY = phrase("A pack holds {most} words at most, and these are {found}.")
    TOO_LONG = phrase(
        "“{start}…” is longer than {most} characters. Put each word on a line of its own."
    )


def read_file(content: bytes, name: str) -> tuple[str, ...]:
    """The words of a file in UTF-8, -16 or -32. Raises a `Refusal` rather than guess."""
    if content.startswith(_DOCUMENTS):
        raise Refusal(WordListProblem.NOT_PLAIN, name=name)
    try:
        text = decode(content)
    except BadData:
        reason = WordListProblem.NOT_PLAIN if b"\0" in content else WordListProblem.ENCODING
        raise Refusal(reason, name=name) from None
    if "\0" in text:
        raise Refusal(WordListProblem.NOT_PLAIN, name=name)
    if not (found := read(text)):
        raise Refusal(WordListProblem.EMPTY, name=name)
    if len(found) > MOST:
        raise Refusal(WordListProblem.TOO_MANY, most=MOST, found=len(found))
    return found


def read(text: str) -> tuple[str, ...]:
    cells = _CELL.findall(_EXCEL_HINT.sub("", _INVISIBLE.sub("", text)))
    return distinct(bare or quoted.replace('""', '"') for quoted, bare in cells)


def write(words: Iterable[str]) -> str:
    """A word a line, such that `read` gives the same words."""
    quoted = re.compile(f'^"|^sep=|[{_BREAKS}]')
    return "\n".join(
        '"{}"'.format(word.replace('"', '""')) if quoted.search(word) else word for word in words
    )


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    """Tidy words in their order, without blanks and repeats."""
    first: dict[str, str] = {}
    for word in filter(None, map(tidy, dict.fromkeys(words))):
        # Not `casefold`, to which Maße and Masse are one word.
        first.setdefault(word.lower(), word)
    return tuple(first.values())


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def objection(words: tuple[str, ...]) -> Refusal | None:
    """Why these words make no pack, if they do not."""
    if overlong := next((word for word in words if len(word) > LONGEST), None):
        return Refusal(WordListProblem.TOO_LONG, start=overlong[:20], most=LONGEST)
    if len(words) < FEWEST:
        return Refusal(WordListProblem.TOO_FEW, least=FEWEST, short=FEWEST - len(words))
    if len(words) > MOST:
        return Refusal(WordListProblem.TOO_MANY, most=MOST, found=len(words))
    return None
