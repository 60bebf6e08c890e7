"""Sky, lights and weather."""

from math import dist, sin

from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.geometry import (
    CARD,
    Box,
    Point,
    between,
    oval,
    polar,
    polygon,
    polyline,
    rect,
    ribbon,
    star,
)


def sky(c: Canvas, *colours: Colour, bottom: float = 610) -> None:
    """A brushed wash through two or more colours, from the top to `bottom`. Also for walls."""
    c.fill(rect(*CARD), colours[-1])
    c.fill(rect(-10, -10, 420, bottom + 10), colours)
    for x, y, dice in c.scatter(240, (-50, 0, 450, bottom)):
        height = min(max(y / bottom + dice.uniform(-0.13, 0.13), 0), 0.999)
        step, rest = divmod(height * (len(colours) - 1), 1)
        hue = c.tint(c.mix(colours[int(step)], colours[int(step) + 1], rest), dice.random() * 0.1)
        reach, sway = dice.uniform(30, 100), sin(x / 90 + y / 70) * 12
        mark = [(x, y), (x + reach / 2, y + sway * 0.8), (x + reach, y + sway)]
        c.fill(ribbon(mark, 0, dice.uniform(3, 14), 0), hue, 0.3)


def stars(c: Canvas, count: int = 90, box: Box = (0, 0, 400, 330), colour: Colour = 1) -> None:
    for x, y, dice in c.scatter(count, box):
        c.dot(x, y, dice.uniform(0.4, 1.2), colour, dice.uniform(0.35, 1))
        if dice.random() < 0.07:
            sparkle(c, x, y, dice.uniform(3, 5.5), colour)


def sparkle(c: Canvas, x: float, y: float, size: float, colour: Colour = 1) -> None:
    c.glow(x, y, size * 2.6, colour, 0.6)
    c.fill(star(x, y, size, 4, 0.22), colour)


def sun(c: Canvas, x: float, y: float, radius: float, colour: Colour = 1) -> None:
    c.glow(x, y, radius * 4.5, colour)
    c.dot(x, y, radius, colour)


def crescent(c: Canvas, x: float, y: float, radius: float, turn: float = 0) -> None:
    c.glow(x, y, radius * 3, 1, 0.45)
    with c.at(x, y, radius, turn):
        c.fill("M.3-.95A1 1 0 1 0 .95 .3A.8 .8 0 1 1 .3-.95", 1)


def cloud(
    c: Canvas, x: float, y: float, width: float, light: Colour = 1, dark: Colour = 0.7
) -> None:
    """A heaped cloud whose base is centred on x, y."""
    dice = c.random("cloud", x, y)
    for _ in range(4):
        at = x + width * dice.uniform(-0.3, 0.3), y + width * dice.uniform(-0.01, 0.04)
        c.fill(oval(*at, width * dice.uniform(0.2, 0.36), width * 0.018), dark, 0.45)
    for row, (lift, spread) in enumerate(((0.11, 0.3), (0.06, 0.4), (0.01, 0.48))):
        puffs = ""
        for i in range(11):
            side = i / 5 - 1
            r = width * (0.125 - 0.02 * row - 0.05 * abs(side)) * dice.uniform(0.55, 1.3)
            rise = width * lift * (1 - side**2) * dice.uniform(0.3, 1.3) + r * 0.6
            puffs += oval(x + side * spread * width, y - rise, r * 1.2, r)
        c.fill(puffs, (c.mix(light, dark, row * 0.14), c.mix(light, dark, 0.4 + row * 0.1), dark))


def wisps(c: Canvas, count: int, box: Box, colour: Colour = 1, opacity: float = 0.4) -> None:
    """Long thin clouds."""
    for x, y, dice in c.scatter(count, box):
        for _ in range(3):
            at = x + dice.uniform(-30, 30), y + dice.uniform(-5, 5)
            c.fill(oval(*at, dice.uniform(25, 75), dice.uniform(1.2, 4)), colour, opacity)


def mist(c: Canvas, y: float, depth: float = 60, colour: Colour = 1, opacity: float = 0.6) -> None:
    """A band of haze that parts two layers."""
    c.fill(
        rect(-10, y - depth, 420, 2 * depth), (c.clear(colour), colour, c.clear(colour)), opacity
    )


def rays(
    c: Canvas,
    x: float,
    y: float,
    angle: float = 90,
    spread: float = 35,
    *,
    length: float = 600,
    colour: Colour = 1,
    opacity: float = 0.22,
) -> None:
    dice = c.random("rays", x, y)
    for i in range(9):
        heading = angle + spread * (i / 4 - 1) + dice.uniform(-3, 3)
        ends = [polar(x, y, length, heading + side * dice.uniform(1, 3.5)) for side in (-1, 1)]
        c.fill(polygon([(x, y), *ends]), (colour, c.clear(colour)), opacity, heading)


def rain(c: Canvas, count: int = 200, box: Box = CARD, colour: Colour = 0.85) -> None:
    for x, y, dice in c.scatter(count, box):
        fall = dice.uniform(10, 26)
        c.line(f"M{x} {y}l{-fall / 5} {fall}", colour, 0.8, dice.uniform(0.2, 0.6))


def lightning(c: Canvas, start: Point, end: Point, width: float = 4, halo: Colour = 0.8) -> None:
    """A forked bolt."""
    dice, step = c.random("lightning", start), dist(start, end) / 9

    def bolt(top: Point, foot: Point, thickness: float) -> list[Point]:
        straight = (between(top, foot, i / 8) for i in range(1, 9))
        joints = [top, *((x + dice.uniform(-step, step) * 0.7, y) for x, y in straight)]
        c.line(polyline(joints), halo, thickness * 3.5, 0.25)
        for i in range(8):
            c.line(polyline(joints[i : i + 2]), 1, thickness * (1 - i / 10))
        return joints

    c.glow(*between(start, end, 0.4), step * 6, halo, 0.6)
    for i, joint in enumerate(bolt(start, end, width)[2:7:2]):
        bolt(joint, polar(*joint, step * 4, 130 if i % 2 else 50), width * 0.35)


def motes(c: Canvas, count: int, box: Box, colour: Colour = 1) -> None:
    """Fireflies, sparks, dust in a sunbeam."""
    for x, y, dice in c.scatter(count, box):
        c.glow(x, y, dice.uniform(5, 12), colour, 0.7)
        c.dot(x, y, dice.uniform(0.7, 1.7), colour)
