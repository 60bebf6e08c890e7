"""`Intl` and `Date`, from Babel's copy of the same locale data. The device keeps UTC."""

import re
import unicodedata
from datetime import UTC, datetime
from functools import cache
from types import SimpleNamespace as Object

from babel import Locale, dates, lists, localedata, numbers

LANGUAGES = ["en-GB"]


@cache
def _locale(tag):
    name = tag.replace("-", "_")
    return Locale.parse(name if localedata.exists(name) else name.partition("_")[0])


def _date_time_format(tag, options):
    def format(date):
        if "dateStyle" not in options:
            skeleton = "E" if "weekday" in options else "MMMd"
            return dates.format_skeleton(skeleton, date.moment, locale=_locale(tag))
        day = dates.format_date(date.moment, options["dateStyle"], _locale(tag))
        if "timeStyle" not in options:
            return day
        time = dates.format_time(date.moment, options["timeStyle"], locale=_locale(tag))
        return f"{day}, {time}"

    return Object(format=format)


def _number_format(tag, options):
    format = numbers.format_percent if options.get("style") == "percent" else numbers.format_decimal
    return Object(format=lambda value: format(value, locale=_locale(tag)))


def _list_format(tag, options):
    style = {"conjunction": "standard", "disjunction": "or"}[options["type"]]
    return Object(format=lambda items: lists.format_list(items, style, _locale(tag)))


def _collator(tag, options):
    """It knows only that case and accents come second."""

    def key(text):
        letters = unicodedata.normalize("NFD", text.lower())
        base = [each for each in letters if not unicodedata.combining(each)]
        return base, options.get("sensitivity") != "base" and text

    return Object(compare=lambda one, other: (key(one) > key(other)) - (key(one) < key(other)))


def _tag(tag):
    from pyodide.ffi import JsException  # Its stand-in is made after this module.

    if not re.fullmatch(r"[a-z]{2,3}(-\w+)*", tag):
        raise JsException("invalid language tag")
    language, _, region = tag.partition("-")
    language = {"eng": "en", "deu": "de", "fra": "fr"}.get(language, language)
    likely = Object(region=region or {"en": "US"}.get(language, language.upper()))
    return Object(language=language, region=region or None, maximize=lambda: likely)


class Date:
    def __init__(self, moment=None):
        self.moment = datetime.fromisoformat(moment) if moment else datetime.now(UTC)
        self.getFullYear = lambda: self.moment.year
        self.getMonth = lambda: self.moment.month - 1
        self.getDate = lambda: self.moment.day


GLOBALS = {
    "Date": Object(new=Date),
    "Intl": Object(
        Collator=Object(new=_collator),
        DateTimeFormat=Object(new=_date_time_format),
        ListFormat=Object(new=_list_format),
        Locale=Object(new=_tag),
        NumberFormat=Object(new=_number_format),
    ),
}
