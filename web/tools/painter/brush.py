"""Brushwork that keeps large shapes from looking flat."""

from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.geometry import CARD, Box, polar


def strokes(
    c: Canvas,
    path: str,
    colour: Colour,
    box: Box = CARD,
    *,
    count: int = 200,
    angle: float = 0,
    length: float = 26,
    width: float = 2,
    opacity: float = 0.25,
) -> None:
    """Lighter and darker strokes of `colour` over the part of `path` in `box`: fur, bark, cloth."""
    with c.clip(path):
        for x, y, dice in c.scatter(count, box):
            reach, heading = length * dice.uniform(0.4, 1.3), angle + dice.uniform(-9, 9)
            bend, end = polar(0, 0, reach / 2, heading - 10), polar(0, 0, reach, heading)
            mark = f"M{x:.1f} {y:.1f}q{bend[0]:.1f} {bend[1]:.1f} {end[0]:.1f} {end[1]:.1f}"
            hue = c.mix(colour, dice.choice((0, 1)), dice.uniform(0.1, 0.55))
            c.line(mark, hue, width * dice.uniform(0.4, 1.4), opacity)


def speckle(
    c: Canvas, count: int, box: Box, colour: Colour = 1, size: float = 1.5, opacity: float = 0.8
) -> None:
    """Snow, sand, dust or spray."""
    for x, y, dice in c.scatter(count, box):
        c.dot(x, y, size * dice.uniform(0.3, 1.2), colour, opacity * dice.uniform(0.5, 1))
