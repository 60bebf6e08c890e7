"""The gettext catalogues: one file per part of the product, merged for the page."""

import io
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game_core.stella import deck
from web.paths import LOCALES, ROOT, STATIC, TEMPLATES
from web.site.files import Files

# The language of the sources needs no catalogue.
SOURCE = "en"

KEYWORDS = DEFAULT_KEYWORDS | {"phrase": None}
SOURCES = (
    (ROOT / "game_core", "*.py", "python"),
    (ROOT / "web" / "app", "*.py", "python"),
    (TEMPLATES, "*.html", "jinja2.ext:babel_extract"),
)
DECK = ROOT / "game_core" / "stella" / "deck"
# Stella's lists. Each is a part of its own, and the context of its messages.
LISTS = ("cards", "words", "lines")
# A header would otherwise hold the present time, and change the archive's hash.
DATE = datetime(2026, 1, 1, tzinfo=UTC)


def translated() -> list[str]:
    """Each folder of catalogues is a language."""
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def languages() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: str(Locale(code).language_name).title() for code in (SOURCE, *translated())}


def listed(kind: str) -> dict[str, dict[str, str]]:
    """The deck's "cards" or "words": in each section, the English texts by id."""
    return tomllib.loads((DECK / f"{kind}.toml").read_text("utf-8"))


def greetings() -> dict[str, dict[str, list[str]]]:
    """By character and occasion."""
    return tomllib.loads((STATIC / "greetings.toml").read_text("utf-8"))


def lines() -> list[str]:
    """All that Stella's characters can say."""
    cards = (f"card:{id}" for section in listed("cards").values() for id in section)
    readings = [reading.says for card in cards for reading in deck.readings(card)]
    return readings + [
        line for own in greetings().values() for pool in own.values() for line in pool
    ]


def extracted() -> dict[str, Catalog]:
    """The sources' messages. A part is a folder, up to two deep below its source root."""
    parts: dict[str, Catalog] = defaultdict(Catalog)
    for root, pattern, method in SOURCES:
        for path in sorted(root.rglob(pattern)):
            part = "-".join(path.relative_to(root).parent.parts[:2]) or "shell"
            options = {"trimmed": "true", "silent": "false"}
            for _, message, _, context in extract_from_file(method, path, KEYWORDS, (), options):
                parts[part].add(message, context=context)
    for line in lines():
        parts["stella-lines"].add(line, context="lines")
    for kind in ("cards", "words"):
        for section in listed(kind).values():
            for text in section.values():
                parts[f"stella-{kind}"].add(text, context=kind)
    return parts


def stored(language: str) -> Iterator[tuple[str, Catalog]]:
    for path in sorted((LOCALES / language).glob("*.po")):
        with path.open("rb") as file:
            yield path.stem, read_po(file, language)


def update() -> dict[Path, int]:
    """Rewrite the catalogues from the sources, and count what each still lacks."""
    missing = {}
    for language in translated():
        known, catalogues = _merged(language), dict(stored(language))
        for part in catalogues.keys() - (templates := extracted()).keys():
            (LOCALES / language / f"{part}.po").unlink()
        for part, template in templates.items():
            catalogue = catalogues.get(part) or Catalog(language)
            catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
            for message in catalogue:
                if message.id and (twin := known.get(message.id, message.context)):
                    message.string = message.string if any(message.string or "") else twin.string
            path = LOCALES / language / f"{part}.po"
            write(path, catalogue)
            missing[path] = sum(not any(each.string or "") for each in catalogue if each.id)
    return missing


def write(path: Path, catalogue: Catalog) -> None:
    catalogue.header_comment = "# Brought up to date by `python build.py messages`."
    catalogue.project = catalogue.last_translator = catalogue.language_team = "Lantern & Ankh"
    catalogue.version = catalogue.msgid_bugs_address = ""
    catalogue.creation_date = catalogue.revision_date = DATE
    catalogue.fuzzy = False
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)


def compiled() -> Files:
    """For the app, which reads all of a catalogue at start-up, and so gets the lists apart."""
    files = {}
    for language in languages():
        catalogue = _merged(language)
        for message in [each for each in catalogue if each.context in LISTS]:
            catalogue.delete(message.id, message.context)
        files[f"{language}.mo"] = _mo(catalogue)
    return files


@cache
def translations(language: str) -> GNUTranslations:
    return GNUTranslations(io.BytesIO(_mo(_merged(language))))


def _merged(language: str) -> Catalog:
    merged = Catalog(language, fuzzy=False)
    merged.creation_date = merged.revision_date = DATE
    for _, catalogue in stored(language):
        for message in catalogue:
            if message.id and any(message.string or ""):
                merged.add(message.id, message.string, context=message.context)
    return merged


def _mo(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()
