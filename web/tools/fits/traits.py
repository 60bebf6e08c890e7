"""Writes what the characters see in each picture, from the labels, the tags and the pixels."""

import json
from collections import Counter
from colorsys import rgb_to_hsv

from PIL import Image

from web.paths import STATIC
from web.tools.fits import matrix, sources
from web.tools.painter.scene import scenes

FILE = matrix.FILE.with_name("traits.json")
# Each colour reaches up to this hue, in degrees. Orange counts as yellow.
HUES = ((18, "red"), (62, "yellow"), (188, "green"), (245, "blue"), (325, "violet"), (360, "red"))
# So many cards have each colour: those that it covers most of.
CARDS_A_COLOUR = 18


def colour_of(red: int, green: int, blue: int) -> str | None:
    """What people would call a pixel. Black, white and brown are none of the colours."""
    hue, saturation, value = rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.16 or (saturation < 0.22 and value >= 0.7):
        return None
    if saturation < 0.3 and value < 0.7:
        return "grey"
    name = next(name for limit, name in HUES if hue * 360 <= limit)
    if name == "red" and value > 0.62 and saturation < 0.52:
        return "pink"
    if name == "red" and value < 0.5 and 180 < hue * 360 < 338:
        return "violet"
    return None if name == "yellow" and (value < 0.6 or saturation < 0.33) else name


def areas(picture: str) -> Counter[str | None]:
    with Image.open(STATIC / "cards" / f"{picture}.webp") as card:
        pixels = card.convert("RGB").reduce(15).tobytes()
    return Counter(map(colour_of, pixels[::3], pixels[1::3], pixels[2::3]))


def as_json() -> str:
    tags = {scene.id: set(scene.tags) for scene in scenes()}
    painted = {picture: areas(picture) for picture in tags}
    known = {
        "pictures": set(tags),
        "tags": set().union(*tags.values()),
        "words": {word.id for word in sources.words()},
    }
    table: dict[str, dict[str, dict[str, str]]] = {}
    for kind, traits in sources.read(sources.HERE / "traits.toml").items():
        for trait, lines in traits.items():
            named = {key: set(lines.get(key, "").split()) for key in known}
            if unknown := [name for key in known for name in named[key] - known[key]]:
                raise SystemExit(f"web/tools/fits/traits.toml: “{unknown[0]}” is unknown.")
            pictures = named["pictures"] | {each for each in tags if tags[each] & named["tags"]}
            if kind == "colour":
                cover = Counter({each: painted[each][trait] for each in painted})
                pictures |= dict(cover.most_common(CARDS_A_COLOUR)).keys()
            found = {"pictures": pictures, "words": named["words"]}
            entry = {key: " ".join(sorted(names)) for key, names in found.items()}
            table.setdefault(kind, {})[trait] = entry
    return json.dumps(table, indent=1) + "\n"
