"""From a list to its words and back. The list's shape is found once, for all of it."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse
from typing import NamedTuple

from game_core import BadData, Reason, Refusal, parse_json, phrase
from web.app.stella.packs.lists import cells, markers
from web.app.stella.packs.words import INVISIBLE, MOST, distinct, tidy

# Room for a full pack with an index and two more columns
MOST_ENTRIES = 4 * MOST + 100
QUOTED_LETTERS = 60

_ENTRY_END = re.compile(r"[\n\r\t;,，、]+\s*")
_JSON = re.compile(r"""\s*(\[\s*["'{[]|\{\s*["'])""")
_EXCEL_HINT = re.compile(r"\A\"?sep=(.)\"?\n")
_COMMENT = re.compile(r"\s*(#+ |//)")
_HEADING = re.compile(r".*:\s*$")
# A line across the page, or Markdown's fence
_RULE = re.compile(r"[-=_*#|:+\s]{3,}|\s*```\w*\s*")


class ListProblem(Reason):
    FAR_TOO_LONG = phrase(
        "A pack holds {most} words at most, and this list has over {over} entries."
    )
    BAD_JSON = phrase(
        "This list looks like JSON, but is damaged. Check its brackets, commas and double quotes."
    )


class Finding(Reason):
    """What the preview says of a list's shape."""

    COMMENTS = phrase("Left out as comments: “{text}”")
    HEADINGS = phrase("Left out as headings: “{text}”")
    FIELDS = phrase("Left out, as they stand beside the list: “{text}”")
    INDEX = phrase("Left out: the column of numbers.")
    NUMBERS = phrase("Left out: the numbers before the words.")
    BULLETS = phrase("Left out: the bullets before the words.")
    REPEATS = phrase("Left out as repeats: “{text}”")
    WHOLE = phrase("Most lines hold one word, so “{text}” is one too.")
    WESTERN = phrase("“{name}” was read as Western European text. Check its special letters.")
    OPEN_QUOTE = phrase("The quote in {text} is never closed, so it counts as part of the word.")


class Reading(NamedTuple):
    words: tuple[str, ...] = ()
    findings: tuple[Refusal, ...] = ()


def read(text: str) -> Reading:
    """Raises a `Refusal`."""
    check_length(text)
    return _Reader().read(INVISIBLE.sub("", text))


def check_length(text: str) -> None:
    """Raises a `Refusal` for a list that is not worth the wait."""
    if len(_ENTRY_END.split(text, MOST_ENTRIES)) > MOST_ENTRIES:
        raise Refusal(ListProblem.FAR_TOO_LONG, most=MOST, over=4 * MOST)


def write(words: Iterable[str]) -> str:
    """A word a line. Quotes keep whole what could pass for a marker, however the list is edited."""
    marker = rf"^(\W|_|sep=|{markers.NUMBER.pattern})|:$|[,\"]|{cells.ANY_SEPARATOR}"
    return "\n".join(
        '"{}"'.format(word.replace('"', '""')) if re.search(marker, word) else word
        for word in words
    )


class _Reader:
    def __init__(self) -> None:
        self._found: dict[Finding, list[str]] = {}

    def read(self, text: str) -> Reading:
        text = "\n".join(self._without_comments(text.splitlines()))
        entries = self._from_json(text) if _JSON.match(text) else self._from_lines(text)
        given = [word for word in map(tidy, entries) if word]
        words = distinct(given)
        unseen = set(words)
        for word in given:
            if word not in unseen:
                self._note(Finding.REPEATS, [word])
            unseen.discard(word)
        findings = (Refusal(kind, text=_brief(texts)) for kind, texts in self._found.items())
        return Reading(words, tuple(findings))

    def _without_comments(self, lines: list[str]) -> list[str]:
        lines = [line for line in lines if line.strip() and not _RULE.fullmatch(line)]
        # What stands before every line is a bullet.
        return lines if all(map(_COMMENT.match, lines)) else self._drop(_COMMENT, lines)

    def _from_json(self, text: str) -> Iterator[str]:
        try:
            return self._values(parse_json(text))
        except BadData:
            raise Refusal(ListProblem.BAD_JSON) from None

    def _values(self, data: object) -> Iterator[str]:
        if isinstance(data, dict):
            # Beside a list stand its name and the like, and beside a word its number.
            kind = list | dict if any(type(v) in (list, dict) for v in data.values()) else str
            others = (name for name, value in data.items() if not isinstance(value, kind))
            self._note(Finding.FIELDS, others)
            data = [value for value in data.values() if isinstance(value, kind)]
        if isinstance(data, list):
            yield from chain.from_iterable(map(self._values, data))
        elif type(data) in (str, int, float):
            yield str(data)

    def _from_lines(self, text: str) -> Iterator[str]:
        hint = _EXCEL_HINT.match(text)
        lines = self._drop(_HEADING, text[hint.end() if hint else 0 :].splitlines())
        rows = [row for row in cells.split(lines, hint[1] if hint else "") if any(row)]
        entries = self._without_markers(rows)
        if all(len(row) == 1 for row in rows):
            self._note(Finding.WHOLE, [e for e in entries if cells.could_be_split(e)][:1])
        opened = (each for each in entries if each.startswith('"') and each.count('"') == 1)
        self._note(Finding.OPEN_QUOTE, list(opened)[:1])
        return map(cells.unquoted, entries)

    def _without_markers(self, rows: cells.Rows) -> list[str]:
        if indexed := markers.without_index(rows):
            headings, rows = indexed
            self._note(Finding.HEADINGS, filter(None, chain(*headings)))
            self._note(Finding.INDEX, [""])
        rows = [[cell for cell in row if cell] for row in rows if any(row)]
        titles, rows = markers.without_titles(rows)
        self._note(Finding.HEADINGS, titles)
        # Markers stand before each word, or before each line of several.
        for parts in ([[cell] for cell in chain(*rows)], rows):
            firsts = [part[0] for part in parts]
            if numbered := markers.without_numbers(firsts):
                titles, firsts = numbered
                self._note(Finding.HEADINGS, chain(*parts[: len(titles)]))
                self._note(Finding.NUMBERS, [""])
            elif bare := markers.without_bullets(firsts):
                firsts = bare
                self._note(Finding.BULLETS, [""])
            else:
                continue
            pairs = zip(firsts, parts[-len(firsts) :], strict=True)
            return [cell for first, part in pairs for cell in (first, *part[1:])]
        return list(chain(*rows))

    def _drop(self, aside: re.Pattern[str], lines: list[str]) -> list[str]:
        finding = Finding.COMMENTS if aside is _COMMENT else Finding.HEADINGS
        self._note(finding, filter(aside.match, lines))
        return list(filterfalse(aside.match, lines))

    def _note(self, finding: Finding, texts: Iterable[str]) -> None:
        for text in texts:
            self._found.setdefault(finding, []).append(text)


def _brief(texts: list[str]) -> str:
    text = tidy(" · ".join(dict.fromkeys(texts)))
    return text if len(text) <= QUOTED_LETTERS else f"{text[:QUOTED_LETTERS]}…"
