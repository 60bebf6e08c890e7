"""A word list in a file."""

from game_core import Reason, Refusal, phrase
from web.app.stella.packs.lists.text import Finding, Reading, read
from web.app.stella.packs.words import MOST, WordsProblem

MOST_BYTES = 1_000_000
# Among all code pages, a short list is often taken for the wrong one.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]

# Rich text, PDF, the two containers of office programs, and photos
_DOCUMENTS = (b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\xff\xd8\xff", b"\x89PNG")


class ListFileProblem(Reason):
    NOT_PLAIN = phrase(
        "“{name}” is not plain text. Save it as a text or CSV file, or paste the words here."
    )
    ENCODING = phrase(
        "“{name}” is not saved as UTF-8, so its special letters could be misread. "
        "Save it as UTF-8, or paste the words here."
    )
    EMPTY = phrase("There are no words in “{name}”.")


def read_file(content: bytes, name: str) -> Reading:
    """Raises a `Refusal`."""
    from charset_normalizer import from_bytes  # Slow to import, and typing needs none of it

    if content.startswith(_DOCUMENTS):
        raise Refusal(ListFileProblem.NOT_PLAIN, name=name)
    if (decoded := from_bytes(content, cp_isolation=ENCODINGS).best()) is None:
        raise Refusal(ListFileProblem.ENCODING, name=name)
    if "\0" in (text := str(decoded)):
        raise Refusal(ListFileProblem.NOT_PLAIN, name=name)
    if not (reading := read(text)).words:
        raise Refusal(ListFileProblem.EMPTY, name=name)
    if len(reading.words) > MOST:
        raise Refusal(WordsProblem.TOO_MANY, most=MOST, found=len(reading.words))
    if decoded.encoding != "cp1252":
        return reading
    return Reading(reading.words, (Refusal(Finding.WESTERN, name=name), *reading.findings))
