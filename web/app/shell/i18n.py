"""Sentences in the table's language."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from game_core import Refusal
from web.app.shell import resources

_language = "en"
_catalogue: NullTranslations = NullTranslations()


def use(language: str) -> None:
    global _language, _catalogue
    _language, _catalogue = language, GNUTranslations(BytesIO(resources.read(f"{language}.mo")))
    translated.cache_clear()


def language() -> str:
    return _language


def _(message: str, /, **values: object) -> str:
    return translated(message).format_map(values)


@cache
def translated(message: str) -> str:
    """With its placeholders still to be filled."""
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The sentence for the number `n`, which it calls `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For an English text with two translations."""
    return _catalogue.pgettext(context, message).format(**values)


def explain(refusal: Refusal) -> str:
    values = {
        name: explain(value) if isinstance(value, Refusal) else value
        for name, value in refusal.values.items()
    }
    return _(refusal.reason.value, **values)


def all_of(items: Iterable[str]) -> str:
    """Ana, Ben and Cem."""
    *others, last = items
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def any_of(items: Iterable[str]) -> str:
    """Ana, Ben or Cem."""
    *others, last = items
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last
