"""Houses and towns, seen from outside. Each stands on its x, y."""

from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.geometry import Box, arch, polygon, rect, ribbon

LAMPLIGHT = "#ffd985"


def house(
    c: Canvas,
    x: float,
    y: float,
    width: float,
    storeys: int = 1,
    wall: Colour = 0.8,
    roof: Colour | None = None,
    *,
    lit: float = 0.7,
) -> None:
    """A gabled house with its shaded side showing. `lit` is the share of bright windows."""
    dice = c.random("house", x, y)
    roof = c.accent if roof is None else roof
    eaves = -10 - 14 * storeys
    ridge = eaves - dice.uniform(14, 22)
    with c.at(x, y, width / 40):
        c.fill(rect(6, eaves, 14, -eaves), c.shade(wall, 0.45))
        gable = polygon([(-20, 0), (-20, eaves), (-6, ridge), (8, eaves), (8, 0)])
        c.fill(gable, (wall, c.shade(wall, 0.2)))
        c.fill(rect(6, ridge - 5, 4, 10), c.shade(wall, 0.5))
        slope = polygon([(-6, ridge - 1), (10, ridge + 1), (23, eaves + 2), (8, eaves + 2)])
        c.fill(slope, (roof, c.shade(roof)))
        c.line(f"M-22 {eaves + 2}L-6 {ridge}L8 {eaves + 1}", c.shade(roof, 0.2), 2)
        c.fill(arch(-4, -12, 7, 12), c.shade(roof, 0.55))
        panes = [(left, -13.0 - 14 * row) for row in range(storeys + 1) for left in (-15, -3, 12)]
        for left, top in [panes[0], *panes[2:-3], (-8.5, eaves - 4)]:
            bright = dice.random() < lit
            if bright:
                c.glow(left + 2.5, top + 3, 10, LAMPLIGHT, 0.5)
            c.fill(rect(left, top, 5, 7), LAMPLIGHT if bright else c.shade(wall, 0.7))
            c.line(f"M{left + 2.5} {top}v7m-2.5-4h5", c.shade(wall, 0.6), 0.5)


def tower(
    c: Canvas,
    x: float,
    y: float,
    width: float,
    height: float,
    wall: Colour = 0.75,
    roof: Colour | None = None,
) -> None:
    roof = c.accent if roof is None else roof
    top, half = y - height, width / 2
    c.fill(
        rect(x - half, top, width, height), (c.tint(wall, 0.2), wall, c.shade(wall, 0.5)), angle=0
    )
    with c.at(x, top, width / 20):
        c.fill("M-13 1Q-4-10 0-30Q4-10 13 1Q0 4-13 1", (c.tint(roof, 0.2), c.shade(roof)), angle=0)
        c.fill("M0-29v-10l10 3l-9.4 3v4", roof)
        for row in range(int(height / width / 0.9)):
            c.fill(arch(-4 + row % 2 * 3, 7 + row * 17, 4.5, 8), LAMPLIGHT)


def town(
    c: Canvas,
    count: int,
    box: Box,
    size: float = 26,
    wall: Colour = 0.7,
    roof: Colour | None = None,
) -> None:
    """Houses and the odd tower, with their feet in `box`."""
    for x, y, dice in c.scatter(count, box):
        walls = c.mix(wall, dice.choice((0.2, 1)), dice.uniform(0, 0.35))
        tiles = c.shade(c.accent if roof is None else roof, dice.uniform(0, 0.5))
        if dice.random() < 0.13:
            tower(c, x, y, size * 0.5, size * dice.uniform(1.5, 2.1), walls, tiles)
        else:
            house(c, x, y, size * dice.uniform(0.8, 1.15), dice.randint(1, 3), walls, tiles)


def skyline(c: Canvas, y: float, height: float, colour: Colour, lit: float = 0.25) -> None:
    """A flat row of distant roofs across the card."""
    dice = c.random("skyline", y)
    for x in range(-10, 410, 21):
        top = y - height * dice.uniform(0.35, 1)
        peak = (x + 12, top - dice.choice((0, 0, 10, 22)))
        block = polygon([(x, y), (x, top), peak, (x + 24, top), (x + 24, y)])
        c.fill(block, c.shade(colour, dice.uniform(0, 0.15)))
        for level in range(int(top) + 6, int(y) - 6, 11):
            for left in (x + 5, x + 13):
                if dice.random() < lit:
                    c.fill(rect(left, level, 3, 5), LAMPLIGHT, 0.85)


def masonry(c: Canvas, path: str, box: Box, colour: Colour, course: float = 14) -> None:
    """Fills the part of `path` in `box` with bricks or stones `course` high."""
    left, top, width, height = box
    dice = c.random("masonry", box)
    c.fill(path, c.shade(colour, 0.4))
    with c.clip(path):
        for row in range(int(height / course) + 1):
            for column in range(int(width / course / 2) + 2):
                x, y = left + (2 * column - row % 2) * course, top + row * course
                hue = c.mix(colour, dice.choice((0, 1)), dice.uniform(0, 0.17))
                c.fill(rect(x, y, course * 1.92, course * 0.91, course / 7), hue)


def smoke(c: Canvas, x: float, y: float, height: float, colour: Colour = 0.95) -> None:
    with c.at(x, y, height / 100):
        c.fill(ribbon("0,0 -4,-22 8,-45 2,-70 22,-100", 2, 9, 18), (c.clear(colour), colour), 0.7)
