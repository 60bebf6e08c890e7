"""What the site ships from others, each with the text of its licence."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from web.paths import ROOT


class Credit(NamedTuple):
    name: str
    by: str
    licence: str
    text: str


def third_parties() -> list[Credit]:
    listed = tomllib.loads(Path(__file__).with_name("credits.toml").read_text("utf-8"))
    return [
        Credit(name, entry["by"], entry["licence"], "\n\n".join(map(_text, entry["texts"])))
        for name, entry in listed.items()
    ]


def _text(pattern: str) -> str:
    paths = sorted(ROOT.glob(pattern))
    if not paths:
        raise FileNotFoundError(f"No licence text matches {pattern}.")
    return "\n\n".join(path.read_text("utf-8").strip() for path in paths)
