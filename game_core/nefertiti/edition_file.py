"""Reads an edition, refusing any fault with its `place` and its cause."""

import pkgutil
import re
from collections.abc import Collection
from functools import cache, lru_cache

from game_core.errors import BadData, Reason, phrase
from game_core.nefertiti.edition import NUMBER_OF, Character, Edition
from game_core.nefertiti.moves import Place
from game_core.nefertiti.pieces import CHARACTERS, KINDS, MARKETS, SEATS, SIDES
from game_core.nefertiti.stalls import DIRECTIONS, Cause, Condition, Position, Space, Stall
from game_core.plain import MAX_DEPTH, DataProblem, Field, decode

MAX_EDITION_BYTES = 100_000
MAX_DOTS = 1000  # Outside of comments; an edition full of gaps has a third of that.
MAX_COLUMNS = 6
ROWS = range(1, 7)
VALUES = range(100)  # Bids, points and strengths.
DICE = range(1, 4)
CARDS_OF_A_CHARACTER = range(10)

COMMENT = re.compile(r"^[ \t]*#[^\"'\n]*", re.MULTILINE)  # Up to a quote, which may end a string.
DEEP_TABLE = re.compile(rf"^[ \t]*\[(?:[^.\n]*\.){{{MAX_DEPTH}}}", re.MULTILINE)
GAP = "."
SPACE = re.compile(r"([0-9]{1,9})(c?[rp]?|[rp]c)")
COLOURS = {"r": "red", "p": "purple"}
OPTIONS_OF = {"crowd": ("colours",), "line": ("directions",)}


class EditionProblem(Reason):
    TOO_LARGE = phrase("An edition can be {most} kB at most.")
    NOT_TOML = phrase("This is not TOML, or it is damaged: {detail}.")
    UNKNOWN_FIELD = phrase("{place} is not known; the names here are {options}.")
    BELOW_ONE = phrase("{place} must be 1 or more, not {found}.")
    NEEDS_STRENGTH = phrase("{place} is a vizier, who needs a strength of 1 or more.")
    NO_STRENGTH = phrase("{place} must be 0: only scribes and viziers have a strength.")
    NO_SPACE = phrase("{place} needs at least one bid space.")
    TOO_WIDE = phrase("{place} can have {most} columns at most, not {found}.")
    NOT_A_SPACE = phrase(
        "{place} has “{found}”. Write a bid such as 4, 4c, 4r, 4p or 4cr, or a dot for a gap."
    )
    BID_TOO_HIGH = phrase("{place} has a bid of {found}; bids run from 0 to {most}.")


@cache
def house_edition() -> Edition:
    """The project's own values, which are not the publisher's."""
    return parse_edition(pkgutil.get_data("game_core.nefertiti", "house.toml") or b"")


