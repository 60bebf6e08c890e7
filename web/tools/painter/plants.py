"""Trees, leaves, grass and flowers. Each stands on its x, y."""

from collections.abc import Sequence

from web.tools.painter.canvas import Canvas, Colour, Paint
from web.tools.painter.geometry import Box, Point, along, between, oval, polar, polygon, ribbon


def leaf(c: Canvas, x: float, y: float, size: float, turn: float, paint: Paint) -> None:
    with c.at(x, y, size / 10, turn):
        c.fill("M0 0Q4-4.5 10 0Q4 4.5 0 0", paint)


def branches(
    c: Canvas,
    x: float,
    y: float,
    height: float,
    colour: Colour = 0.05,
    *,
    forks: int = 6,
    angle: float = -90,
) -> list[Point]:
    """A bare tree, roots or coral. Returns the tips, to hang things from."""
    dice = c.random("branches", x, y, angle)

    def grow(start: Point, reach: float, heading: float, girth: float, left: int) -> list[Point]:
        end = polar(*start, reach, heading)
        bend = polar(*between(start, end, 0.5), reach * dice.uniform(-0.1, 0.1), heading + 90)
        c.fill(ribbon([start, bend, end], girth, girth * 0.7) + oval(*end, girth * 0.35), colour)
        if not left:
            return [end]
        turns = (heading - dice.uniform(10, 38), heading + dice.uniform(10, 38))
        shoots = [(reach * dice.uniform(0.62, 0.85), turn) for turn in turns]
        return [tip for shoot in shoots for tip in grow(end, *shoot, girth * 0.66, left - 1)]

    return grow((x, y), height * 0.3, angle, height * 0.07, forks)


def foliage(c: Canvas, x: float, y: float, radius: float, colour: Colour, count: int = 90) -> None:
    """A round mass of leaves centred on x, y, lighter towards the light."""
    dice = c.random("foliage", x, y)
    c.fill(oval(x, y, radius * 0.85, radius * 0.72), c.shade(colour, 0.35))
    lit_x, lit_y = polar(0, 0, 1, c.light)
    for _ in range(count):
        heading = dice.uniform(0, 360)
        dx, dy = polar(0, 0, dice.random() ** 0.5 * 0.9, heading)
        lit = dx * lit_x + dy * lit_y + dice.uniform(-0.3, 0.3)
        hue = c.mix(colour, 1 if lit > 0 else 0, abs(lit) * 0.42)
        size = radius * 3 / count**0.5
        leaf(c, x + dx * radius, y + dy * radius * 0.85, size, heading + dice.uniform(-60, 60), hue)


def tree(
    c: Canvas, x: float, y: float, height: float, colour: Colour = 0.4, trunk: Colour = 0.08
) -> None:
    for tip in sorted(branches(c, x, y, height, trunk, forks=3), key=lambda tip: tip[1]):
        foliage(c, *tip, height * 0.19, colour, round(min(20 + height / 3, 110)))


def pine(c: Canvas, x: float, y: float, height: float, colour: Colour = 0.15) -> None:
    dice = c.random("pine", x, y)
    c.line(f"M{x} {y}v{-height / 2}", c.shade(colour), height * 0.04)
    for tier in range(7):
        top, half = y - height * (0.36 + tier * 0.107), height * (0.24 - tier * 0.03)
        hem = [
            (
                x + half * (i / 4 - 1),
                top + height * (0.27 - tier * 0.015 - i % 2 * dice.uniform(0.02, 0.05)),
            )
            for i in range(9)
        ]
        c.fill(polygon([(x, top), *hem]), (c.tint(colour, 0.18), c.shade(colour, 0.25)), angle=30)


def trunks(c: Canvas, y: float, count: int, girth: float, colour: Colour) -> None:
    """One layer of a forest, rising out of the picture."""
    dice = c.random("trunks", y)
    for i in range(count):
        x, lean = (i + dice.random()) * 400 / count, dice.uniform(-18, 18)
        width, fork = girth * dice.uniform(0.6, 1.2), y * dice.uniform(0.25, 0.55)
        stem = [(x, y), (x + lean * 0.2, y - 40), (x + lean * 0.5, fork), (x + lean, -20)]
        bough = [stem[2], (x + lean * 2.2, fork - 45), (x + lean * 3.5, fork - 140)]
        c.fill(ribbon(bough, width * 0.4, 0), c.shade(colour, 0.12))
        c.fill(
            ribbon(stem, width * 1.7, width, width * 0.9, width * 0.7),
            (c.shade(colour, 0.25), colour),
        )


def grass(c: Canvas, box: Box, colour: Colour = 0.08, count: int = 110, height: float = 34) -> None:
    for x, y, dice in c.scatter(count, box):
        rise, lean = height * dice.uniform(0.4, 1.2), height * dice.uniform(-0.4, 0.4)
        blade = f"M{x} {y}q{lean * 0.2} {-rise * 0.6} {lean} {-rise}"
        blade += f"q{-lean * 0.5} {rise * 0.5} {height / 14 - lean} {rise}"
        c.fill(blade, c.tint(colour, dice.uniform(0, 0.18)))


def frond(c: Canvas, x: float, y: float, length: float, angle: float, colour: Colour = 0.1) -> None:
    """A fern or palm leaf, good for framing a corner."""
    droop = 22 if angle > -90 else -22
    stem = [(x, y), polar(x, y, length * 0.55, angle), polar(x, y, length, angle + droop)]
    c.fill(ribbon(stem, length / 50, 0.4), colour)
    for i, (*at, heading) in enumerate(along(stem, 16)[2:]):
        for side in (-58, 58):
            hue = c.tint(colour, 0.05 * (i % 3))
            leaf(c, at[0], at[1], length * (0.22 - i * 0.012), heading + side, hue)


def flower(
    c: Canvas, x: float, y: float, height: float, colour: Colour, stem: Colour = 0.2
) -> None:
    dice = c.random("flower", x, y)
    head = x + height * dice.uniform(-0.2, 0.2), y - height
    c.line(f"M{x} {y}Q{x} {y - height / 2} {head[0]} {head[1]}", stem, height / 28)
    leaf(c, x, y - height * 0.25, height * 0.32, dice.choice((-40, -140)), stem)
    for petal in range(8):
        leaf(c, *head, height * 0.24, petal * 45 + x, c.tint(colour, dice.uniform(0, 0.3)))
    c.dot(*head, height * 0.055, c.mix("#f2b632", 0.7, 0.25))


def meadow(
    c: Canvas,
    count: int,
    box: Box,
    colours: Sequence[Colour],
    height: float = 24,
    stem: Colour = 0.2,
) -> None:
    """Flowers that grow larger towards the bottom of the box."""
    for x, y, dice in c.scatter(count, box):
        nearness = 0.5 + 0.6 * (y - box[1]) / box[3]
        flower(c, x, y, height * nearness * dice.uniform(0.7, 1.2), dice.choice(colours), stem)
