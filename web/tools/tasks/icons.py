"""`python build.py icons`. The results are committed, since the build has no renderer."""

import io
from argparse import ArgumentParser

from PIL import Image, ImageOps
from resvg_py import svg_to_bytes

from web.paths import STATIC

ICONS = STATIC / "icons"
GROUND = "#171a4a"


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
    return 0


def _drawn(size: int, background: str | None = None) -> Image.Image:
    source = (ICONS / "icon.svg").read_text("utf-8")
    png = svg_to_bytes(svg_string=source, width=size, height=size, background=background)
    return Image.open(io.BytesIO(png))


def _filled(size: int, margin: int) -> Image.Image:
    return ImageOps.expand(_drawn(size - 2 * margin, GROUND).convert("RGB"), margin, GROUND)