def parse_edition(source: bytes) -> Edition:
    """An edition from its TOML file. Raises `BadData`."""
    import tomllib  # Slow to import, and a resumed game never needs it.

    if len(source) > MAX_EDITION_BYTES:
        raise BadData(EditionProblem.TOO_LARGE, most=MAX_EDITION_BYTES // 1000)
    text = decode(source)
    # A key such as `a.b.c` costs tomllib time and memory by the square of its length,
    # and every key in a table `[a.b.c]` costs the length of that.
    if COMMENT.sub("", text).count(".") > MAX_DOTS or DEEP_TABLE.search(text):
        raise BadData(DataProblem.TOO_DEEP, most=MAX_DEPTH)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadData(EditionProblem.NOT_TOML, detail=str(error)) from None
    return read_edition(data)


def read_edition(data: object, place: str = "edition") -> Edition:
    """An edition from plain data. Raises `BadData`, with a `place` that starts with this one."""
    edition = _only(Field(data, place), ("name", "points", "characters", "markets"))
    given = edition.fields()
    points = _only(edition["points"], KINDS)
    markets = _only(edition["markets"], MARKETS)
    return Edition(
        name=edition["name"].text() if "name" in given else "",
        points={
            kind: tuple(rate.integer(VALUES) for rate in points[kind].items(3)) for kind in KINDS
        },
        characters=_characters(edition["characters"]) if "characters" in given else (),
        stalls={
            market: {side: _stall(markets[market], market, side) for side in SIDES}
            for market in MARKETS
        },
    )


def _stall(sides: Field, market: str, side: str) -> Stall:
    stall = _only(_only(sides, SIDES)[side], ("closes", "rows"))
    rows = stall["rows"].items(ROWS)
    spaces = {
        space.position: space for number, row in enumerate(rows) for space in _row(row, number)
    }
    if not spaces:
        raise BadData(EditionProblem.NO_SPACE, place=stall["rows"].place)
    return Stall(
        side=side,
        closes=_condition(stall["closes"]),
        rows=tuple(" ".join(row.text().split()) for row in rows),
        spaces=spaces,
        placements=_placements(market, tuple(spaces)),
    )


@lru_cache(64)
def _placements(market: str, positions: tuple[Position, ...]) -> tuple[dict[Position, Place], ...]:
    """Each seat's moves on a stall, built once for all the games under an edition."""
    return tuple(
        {position: Place(seat, market, position) for position in positions}
        for seat in range(max(SEATS))
    )


def _only(table: Field, known: Collection[str]) -> Field:
    """A misspelt name must not pass for one that was left out."""
    for name in table.others(*known):
        place = f"{table.place}.{name[:40]}"
        raise BadData(EditionProblem.UNKNOWN_FIELD, place=place, options=", ".join(known))
    return table


def _characters(table: Field) -> tuple[Character, ...]:
    given = _only(table, CHARACTERS).fields()
    return tuple(
        _character(name, card)
        for name in CHARACTERS
        if name in given
        for card in table[name].items(CARDS_OF_A_CHARACTER)
    )


def _character(name: str, card: Field) -> Character:
    strength = card.integer(VALUES)
    if name == "vizier" and not strength:
        raise BadData(EditionProblem.NEEDS_STRENGTH, place=card.place)
    if name not in ("scribe", "vizier") and strength:
        raise BadData(EditionProblem.NO_STRENGTH, place=card.place)
    return Character(name, strength)


def _condition(closes: Field) -> Condition:
    rule = closes["rule"].choice(NUMBER_OF)
    given = _only(closes, ("rule", NUMBER_OF[rule], *OPTIONS_OF.get(rule, ()))).fields()
    number = closes[NUMBER_OF[rule]]
    directions: Collection[str] = DIRECTIONS
    if "directions" in given:
        directions = [name.choice(DIRECTIONS) for name in closes["directions"].items()]
    return Condition(
        rule=Cause(rule),
        number=number.integer(DICE) if rule == Cause.DICE else _positive(number),
        colours=_positive(closes["colours"]) if "colours" in given else None,
        directions=tuple(name for name in DIRECTIONS if name in directions),
    )


def _positive(number: Field) -> int:
    if (found := number.integer()) < 1:
        raise BadData(EditionProblem.BELOW_ONE, place=number.place, found=found)
    return found


def _row(row: Field, number: int) -> list[Space]:
    cells = row.text().split()
    if len(cells) > MAX_COLUMNS:
        raise BadData(EditionProblem.TOO_WIDE, place=row.place, most=MAX_COLUMNS, found=len(cells))
    return [
        _space(cell, (number, column), row.place)
        for column, cell in enumerate(cells)
        if cell != GAP
    ]


@lru_cache(512)
def _space(cell: str, position: Position, place: str) -> Space:
    if not (written := SPACE.fullmatch(cell)):
        raise BadData(EditionProblem.NOT_A_SPACE, place=place, found=cell[:40])
    bid, marks = int(written[1]), written[2]
    if bid not in VALUES:
        raise BadData(EditionProblem.BID_TOO_HIGH, place=place, found=bid, most=max(VALUES))
    return Space(position, bid, coin="c" in marks, colour=COLOURS.get(marks.strip("c")))
