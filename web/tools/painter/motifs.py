"""Icons from the Iconify sets, recoloured to the card's palette."""

import json
import re
from contextlib import nullcontext
from functools import cache
from pathlib import Path

from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.palettes import lightness, mix

SETS = Path(__file__).parents[3] / "node_modules" / "@iconify-json"
HEX = re.compile(r'(?<=")#(?:[0-9a-f]{6}|[0-9a-f]{3})(?=")', re.IGNORECASE)
REFERENCE = re.compile(r'id="|url\(#|href="#')


@cache
def _bodies(icon_set: str) -> dict[str, str]:
    icons = json.loads((SETS / icon_set / "icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}


def motif(
    c: Canvas,
    name: str,
    x: float,
    y: float,
    size: float,
    *,
    turn: float = 0,
    flip: bool = False,
    pull: float = 0.6,
    top: float = 1,
) -> None:
    """A Noto icon centred on x, y. Its colours move `pull` of the way to the tones 0 to `top`."""
    prefix = c.new_id()
    body = REFERENCE.sub(lambda found: found[0] + prefix, _bodies("noto")[name])
    body = HEX.sub(lambda found: mix(found[0], c.colour(lightness(found[0]) * top), pull), body)
    with c.form(size / 22) if size > 60 else nullcontext(), c.at(x, y, size / 128, turn, flip):
        c.add(f'<g transform="translate(-64 -64)">{body}</g>')


def cutout(
    c: Canvas,
    name: str,
    x: float,
    y: float,
    size: float,
    colour: Colour = 0,
    *,
    turn: float = 0,
    flip: bool = False,
) -> None:
    """A one-colour icon from game-icons, centred on x, y."""
    body = _bodies("game-icons")[name].replace("currentColor", c.colour(colour))
    with c.at(x, y, size / 512, turn, flip):
        c.add(f'<g transform="translate(-256 -256)">{body}</g>')
