"""Numbers and bullets. A marker is what a list uses throughout: “2. Platz” alone is a word."""

import re
from collections.abc import Sized
from itertools import takewhile, zip_longest

from web.app.stella.packs.lists.cells import BULLETS, Rows, is_throughout

NUMBER = re.compile(r"[(#]?(\d{1,5})(?:[.):、．）](?!\d)| [-–](?= )|(?=\s|$))\s*")
BULLET = re.compile(rf"(?:[{BULLETS}]|[#>☐☑✓✔]|\[[ x]\])(?:\s*\[[ x]\])?\s*")
YEARS_FROM = 1000
MOST_TITLES = 2


def without_index(rows: Rows) -> tuple[Rows, Rows] | None:
    """The rows above a column that only counts, and those from there on without that column."""
    for index, column in enumerate(zip_longest(*rows, fillvalue="")):
        found = [NUMBER.fullmatch(cell.removesuffix(".0")) for cell in column]
        first = _first(found)
        numbers = [int(number[1]) for number in found if number]
        others = [row[:index] + row[index + 1 :] for row in rows[first:]]
        if first <= len(numbers) and _count(numbers, others) and any(map(any, others)):
            return rows[:first], others
    return None


def without_titles(rows: Rows) -> tuple[list[str], Rows]:
    """The lone cells above a table of several columns, and the table."""
    titles = [row[0] for row in takewhile(lambda row: len(row) == 1, rows)]
    table = rows[len(titles) :]
    is_table = len(table) > MOST_TITLES and all(len(row) > 1 for row in table)
    return (titles, table) if is_table and len(titles) <= MOST_TITLES else ([], rows)


def without_numbers(cells: list[str]) -> tuple[list[str], list[str]] | None:
    """The cells above number 1, and those from there on without their numbers."""
    found = [NUMBER.match(cell) for cell in cells]
    numbers = [int(number[1]) for number in found if number]
    first = _first(found) if numbers[:1] == [1] else 0
    words = [_after(*pair) for pair in zip(found[first:], cells[first:], strict=True)]
    # Without their numbers, the four Sundays of Advent would be one word.
    differ = 2 * len(set(filter(None, words))) > len(words)
    is_numbered = first <= len(numbers) and differ and _count(numbers, words)
    return (cells[:first], words) if is_numbered else None


def without_bullets(cells: list[str]) -> list[str] | None:
    found = [BULLET.match(cell) for cell in cells]
    if not is_throughout(sum(map(bool, found)), cells):
        return None
    return [_after(*pair) for pair in zip(found, cells, strict=True)]


def _count(numbers: list[int], among: Sized) -> bool:
    """A list may have been sorted, cut or started over, but its numbers lie close together."""
    if len(numbers) < 2 or not is_throughout(len(numbers), among):
        return False
    return min(numbers) < YEARS_FROM and max(numbers) - min(numbers) < 1.5 * len(numbers)


def _first(found: list[re.Match[str] | None]) -> int:
    return next((row for row, marker in enumerate(found) if marker), 0)


def _after(marker: re.Match[str] | None, cell: str) -> str:
    return cell[marker.end() :] if marker else cell
