"""Reads plain data strictly, naming the place of whatever is wrong."""

import json
import re
import sys
from collections.abc import Collection
from itertools import accumulate
from typing import Any, NoReturn

from game_core.errors import BadData, Reason, phrase

Plain = dict[str, Any]

MAX_DEPTH = 32
MAX_DIGITS = 100
MAX_ENTRIES = 10_000
_LARGEST = 10**MAX_DIGITS
_ANY_LENGTH = range(MAX_ENTRIES + 1)
_BRACKETS = {"[": 1, "{": 1, "]": -1, "}": -1}
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]")


class DataProblem(Reason):
    NOT_JSON = phrase("This is not JSON, or it is damaged near line {line}, character {column}.")
    NOT_UTF8 = phrase("This file is not UTF-8 text. Save it as UTF-8 and try again.")
    TOO_DEEP = phrase("The data is nested more than {most} levels deep.")
    MISSING = phrase("{place} is missing.")
    NOT_OBJECT = phrase("{place} must be a set of named fields.")
    NOT_LIST = phrase("{place} must be a list.")
    NOT_TEXT = phrase("{place} must be text.")
    NOT_INTEGER = phrase("{place} must be a whole number.")
    HUGE = phrase("{place} is far too large a number.")
    OUT_OF_RANGE = phrase("{place} must be from {least} to {most}, not {found}.")
    WRONG_LENGTH = phrase("{place} must have {wanted} entries, not {found}.")
    UNKNOWN = phrase("{place} must be one of {options}, not “{found}”.")


def decode(source: bytes) -> str:
    """A file's text, in any Unicode encoding that an editor saves it in. Raises `BadData`."""
    try:
        return source.decode(json.detect_encoding(source))
    except UnicodeDecodeError:
        raise BadData(DataProblem.NOT_UTF8) from None


def parse_json(source: bytes | str, *, verbatim: bool = False) -> object:
    """Half an emoji cannot be encoded, so it is left out unless `verbatim`. Raises `BadData`."""
    # `Path.read_text` leaves a byte order mark in.
    text = source.removeprefix("\ufeff") if isinstance(source, str) else decode(source)
    # Measured beforehand: on Pyodide, parsing absurd nesting kills the interpreter.
    if _depth(text) > MAX_DEPTH:
        raise BadData(DataProblem.TOO_DEEP, most=MAX_DEPTH)

    def refuse(constant: str) -> NoReturn:
        raise json.JSONDecodeError(constant, text, text.find(constant))

    try:
        data = json.loads(text, parse_int=_integer, parse_float=_finite, parse_constant=refuse)
    except json.JSONDecodeError as error:
        place = {"line": error.lineno, "column": error.colno}
        raise BadData(DataProblem.NOT_JSON, detail=str(error), **place) from None
    if not verbatim and _SURROGATE.search(text):
        return json.loads(json.dumps(data, ensure_ascii=False).encode(errors="ignore").decode())
    return data


def _depth(text: str) -> int:
    """The most brackets that are open at once, outside of strings."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside = "".join(unescaped.split('"')[::2])
    return max(accumulate(filter(None, map(_BRACKETS.get, outside))), default=0)


def _integer(digits: str) -> int | float:
    """Python fails on thousands of digits, and the reader of a field could not name its place."""
    return int(digits) if len(digits) <= MAX_DIGITS else _finite(digits)


def _finite(digits: str) -> float:
    """`1e999` must not become infinity, which could not be written as JSON again."""
    return max(-sys.float_info.max, min(float(digits), sys.float_info.max))


class Field:
    """A piece of plain data and where it stands. Every reader raises `BadData`."""

    def __init__(self, data: object, place: str) -> None:
        self.data = data
        self.place = place

    def __getitem__(self, name: str) -> "Field":
        fields, place = self.fields(), f"{self.place}.{name}"
        if name not in fields:
            raise BadData(DataProblem.MISSING, place=place)
        return Field(fields[name], place)

    def fields(self) -> Plain:
        if not isinstance(self.data, dict):
            raise BadData(DataProblem.NOT_OBJECT, place=self.place)
        return self.data

    def others(self, *known: str) -> Plain:
        """The fields that are not among `known`."""
        return {name: value for name, value in self.fields().items() if name not in known}

    def items(self, length: range | int = _ANY_LENGTH) -> list["Field"]:
        if not isinstance(self.data, list):
            raise BadData(DataProblem.NOT_LIST, place=self.place)
        found = len(self.data)
        if isinstance(length, int) and found != length:
            raise BadData(DataProblem.WRONG_LENGTH, place=self.place, wanted=length, found=found)
        if isinstance(length, range) and found not in length:
            wanted = f"{length[0]}–{length[-1]}"
            raise BadData(DataProblem.WRONG_LENGTH, place=self.place, wanted=wanted, found=found)
        return [Field(item, f"{self.place}[{index}]") for index, item in enumerate(self.data)]

    def text(self) -> str:
        if not isinstance(self.data, str):
            raise BadData(DataProblem.NOT_TEXT, place=self.place)
        return self.data

    def choice(self, options: Collection[str]) -> str:
        if (found := self.text()) not in options:
            listed = ", ".join(options)
            raise BadData(DataProblem.UNKNOWN, place=self.place, options=listed, found=found[:40])
        return found

    def integer(self, within: range | None = None) -> int:
        if isinstance(found := self.data, int | float) and abs(found) > _LARGEST:
            raise BadData(DataProblem.HUGE, place=self.place)
        if type(found) is not int:  # To Python `true` is an int too.
            raise BadData(DataProblem.NOT_INTEGER, place=self.place)
        if within is not None and found not in within:
            least, most = within[0], within[-1]
            raise BadData(
                DataProblem.OUT_OF_RANGE, place=self.place, least=least, most=most, found=found
            )
        return found
