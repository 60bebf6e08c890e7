"""Sentences in the table's language."""

from collections.abc import Iterable, Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from game_core import Refusal
from web.app.browser import intl
from web.app.shell import resources

_language = "en"
_catalogue: NullTranslations = NullTranslations()


def use(language: str) -> None:
    global _language, _catalogue
    _language, _catalogue = language, GNUTranslations(BytesIO(resources.read(f"{language}.mo")))
    translated.cache_clear()
    intl.use(language)


def language() -> str:
    return _language


def _(message: str, /, **values: object) -> str:
    return _filled(translated(message), values)


@cache
def translated(message: str) -> str:
    """With its placeholders still to be filled."""
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """The sentence for the number `n`, which it calls `{n}`."""
    return _filled(_catalogue.ngettext(one, many, n), {"n": n, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For an English text with two translations."""
    return _filled(_catalogue.pgettext(context, message), values)


def explain(refusal: Refusal) -> str:
    values = {
        name: explain(value) if isinstance(value, Refusal) else value
        for name, value in refusal.values.items()
    }
    return _(refusal.reason.value, **values)


def all_of(items: Iterable[str]) -> str:
    """Ana, Ben and Cem."""
    return intl.listed("conjunction", *items)


def any_of(items: Iterable[str]) -> str:
    """Ana, Ben or Cem."""
    return intl.listed("disjunction", *items)


def _filled(sentence: str, values: Mapping[str, object]) -> str:
    """Fractions and thousands are the numbers that regions write differently."""
    numbers = {
        name: intl.number(value)
        for name, value in values.items()
        if isinstance(value, float) or (isinstance(value, int) and value >= 1000)
    }
    return sentence.format_map({**values, **numbers})
