"""Makes a clean rendering look painted: wavering edges, bloom, uneven pigment, paper grain."""

from random import Random

from PIL import Image, ImageChops, ImageFilter

from web.tools.painter.palettes import Palette

Size = tuple[int, int]


def finish(image: Image.Image, small: Size, scale: int, palette: Palette, seed: str) -> Image.Image:
    """At any `scale` the same strokes and blotches lie in the same places."""
    dice, size = Random(seed), (small[0] * scale, small[1] * scale)
    image = _waver(image, dice, 15 * scale, 1.1 * scale).resize(size, Image.Resampling.LANCZOS)
    bloom = image.filter(ImageFilter.GaussianBlur(14 * scale)).point(lambda v: v**3 // 255**2 // 6)
    image = ImageChops.screen(image, bloom)
    image = image.filter(ImageFilter.UnsharpMask(9 * scale, 22, 0))
    image = ImageChops.soft_light(image, _pigment(size, dice))
    image = ImageChops.soft_light(image, _dry_brush(size, dice))
    image = ImageChops.overlay(image, _noise((340, 510), size, 0.12, dice).convert("RGB"))
    edges = Image.radial_gradient("L").resize(size).point(lambda v: max(v - 135, 0) ** 2 // 135)
    return Image.composite(Image.new("RGB", size, palette(0)), image, edges)


def _noise(cells: Size, size: Size, strength: float, dice: Random) -> Image.Image:
    """Blotches round middle grey, `cells` of them across and down."""
    noise = Image.frombytes("L", cells, dice.randbytes(cells[0] * cells[1]))
    noise = noise.resize(size, Image.Resampling.BICUBIC)
    return noise.point(lambda v: round(128 + (v - 128) * strength))


def _pigment(size: Size, dice: Random) -> Image.Image:
    """Clouds of thick and thin paint, drifting between warm and cool."""
    density = Image.new("L", size, 128)
    for cells, strength in (((5, 7), 0.2), ((13, 20), 0.15), ((34, 50), 0.11), ((90, 130), 0.09)):
        density = ImageChops.add(density, _noise(cells, size, strength, dice), offset=-128)
    warmth = _noise((7, 10), size, 0.12, dice)
    red = ImageChops.add(density, warmth, offset=-128)
    blue = ImageChops.subtract(density, warmth, offset=128)
    return Image.merge("RGB", (red, density, blue))


def _dry_brush(size: Size, dice: Random) -> Image.Image:
    """Patches of bristle marks in two directions."""
    width, height = size
    left, top = width // 2, height // 4
    first, second = (
        _noise((42, 400), (2 * width, height + 2 * top), 0.15, dice)
        .rotate(angle, Image.Resampling.BILINEAR)
        .crop((left, top, left + width, top + height))
        for angle in (24, -14)
    )
    return Image.composite(first, second, _noise((7, 10), size, 4, dice)).convert("RGB")


def _waver(image: Image.Image, dice: Random, cell: int, reach: float) -> Image.Image:
    """Jogs the corners of a fine mesh, so that no line is ruler-straight."""
    width, height = image.size

    def jog(at: int, limit: int) -> float:
        return at + dice.uniform(-reach, reach) if 0 < at < limit else at

    xs, ys = range(0, width + 1, cell), range(0, height + 1, cell)
    to = {(x, y): (jog(x, width), jog(y, height)) for x in xs for y in ys}
    mesh = [
        (
            (x, y, x + cell, y + cell),
            (*to[x, y], *to[x, y + cell], *to[x + cell, y + cell], *to[x + cell, y]),
        )
        for x in xs[:-1]
        for y in ys[:-1]
    ]
    return image.transform(image.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
