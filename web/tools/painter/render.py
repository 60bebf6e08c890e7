"""Turns scenes into card files and contact sheets."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw
from resvg_py import svg_to_bytes

from web.paths import STATIC
from web.tools.painter.finish import finish
from web.tools.painter.scene import Scene

CARDS = STATIC / "cards"
SIZE = (480, 720)
OVERSAMPLED_WIDTH = 600


class Size(NamedTuple):
    folder: Path
    scale: int
    best_quality: int
    most_bytes: int


SMALL, LARGE = Size(CARDS, 1, 84, 68_000), Size(STATIC / "large-cards", 2, 74, 130_000)


def card_file(scene: Scene, size: Size = SMALL) -> Path:
    return size.folder / f"{scene.id}.webp"


def painted(scene: Scene, scale: int = 1) -> Image.Image:
    width = OVERSAMPLED_WIDTH * scale
    png = svg_to_bytes(svg_string=scene.svg(), width=width, skip_system_fonts=True)
    return finish(Image.open(BytesIO(png)).convert("RGB"), SIZE, scale, scene.palette, scene.id)


def render(scene: Scene, size: Size = SMALL) -> bytes:
    """The card as WebP, at the best quality that fits its size's bytes."""
    image = painted(scene, size.scale)
    for quality in range(size.best_quality, 0, -5):
        webp = BytesIO()
        image.save(webp, "WEBP", quality=quality)
        if webp.tell() <= size.most_bytes:
            break
    return webp.getvalue()


def contact_sheet(scenes: Sequence[Scene]) -> Image.Image:
    """Up to six cards at full size, or more at half size, five to a row."""
    few = len(scenes) <= 6
    width, height = SIZE if few else (SIZE[0] // 2, SIZE[1] // 2)
    columns = min(len(scenes), 3 if few else 5)
    across, down = width + 8, height + 24
    sheet = Image.new("RGB", (columns * across, ceil(len(scenes) / columns) * down), "#17151f")
    for i, scene in enumerate(scenes):
        x, y = i % columns * across + 4, i // columns * down + 4
        with Image.open(card_file(scene)) as card:
            sheet.paste(card.resize((width, height), Image.Resampling.LANCZOS), (x, y))
        ImageDraw.Draw(sheet).text((x, y + height + 2), scene.id, "white", font_size=13)
    return sheet
