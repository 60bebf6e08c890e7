"""Makes a clean rendering look painted: wavering edges, bloom, uneven pigment, paper grain."""

from random import Random

from PIL import Image, ImageChops, ImageFilter

from web.painter.palettes import Palette

Size = tuple[int, int]


def finish(image: Image.Image, size: Size, palette: Palette, seed: str) -> Image.Image:
    dice = Random(seed)
    image = _waver(image, dice).resize(size, Image.Resampling.LANCZOS)
    bloom = image.filter(ImageFilter.GaussianBlur(14)).point(lambda v: v**3 // 255**2 // 6)
    image = ImageChops.screen(image, bloom)
    image = image.filter(ImageFilter.UnsharpMask(9, 22, 0))
    for cells, strength in (((6, 8), 0.17), ((18, 30), 0.1), ((50, 110), 0.07)):
        image = ImageChops.soft_light(image, _noise(cells, size, strength, dice))
    image = ImageChops.overlay(image, _noise((340, 510), size, 0.1, dice))
    edges = Image.radial_gradient("L").resize(size).point(lambda v: max(v - 135, 0) ** 2 // 135)
    return Image.composite(Image.new("RGB", size, palette(0)), image, edges)


def _noise(cells: Size, size: Size, strength: float, dice: Random) -> Image.Image:
    """Blotches round middle grey, `cells` of them across and down."""
    noise = Image.frombytes("L", cells, dice.randbytes(cells[0] * cells[1]))
    noise = noise.resize(size, Image.Resampling.BICUBIC)
    return noise.point(lambda v: round(128 + (v - 128) * strength)).convert("RGB")


def _waver(image: Image.Image, dice: Random, cell: int = 15, reach: float = 1.1) -> Image.Image:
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
