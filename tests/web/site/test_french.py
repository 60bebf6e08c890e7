"""What French asks for beyond a complete catalogue."""

import re

import pytest

from web.site import catalogues

TEXTS = [
    text
    for _, catalogue in catalogues.stored("fr")
    for message in catalogue
    if message.id
    for text in (message.string if message.pluralizable else [message.string])
]
SLIPS = {
    "a straight quote": r"['\"]",
    "no no-break space before a sign": r"(?<!\xa0)(?:[?!;»%]|:(?![^{]*\}))",
    "no no-break space after a guillemet": r"«(?!\xa0)",
    "a narrow no-break space, which the fonts lack": r"\u202f",
    "a word that a name might elide": r"\b(?:de|que) \{(?:names?|other|market|colour)\}",
}


@pytest.mark.parametrize("slip", SLIPS)
def test_no_text_has(slip):
    assert [text for text in TEXTS if re.search(SLIPS[slip], text)] == []


def test_zero_is_singular():
    french = catalogues.translations("fr")
    stars = [french.ngettext("{n} star", "{n} stars", n) for n in (0, 1, 2)]
    assert stars == ["{n} étoile", "{n} étoile", "{n} étoiles"]
