"""Stella's built-in pictures and words, as the app gets them."""

import json
import tomllib

from web.paths import STATIC
from web.tools.painter.deck import scenes


def as_json() -> bytes:
    sections = tomllib.loads((STATIC / "words.toml").read_text("utf-8"))
    painted = scenes()
    deck = {
        "descriptions": {scene.id: {"en": scene.en, "de": scene.de} for scene in painted},
        "pictures": [scene.id for scene in painted if not scene.retired],
        "words": {
            word: {"en": texts["en"], "de": texts["de"]}
            for section in sections.values()
            for word, texts in section.items()
        },
        "young": list(sections["young"]),
        "older": list(sections["older"]),
    }
    return json.dumps(deck, ensure_ascii=False).encode()
