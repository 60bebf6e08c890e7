"""Turns the model's chances and the corrections into the table that the computer players read."""

import json
from collections.abc import Container, Sequence

from web.paths import ROOT
from web.tools.fits import sources
from web.tools.fits.sources import Entry

FILE = ROOT / "game_core" / "stella" / "bots" / "fits.json"
CORRECTED = {"yes": 8, "no": 1}


def corrected(words: Sequence[Entry], pictures: Sequence[Entry]) -> dict[tuple[str, str], int]:
    """The fit, in tenths, of each pair of word and picture that the corrections name."""
    word_ids, picture_ids = {word.id for word in words}, {picture.id for picture in pictures}
    fits = {}
    for word, verdicts in sources.corrections().items():
        for verdict, names in verdicts.items():
            for picture in names.split():
                _require(word, word_ids)
                _require(picture, picture_ids)
                _require(verdict, CORRECTED)
                fits[word, picture] = CORRECTED[verdict]
    return fits


def as_json(
    words: Sequence[Entry],
    pictures: Sequence[Entry],
    chances: Sequence[Sequence[float]],
    corrections: dict[tuple[str, str], int],
) -> str:
    rows = {
        f"word:{word.id}": "".join(
            str(corrections.get((word.id, picture.id), min(int(chance * 10), 9)))
            for picture, chance in zip(pictures, row, strict=True)
        )
        for word, row in zip(words, chances, strict=True)
    }
    table = {
        "sources": sources.fingerprint(),
        "pictures": [f"card:{picture.id}" for picture in pictures],
        "words": rows,
        "retired": [f"card:{picture.id}" for picture in pictures if picture.retired]
        + [f"word:{word.id}" for word in words if word.retired],
    }
    return json.dumps(table, indent=1) + "\n"


def _require(name: str, known: Container[str]) -> None:
    if name not in known:
        raise SystemExit(f"web/tools/fits/corrections.toml: “{name}” is unknown.")
