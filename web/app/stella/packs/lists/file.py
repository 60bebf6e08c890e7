"""A word list in a file."""

from typing import NamedTuple

from game_core import Reason, Refusal, phrase
from web.app.stella.packs.lists.text import WordList, read

MOST_BYTES = 1_000_000
# Among all code pages, a short list is often taken for the wrong one.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]

# Rich text, PDF, the two containers of office programs, and photos
_DOCUMENTS = (b"{\\rtf", b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\xff\xd8\xff", b"\x89PNG")


class ListFileProblem(Reason):
    NOT_PLAIN = phrase(
        "“{name}” is not plain text. Save it as a text or CSV file, or paste its words into a pack."
    )
    ENCODING = phrase(
        "“{name}” is not saved as UTF-8, so its special letters could be misread. "
        "Save it as UTF-8, or paste its words into a pack."
    )
    EMPTY = phrase("There are no words in “{name}”.")


class ListFile(NamedTuple):
    """`is_guessed` says that nothing in the file told how its letters are encoded."""

    name: str
    word_list: WordList
    is_guessed: bool

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0] or self.name


def read_file(content: bytes, name: str) -> ListFile:
    """Raises a `Refusal`."""
    from charset_normalizer import from_bytes  # Slow to import, and typing needs none of it

    if content.startswith(_DOCUMENTS):
        raise Refusal(ListFileProblem.NOT_PLAIN, name=name)
    if (decoded := from_bytes(content, cp_isolation=ENCODINGS).best()) is None:
        raise Refusal(ListFileProblem.ENCODING, name=name)
    if "\0" in (text := str(decoded)):
        raise Refusal(ListFileProblem.NOT_PLAIN, name=name)
    if not any(word_list := read(text)):
        raise Refusal(ListFileProblem.EMPTY, name=name)
    return ListFile(name, word_list, decoded.encoding == "cp1252")
