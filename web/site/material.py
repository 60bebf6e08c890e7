"""Stella's built-in pictures and words, as the app gets them."""

import json

from game_core.stella import deck
from web.site import catalogues


def as_json() -> bytes:
    cards, words = catalogues.listed("cards"), catalogues.listed("words")
    material = {
        "descriptions": texts("cards"),
        "pictures": sorted(cards["dealt"]),
        "words": texts("words"),
        "young": list(words["young"]),
        "older": list(words["older"]),
        "close": deck.close(),
    }
    return json.dumps(material, ensure_ascii=False).encode()


def texts(kind: str) -> dict[str, dict[str, str]]:
    """What each of the "cards" or "words" is called in each language, retired ones too."""
    languages = {code: catalogues.translations(code) for code in catalogues.languages()}
    return {
        id: {code: language.pgettext(kind, text) for code, language in languages.items()}
        for section in catalogues.listed(kind).values()
        for id, text in section.items()
    }
