"""Numbers, letters and bullets. A marker is used throughout a list: “2. Platz” alone is a word."""

import re
from collections.abc import Sized
from itertools import takewhile, zip_longest

from web.app.stella.packs.lists.cells import BULLETS, Rows, is_throughout

NUMBER = re.compile(r"[(#]?(\d{1,5})(?:[.):、．）](?!\d)| [-–](?= )|(?=\s|$))\s*")
LETTER = re.compile(r"\(?([a-z]|[ivx]+)[.)]\s+", re.IGNORECASE)
BULLET = re.compile(rf"(?!\*\S.*\*$)(?:[{BULLETS}]|[#>☐☑✓✔]|\[[ x]\])(?:\s*\[[ x]\])?\s*")
YEARS_FROM = 1000
MOST_TITLES = 2
# So many markers in a row make a list, whatever stands above them.
PLAINLY_MANY = 5

_WRAPPED = re.compile(r"(\*+|_+|`|')(.+)\1")


def untabbed(line: str) -> str:
    """A word processor puts a tab after a marker, and copies its inner bullets as o and §."""
    return re.sub(r"(?<![^\t])(\(?\w{1,4}[.)])\t", r"\1 ", re.sub(r"^\s*[o§]\t", "◦ ", line))


def counting_columns(rows: Rows) -> tuple[int, set[int]]:
    """The columns that only count, and the row in which they begin."""
    starts = {}
    columns = list(zip_longest(*rows, fillvalue=""))
    for index, column in enumerate(columns):
        found = [NUMBER.fullmatch(cell.removesuffix(".0")) for cell in column]
        first, numbers = _first(found), [int(number[1]) for number in found if number]
        if first <= len(numbers) and _count(numbers, column[first:]):
            # Above number 2 stands a word whose number is missing, and no heading.
            starts[index] = max(0, first - (numbers[0] == 2))
    has_words = len(starts) < sum(map(any, columns))
    return (min(starts.values()), set(starts)) if starts and has_words else (0, set())


def count_titles(rows: Rows) -> int:
    """How many lone cells stand above a table of several columns."""
    widths = [sum(map(bool, row)) for row in rows]
    titles = len(list(takewhile(lambda width: width == 1, widths)))
    table = widths[titles:]
    is_table = len(table) > MOST_TITLES and is_throughout(sum(n > 1 for n in table), table)
    return titles if is_table and titles <= MOST_TITLES else 0


def without_markers(cells: list[str]) -> tuple[int, list[str]] | None:
    """How many titles stand above the first marker, and all cells without their markers."""
    for marker in (NUMBER, LETTER, BULLET):
        found = [marker.match(cell) for cell in cells]
        first, marks = _first(found), [each for each in found if each]
        bare = [_after(*pair) for pair in zip(found, cells, strict=True)]
        if len(marks) >= max(2, min(first, PLAINLY_MANY)) and _are_markers(marks, bare[first:]):
            # Copying often loses the first marker, so only number 1 shows where the list begins.
            begins = marker is LETTER or (marker is NUMBER and int(marks[0][1]) == 1)
            return first if begins and first <= MOST_TITLES else 0, bare
    return None


def unwrapped(cells: list[str]) -> list[str]:
    """Without the stars, underscores or single quotes that stand around all of them."""
    found = [_WRAPPED.fullmatch(cell) for cell in cells]
    if len(cells) < 2 or not is_throughout(sum(map(bool, found)), cells):
        return cells
    pairs = zip(found, cells, strict=True)
    return [each[2].replace("''", "'") if each else cell for each, cell in pairs]


def _are_markers(marks: list[re.Match[str]], words: list[str]) -> bool:
    if marks[0].re is NUMBER:
        # Without their numbers, the four Sundays of Advent would be one word.
        differ = 2 * len(set(filter(None, words))) > len(words)
        return differ and _count([int(mark[1]) for mark in marks], words)
    # Initials begin anywhere in the alphabet.
    is_plain = marks[0].re is BULLET or (marks[0][1] + marks[1][1]).lower() in ("ab", "iii")
    return is_plain and is_throughout(len(marks), words)


def _count(numbers: list[int], among: Sized) -> bool:
    """A list may have been sorted, cut or started over, but its numbers lie close together."""
    if len(numbers) < 2 or not is_throughout(len(numbers), among):
        return False
    return min(numbers) < YEARS_FROM and max(numbers) - min(numbers) < 1.5 * len(numbers)


def _first(found: list[re.Match[str] | None]) -> int:
    return next((row for row, marker in enumerate(found) if marker), 0)


def _after(marker: re.Match[str] | None, cell: str) -> str:
    return cell[marker.end() :] if marker else cell
