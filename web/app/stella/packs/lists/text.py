"""From a list to its words. It guesses only what is plain, and leaves the rest to the preview."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse, pairwise, zip_longest
from typing import NamedTuple

from game_core import BadData, Reason, Refusal, parse_json, phrase
from web.app.stella.packs.lists import cells, markers
from web.app.stella.packs.words import INVISIBLE, MOST, distinct, tidy

# Room for a full pack with an index and two more columns
MOST_ENTRIES = 4 * MOST + 100
FEWEST_ROWS = 3

_ENTRY_END = re.compile(r"[\n\r\t;,，、]+\s*")
_JSON = re.compile(r"""\s*(\[\s*["'{[]|\{\s*["'])""")
_EXCEL_HINT = re.compile(r"\A\"?sep=(.)\"?\n")
# The last are Anki's directives.
_COMMENT = re.compile(r"\s*(#+ |//|#[a-z ]+:\S)")
_HEADING = re.compile(r".*:(\s*|\s+#.*)$")
# A line across the page, or Markdown's fence
_RULE = re.compile(r"[-=_*#|:+\s]{3,}|\s*```\w*\s*")
_TOPIC = re.compile(r'([^:"]+): +(.+)')
_LAST_OF_MANY = re.compile(r"(?:(?:and|or|und|oder|et|ou) )?([^.]+)\.?")


class ListProblem(Reason):
    FAR_TOO_LONG = phrase(
        "A pack holds {most} words at most, and this list has over {over} entries."
    )
    BAD_JSON = phrase(
        "This list looks like JSON, but is damaged. Check its brackets, commas and double quotes."
    )


class Column(NamedTuple):
    heading: str
    words: tuple[str, ...]


class WordList(NamedTuple):
    """Of several `columns`, only a person knows which are meant.

    `asides` are what seemed to be titles and comments.
    """

    columns: tuple[Column, ...] = ()
    asides: tuple[str, ...] = ()


def read(text: str) -> WordList:
    """Raises a `Refusal`."""
    if len(_ENTRY_END.split(text, MOST_ENTRIES)) > MOST_ENTRIES:
        raise Refusal(ListProblem.FAR_TOO_LONG, most=MOST, over=4 * MOST)
    reader = _Reader()
    columns = reader.columns(INVISIBLE.sub("", text))
    tidied = (Column(tidy(heading), distinct(words)) for heading, words in columns)
    return WordList(tuple(each for each in tidied if each.words), distinct(reader.asides))


Columns = Iterable[tuple[str, Iterable[str]]]


class _Reader:
    def __init__(self) -> None:
        self.asides: list[str] = []

    def columns(self, text: str) -> Columns:
        lines = [line for line in text.splitlines() if line.strip()]
        # In Markdown, a table's headings stand above a rule.
        heads = [a for a, b in pairwise(lines) if "|" in a and "|" in b and _RULE.fullmatch(b)]
        lines = [line for line in filterfalse(_RULE.fullmatch, lines) if line not in heads]
        if not all(map(_COMMENT.match, lines)):  # What stands before every line is a bullet.
            lines = self._without(_COMMENT, lines)
        if _JSON.match(body := "\n".join(lines)):
            return self._from_json(body)
        hint = _EXCEL_HINT.match(body)
        lines = self._without(_HEADING, lines[bool(hint) :])
        rows = cells.split(list(map(markers.untabbed, lines)), hint[1] if hint else "")
        if "#html:true" in text:
            rows = [list(map(_without_html, row)) for row in rows]
        self.asides += "|".join(heads).split("|")
        columns = self._from_rows(list(filter(any, rows)), heads[0].split("|") if heads else [])
        return [(name, map(cells.unquoted, markers.unwrapped(words))) for name, words in columns]

    def _from_json(self, text: str) -> Columns:
        """A column for each field's name."""
        try:
            data = parse_json(text)
        except BadData:
            raise Refusal(ListProblem.BAD_JSON) from None
        fields: dict[str, list[str]] = {}
        for name, value in _texts("", data):
            fields.setdefault(name, []).append(value)
        if not (lists := {name: words for name, words in fields.items() if len(words) > 1}):
            names = (name for name in fields if not name.isdecimal())
            return [("", names), ("", chain(*fields.values()))]
        # Beside a list stand its name and the like.
        self.asides += (words[0] for name, words in fields.items() if name not in lists)
        return lists.items()

    def _from_rows(self, rows: cells.Rows, headings: list[str]) -> list[tuple[str, list[str]]]:
        first, counting = markers.counting_columns(rows)
        first = first if counting else markers.count_titles(rows)
        above, rows = rows[:first], rows[first:]
        self.asides += chain(*above)
        topics = [_TOPIC.fullmatch(row[0]) if len(row) > 1 else None for row in rows]
        if cells.is_throughout(sum(map(bool, topics)), rows):
            self.asides += (topic[1] for topic in topics if topic)
            rows = [[t[2], *row[1:]] if t else row for t, row in zip(topics, rows, strict=True)]
        elif counting or headings or _is_table(rows):
            return self._from_table(rows, above[-1] if counting and above else headings, counting)
        rows = [_without_and([cell for cell in row if cell]) for row in rows]
        # Markers stand before each word, or before each line of several.
        if (words := self._bare(list(chain(*rows)))) is None:
            firsts = self._bare([row[0] for row in rows]) or [row[0] for row in rows]
            words = [w for one, row in zip(firsts, rows, strict=True) for w in (one, *row[1:])]
        return [("", list(filter(None, words)))]

    def _from_table(
        self, rows: cells.Rows, headings: list[str], counting: set[int]
    ) -> list[tuple[str, list[str]]]:
        columns = [
            (heading, list(filter(None, words)))
            for index, (heading, *words) in enumerate(zip_longest(headings, *rows, fillvalue=""))
            if index not in counting and any(words)
        ]
        # One list that goes on beside itself has its numbers in every column.
        if len(counting) >= len(columns):
            return [("", [word for _heading, words in columns for word in words])]
        if all(markers.without_markers(words) for _heading, words in columns):
            return [("", [word for _heading, words in columns for word in self._bare(words) or ()])]
        (heading, firsts), *others = columns
        return [(heading, self._bare(firsts) or firsts), *others]

    def _bare(self, words: list[str]) -> list[str] | None:
        """Without their markers, if they have any. A title above them becomes a blank."""
        if not (found := markers.without_markers(words)):
            return None
        titles, bare = found
        self.asides += bare[:titles]
        return [""] * titles + bare[titles:]

    def _without(self, aside: re.Pattern[str], lines: list[str]) -> list[str]:
        self.asides += (line.strip().strip("#/:") for line in filter(aside.match, lines))
        return list(filterfalse(aside.match, lines))


def _is_table(rows: cells.Rows) -> bool:
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return len(rows) >= FEWEST_ROWS and cells.is_throughout(max(widths.values(), default=0), rows)


def _without_and(row: list[str]) -> list[str]:
    """As in “bread, cheese, and soup.”"""
    last = _LAST_OF_MANY.fullmatch(row[-1]) if len(row) > 2 else None
    return [*row[:-1], last[1]] if last else row


def _without_html(cell: str) -> str:
    from html import unescape  # Slow to import, and few lists need it

    spaced = re.sub(r"<(br|div)\b[^>]*>", " ", cell)
    return unescape(re.sub(r"<[^>]*>|\[sound:[^]]*\]", "", spaced))


def _texts(name: str, data: object) -> Iterator[tuple[str, str]]:
    """Each text with the name of its field. A number in a field of its own only counts."""
    if isinstance(data, dict):
        named = (pair for pair in data.items() if not isinstance(pair[1], int | float))
        yield from chain.from_iterable(_texts(*pair) for pair in named)
    elif isinstance(data, list):
        yield from chain.from_iterable(_texts(name, each) for each in data)
    elif type(data) in (str, int, float):
        yield name, str(data)
