"""An edition as it is typed. Each field is named after its place in the file, and holds text."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from game_core import BadData, Plain
from game_core.nefertiti import (
    CARDS_OF_A_CHARACTER,
    CHARACTERS,
    DIRECTIONS,
    GAP,
    KINDS,
    MARKETS,
    NUMBER_OF,
    SIDES,
    Edition,
    Remark,
    read_edition,
)

Fields = dict[str, str]

HOLDERS = range(3)
# Their cards are typed one by one; those of the others are only counted.
WITH_STRENGTH = ("scribe", "vizier")
# Each keeps its own field, so that trying another rule loses nothing.
NUMBERS = ("servants", "bids", "dice", "colours")
TICKED = "on"
# Valid in every field that can be faulty
STAND_IN = "1"


class Checked(NamedTuple):
    """`edition` has a stand-in for each of the `faults`, which go by field."""

    edition: Edition
    faults: dict[str, BadData]
    warnings: dict[str, Remark]

    def is_faulty(self, place: str) -> bool:
        return any(field.startswith(place) for field in self.faults)


def fields_of(edition: Edition) -> Fields:
    fields = _blank() | {"name": edition.name}
    for kind, holders in product(KINDS, HOLDERS):
        fields[f"points.{kind}[{holders}]"] = str(edition.points[kind][holders])
    for name in CHARACTERS:
        cards = [str(card.strength) for card in edition.characters if card.name == name]
        typed = ", ".join(cards) if name in WITH_STRENGTH else str(len(cards))
        fields[f"characters.{name}"] = typed
    for market, side, place in _stalls():
        stall = edition.stalls[market][side]
        rule, number, colours, directions = stall.closes
        fields |= {
            # The form skips blank lines, but in a file an empty row keeps its neighbours apart.
            f"{place}.rows": "\n".join(row or GAP for row in stall.rows),
            f"{place}.closes.rule": rule.value,
            f"{place}.closes.{NUMBER_OF[rule]}": str(number),
            f"{place}.closes.colours": str(colours or ""),
        } | {f"{place}.closes.{way}": TICKED * (way in directions) for way in DIRECTIONS}
    return fields


def restored(stored: Mapping[str, object]) -> Fields:
    """All fields, with whatever of `stored` they could hold."""
    fields = _blank().copy()
    for name in fields:
        options = _options(name)
        if isinstance(text := stored.get(name), str) and (not options or text in options):
            fields[name] = text
    return fields


def check(typed: Fields) -> Checked:
    """The core stops at the first fault, so it reads again until it has named them all."""
    faults: dict[str, BadData] = {}
    while True:
        try:
            edition = read_edition(_data(typed | dict.fromkeys(faults, STAND_IN)))
            break
        except BadData as fault:
            place = _place(fault)
            faults[place if place in typed else place.rpartition("[")[0]] = fault
    checked = Checked(edition, {name: faults[name] for name in typed if name in faults}, {})
    for warning in edition.warnings():
        if not checked.is_faulty(_place(warning).removesuffix(".closes")):
            checked.warnings[_place(warning)] = warning
    return checked


def numbers_of(rule: str) -> tuple[str, ...]:
    """Which of `NUMBERS` the rule asks for."""
    return (NUMBER_OF[rule], "colours") if rule == "crowd" else (NUMBER_OF[rule],)


@cache
def _blank() -> Fields:
    """In the order of the form."""
    names = ["name"]
    names += [f"points.{kind}[{holders}]" for kind, holders in product(KINDS, HOLDERS)]
    names += [f"characters.{name}" for name in CHARACTERS]
    for _market, _side, place in _stalls():
        names.append(f"{place}.rows")
        names += [f"{place}.closes.{part}" for part in ("rule", *NUMBERS, *DIRECTIONS)]
    return {name: next(iter(_options(name)), "") for name in names}


def _options(field: str) -> tuple[str, ...]:
    """What a field offers, if it is a choice."""
    if field.startswith("characters.") and not field.endswith(WITH_STRENGTH):
        return tuple(map(str, CARDS_OF_A_CHARACTER))
    return tuple(NUMBER_OF) if field.endswith(".rule") else ()


def _stalls() -> Iterator[tuple[str, str, str]]:
    return ((market, side, f"markets.{market}.{side}") for market, side in product(MARKETS, SIDES))


def _place(said: BadData | Remark) -> str:
    return str(said.values["place"]).removeprefix("edition.")


def _data(typed: Fields) -> Plain:
    markets: Plain = {market: {} for market in MARKETS}
    for market, side, place in _stalls():
        rows = [" ".join(_entries(line)) for line in typed[f"{place}.rows"].splitlines()]
        markets[market][side] = {
            "rows": [row for row in rows if row] or [GAP],
            "closes": _condition(typed, f"{place}.closes"),
        }
    return {
        "name": " ".join(typed["name"].split()),
        "points": {
            kind: [_number(typed[f"points.{kind}[{holders}]"]) for holders in HOLDERS]
            for kind in KINDS
        },
        "characters": {name: _cards(name, typed[f"characters.{name}"]) for name in CHARACTERS},
        "markets": markets,
    }


def _cards(name: str, text: str) -> list[int | str]:
    return list(map(_number, _entries(text))) if name in WITH_STRENGTH else [0] * int(text)


def _condition(typed: Fields, place: str) -> Plain:
    rule = typed[f"{place}.rule"]
    condition: Plain = {"rule": rule}
    for name in numbers_of(rule):
        if (text := typed[f"{place}.{name}"]).strip() or name != "colours":
            condition[name] = _number(text)
    if rule == "line":
        condition["directions"] = [way for way in DIRECTIONS if typed[f"{place}.{way}"]]
    return condition


def _entries(text: str) -> list[str]:
    """As tablets type them: with capitals, wide digits or commas."""
    return re.findall(r"[^\s,;]+", unicodedata.normalize("NFKC", text).lower())


def _number(text: str) -> int | str:
    """What is no number stays text, for the core to refuse."""
    return int(text.strip()) if re.fullmatch(r"[+-]?\d{1,200}", text.strip()) else text
