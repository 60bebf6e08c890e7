"""Dates, numbers, lists and alphabetical order, in the page's language and the browser's region."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache, cmp_to_key, lru_cache
from typing import Any, Literal

import js
from pyodide.ffi import JsException

from web.app.browser.values import to_js

_language = "en"


def use(language: str) -> None:
    global _language
    _language = language
    for each in (_locale, _formatter, listed, _has):
        each.cache_clear()


def date_and_time(moment: str) -> str:
    formatter = _formatter("DateTimeFormat", dateStyle="medium", timeStyle="short")
    return _spaced(formatter.format(js.Date.new(moment)))


def whole_date(day: date) -> str:
    return _spaced(_formatter("DateTimeFormat", dateStyle="medium").format(_noon(day)))


def day_and_month(day: date) -> str:
    return _spaced(_formatter("DateTimeFormat", day="numeric", month="short").format(_noon(day)))


def weekday(day: date) -> str:
    return str(_formatter("DateTimeFormat", weekday="short").format(_noon(day)))


def _noon(day: date) -> Any:
    """By the device's clock. A date alone would be read as UTC, which may be the day before."""
    return js.Date.new(f"{day}T12:00")


def today() -> str:
    """By the device's calendar, as in 2026-12-31."""
    now = js.Date.new()
    return f"{now.getFullYear()}-{now.getMonth() + 1:02}-{now.getDate():02}"


def number(value: float) -> str:
    return _spaced(_formatter("NumberFormat").format(value))


def percent(share: float) -> str:
    return _spaced(_formatter("NumberFormat", style="percent").format(share))


@lru_cache(maxsize=256)
def listed(type: Literal["conjunction", "disjunction"], *items: str) -> str:
    return str(_formatter("ListFormat", type=type).format(to_js(items)))


def alphabetical(text: str) -> Any:
    """A key for `sorted`: Ägypten comes before Berlin, and Trip 2 before Trip 10."""
    compare: Callable[[str, str], int] = _formatter("Collator", numeric=True).compare
    return cmp_to_key(compare)(text)


def finds(search: str, text: str) -> bool:
    """Whether each word of `search` is in a word of `text`, whatever the case and accents."""
    return all(any(_has(word, part) for word in text.split()) for part in search.split())


@lru_cache(maxsize=4096)
def _has(word: str, part: str) -> bool:
    compare = _formatter("Collator", sensitivity="base").compare
    starts = range(len(word) - len(part) + 1)
    return any(compare(word[start : start + len(part)], part) == 0 for start in starts)


def _spaced(text: str) -> str:
    """The fonts lack the narrow no-break space."""
    return text.replace("\u202f", "\u00a0")


@cache
def _formatter(name: str, **options: object) -> Any:
    return getattr(js.Intl, name).new(_locale(), to_js(options))


@cache
def _locale() -> str:
    """With the region that the browser names for this language, or else for any."""
    wishes = []
    for tag in js.navigator.languages:
        with suppress(JsException):  # On Linux a browser may pass on “C” or “en-US@posix”.
            wishes.append(js.Intl.Locale.new(tag))
    wishes.sort(key=lambda wish: wish.language != _language)
    return next((f"{_language}-{wish.region}" for wish in wishes if wish.region), _language)
