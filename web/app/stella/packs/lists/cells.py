"""Cuts a list into rows of cells, at the separator that it uses throughout."""

import io
import re
from collections import Counter
from collections.abc import Sized

from web.app.stella.packs.words import LONGEST

Rows = list[list[str]]

# Word's own lie in the private use area.
BULLETS = "\uf0b7\uf0a7\uf0d8\uf0fc•◦●○▪■□▸►‣⁃・·*+–—-"
CURLY_QUOTES = ("“”", "„“", "„”", "””", "«»", "»«", "‘’", "‚‘", "「」")

_HAN = "[\u3040-\u30ff\u3400-\u9fff]"
# Strongest first, since the cells between semicolons may hold commas. Each has the character
# that a spreadsheet would write for it.
_SEPARATORS = {
    r"\t": "\t",
    "[;؛；፤]": ";",
    r"\|": "|",
    r"[،，、､፣]|,(?!\d)|(?<!\d),": ",",
    "•": "",
    rf"(?<={_HAN})\s+(?={_HAN})": "",
}
ANY_SEPARATOR = "|".join(_SEPARATORS)
_QUOTED = "|".join(
    [r'"(?:[^"]|"")*+"', *(f"{pair[0]}[^{pair}]*{pair[1]}" for pair in CURLY_QUOTES)]
)


def is_throughout(some: int, among: Sized) -> bool:
    return 3 * some >= 2 * len(among) > 0


def split(lines: list[str], declared: str = "") -> Rows:
    """`declared` is the separator that the list itself names. Typed cells keep their quotes."""
    separator = re.escape(declared) or _separator(lines)
    if rows := _sheet(lines, declared or _SEPARATORS.get(separator, "")):
        return rows
    return [_typed(line.strip(), separator) for line in lines]


def unquoted(cell: str) -> str:
    if not re.fullmatch(_QUOTED, cell):
        return cell
    return cell[1:-1].replace('""', '"') if cell[0] == '"' else cell[1:-1]


def _separator(lines: list[str]) -> str:
    """As a pattern, which is empty for a word a line."""
    bare = [re.sub(_QUOTED, "_", line).strip().lstrip(f"{BULLETS}\t ") for line in lines]
    for separator in _SEPARATORS:
        if is_throughout(sum(bool(re.search(separator, line)) for line in bare), lines):
            return separator
    # Somebody who types mixes them, and the last line may hold one word so far.
    separated = [line for line in bare if re.search(ANY_SEPARATOR, line)]
    is_mixed = is_throughout(len(separated), lines) or separated == bare[:-1]
    return ANY_SEPARATOR if separated and is_mixed else ""


def _sheet(lines: list[str], delimiter: str) -> Rows:
    """The rows of a spreadsheet, or none if these lines were not written by one."""
    import csv  # It comes with the archive that the editor fetches.

    text = "\n".join(lines)
    # People put a space after a comma, and then “1,5 Liter” is one word.
    if not delimiter or (delimiter == "," and ", " in re.sub(_QUOTED, "", text)):
        return []
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = list(reader)
    except csv.Error:
        return []
    [(width, times)] = Counter(map(len, rows)).most_common(1)
    # A cell may wrap, but one that takes in a separator too comes of a stray quote.
    swallows = any("\n" in cell and delimiter in cell for row in rows for cell in row)
    is_sheet = width > 1 and is_throughout(times, rows) and not swallows
    return [[cell.strip() for cell in row] for row in rows] if is_sheet else []


def _typed(line: str, separator: str) -> list[str]:
    if not separator and len(line) <= LONGEST:
        return [line]
    # A line that is too long for a card is a list of its own.
    cell = rf" *((?:{_QUOTED}) *|.*?)(?:{separator or ANY_SEPARATOR}|$)"
    return [each.strip() for each in re.findall(cell, line)[:-1]]
