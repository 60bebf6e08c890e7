"""The texts that the fit table is made from. Reading them needs only the standard library."""

import tomllib
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from web.paths import STATIC
from web.tools.painter.scene import scenes

HERE = Path(__file__).parent


class Entry(NamedTuple):
    """A word or a picture in English: its `text` as a whole, and its separate `ideas`."""

    id: str
    text: str
    ideas: tuple[str, ...]
    retired: bool


def words() -> list[Entry]:
    """In the order of the word cards."""
    glosses = read(HERE / "words.toml")
    entries = []
    for section, members in read(STATIC / "words.toml").items():
        for word, name in members.items():
            ideas = _ideas(glosses, word, "words.toml")
            text = f"{name}: {', '.join(ideas)}"
            entries.append(Entry(word, text, ideas, section == "retired"))
    return entries


def pictures() -> list[Entry]:
    readings = read(HERE / "pictures.toml")
    cards = read(STATIC / "cards.toml")
    retired = cards.get("retired", {})
    descriptions, entries = cards["dealt"] | retired, []
    for scene in scenes():
        if scene.id not in descriptions:
            raise SystemExit(f"static/cards.toml needs a line for “{scene.id}”.")
        ideas = scene.tags + _ideas(readings, scene.id, "pictures.toml")
        text = f"{descriptions[scene.id]} {', '.join(ideas)}"
        entries.append(Entry(scene.id, text, ideas, scene.id in retired))
    return entries


def corrections() -> dict[str, dict[str, str]]:
    """For a word, the pictures that plainly fit (`yes`) and that plainly do not (`no`)."""
    return read(HERE / "corrections.toml")


def fingerprint() -> str:
    """Changes whenever the table must be written again."""
    return sha256(repr((words(), pictures(), corrections())).encode()).hexdigest()


def read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text("utf-8"))


def _ideas(lines: dict[str, str], name: str, file: str) -> tuple[str, ...]:
    if name not in lines:
        raise SystemExit(f"web/tools/fits/{file} needs a line for “{name}”.")
    return tuple(idea.strip() for idea in lines[name].split(","))
