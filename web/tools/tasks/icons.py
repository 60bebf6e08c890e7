"""`python build.py icons`. The results are committed, since the build has no renderer."""

import io
from argparse import ArgumentParser

from PIL import Image, ImageOps
from resvg_py import svg_to_bytes

from web.paths import STATIC
from web.site.offline import PREVIEW

ICONS = STATIC / "icons"
GROUND = "#171a4a"
# In the preview of a link: each card's middle, and by how many degrees it is turned
FAN = (
    ("sleeping-dune", 280, 335, 10),
    ("polite-wave", 920, 335, -10),
    ("star-harvest", 600, 295, 0),
)


def main(arguments: list[str]) -> int:
    ArgumentParser(prog="build.py icons").parse_args(arguments)
    icons = {
        "icon-192": _drawn(192),
        "icon-512": _drawn(512),
        # These two are cut to shape by the device, which may leave only a circle of 80%.
        "apple-touch-icon": _filled(180, margin=0),
        "maskable-512": _filled(512, margin=56),
    }
    for name, image in icons.items():
        image.save(ICONS / f"{name}.png", optimize=True)
    _preview().save(STATIC / PREVIEW, quality=85, optimize=True)
    return 0


def _preview() -> Image.Image:
    """Three cards under the icon. Some chats show only the square in the middle."""
    glow = Image.radial_gradient("L").crop((0, 0, 256, 150)).resize((1200, 630))
    image = ImageOps.colorize(glow, "#e08a4a", "#0d1030", "#4a2c74", midpoint=100, whitepoint=200)
    for name, x, y, turn in FAN:
        with Image.open(STATIC / "large-cards" / f"{name}.webp") as picture:
            card = ImageOps.expand(picture.convert("RGBA"), 14, "#fbf0d0")
        card = ImageOps.scale(card.rotate(turn, Image.Resampling.BICUBIC, True), 520 / card.height)
        image.paste(card, (x - card.width // 2, y - card.height // 2), card)
    icon = _drawn(150).convert("RGBA")
    image.paste(icon, (525, 465), icon)
    return image


def _drawn(size: int, background: str | None = None) -> Image.Image:
    source = (ICONS / "icon.svg").read_text("utf-8")
    png = svg_to_bytes(svg_string=source, width=size, height=size, background=background)
    return Image.open(io.BytesIO(png))


def _filled(size: int, margin: int) -> Image.Image:
    return ImageOps.expand(_drawn(size - 2 * margin, GROUND).convert("RGB"), margin, GROUND)
