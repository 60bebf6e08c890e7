"""Ground and water."""

from collections.abc import Callable
from math import sin

from web.tools.painter.brush import strokes
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.geometry import (
    Point,
    Points,
    blob,
    points,
    polygon,
    polyline,
    rect,
    ribbon,
    spline,
)


def hill(
    c: Canvas, ridge: Points, top: Colour, foot: Colour | None = None
) -> Callable[[float], float]:
    """Land below a curve drawn left to right. Returns its y at any x, to stand things on."""
    line = spline(ridge, steps=30)
    outline = polygon([*line, (line[-1][0], 620), (line[0][0], 620)])
    summit = min(y for _, y in line)
    c.fill(outline, (top, c.shade(top) if foot is None else foot))
    strokes(c, outline, top, (-20, summit, 420, 610 - summit), count=170, angle=-4)
    c.line(polyline(line), c.tint(top), 1.2, 0.5)
    return lambda x: min(line, key=lambda point: abs(point[0] - x))[1]


def mountains(c: Canvas, peaks: Points, colour: Colour, haze: Colour, base: float = 610) -> None:
    """Summits with a lit and a shaded face, fading to `haze` at `base`."""
    for x, y in points(peaks):
        dice = c.random("peak", x, y)
        step = (base - y) / 9
        left, spine, right = (
            [
                (x + i * step * lean + dice.uniform(-0.4, 0.4) * step, y + i * step)
                for i in range(1, 10)
            ]
            for lean in (-0.9, 0.15, 0.9)
        )
        c.fill(polygon([*left[::-1], (x, y), *right]), (colour, haze))
        c.fill(polygon([*spine[::-1], (x, y), *right]), (c.shade(colour, 0.3), haze))


def rock(c: Canvas, x: float, y: float, size: float, colour: Colour = 0.3) -> None:
    dice = c.random("rock", x, y)
    corners: list[Point] = [
        (x + size * (across + dice.uniform(-0.1, 0.1)), y - size * up * dice.uniform(0.8, 1.2))
        for across, up in points("-1,0 -.8,.5 -.3,.85 .4,.75 .85,.4 1,0 0,-.08")
    ]
    c.fill(blob(corners), (c.tint(colour, 0.2), colour, c.shade(colour, 0.5)), angle=65)


def sea(c: Canvas, y: float, far: Colour = 0.6, near: Colour = 0.1) -> None:
    """Calm water from the horizon down."""
    c.fill(rect(-10, y, 420, 620 - y), (far, near))
    ripples(c, y, c.tint(far, 0.5))


def ripples(c: Canvas, y: float, colour: Colour = 0.9, count: int = 110) -> None:
    for x, depth, dice in c.scatter(count, (-30, 0, 430, 1)):
        level, reach = y + 2 + depth**2 * (600 - y), dice.uniform(10, 28) + depth * 50
        mark = [(x, level), (x + reach / 2, level + dice.uniform(-1, 1)), (x + reach, level)]
        c.fill(ribbon(mark, 0, 0.8 + depth * 2, 0), colour, dice.uniform(0.15, 0.5))


def glitter(c: Canvas, x: float, y: float, length: float, colour: Colour = 1) -> None:
    """The path that a light lays on water."""
    for across, depth, dice in c.scatter(70, (-1, 0, 2, 1)):
        reach, middle = dice.uniform(3, 12) + depth * 10, x + across * (10 + depth * 28)
        mark = [(middle - reach, y + depth * length), (middle + reach, y + depth * length)]
        c.fill(ribbon(mark, 0, 1.2 + depth * 1.6, 0), colour, 0.85 - depth * 0.6)


def waves(c: Canvas, y: float, rows: int, far: Colour = 0.55, near: Colour = 0.15) -> None:
    """Rows of swell that grow towards the viewer."""
    for row in range(rows):
        phase, span = c.random("waves", y, row).uniform(0, 9), 15 + row * 5
        level, hue = y + row * (13 + row * 3), c.mix(far, near, row / max(rows - 1, 1))
        crest = [
            (x, level + span * (0.5 * abs(sin(x / span / 1.3 + phase)) + 0.2 * sin(x / 60 + phase)))
            for x in range(-10, 414, 3)
        ]
        c.fill(polygon([*crest, (414, 620), (-10, 620)]), (hue, c.shade(hue, 0.6)))
        c.line(polyline(crest), c.tint(hue, 0.75), 1.3, 0.8)
        for drop in (5, 10, 16):
            echo = polyline([(x, height + drop) for x, height in crest])
            c.line(echo, c.tint(hue, 0.4), 0.8, 0.4, f"{drop * 3} 9 14 {drop}")
