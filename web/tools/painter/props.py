"""Small drawn things and creatures for side details."""

from math import dist

from web.tools.painter.buildings import LAMPLIGHT
from web.tools.painter.canvas import Canvas, Colour
from web.tools.painter.geometry import Box, Point, between, oval, polyline, ribbon


def birds(c: Canvas, count: int, box: Box, colour: Colour = 0.05, size: float = 18) -> None:
    """A distant flock."""
    for x, y, dice in c.scatter(count, box):
        with c.at(x, y, size / 20 * dice.uniform(0.5, 1.1), dice.uniform(-25, 25)):
            c.fill("M-10-3Q-4-6 0 0Q4-7 11-5Q4-3 0 3Q-4-3-10-3", colour)


def bird(
    c: Canvas,
    x: float,
    y: float,
    size: float,
    colour: Colour,
    *,
    flying: bool = False,
    turn: float = 0,
    flip: bool = False,
) -> None:
    """A songbird whose feet are on x, y."""
    with c.at(x, y, size / 40, turn, flip):
        if flying:
            c.fill("M2-16Q14-30 9-44Q-2-34-5-16z", c.shade(colour))
        else:
            c.line("M0-6V0M4-6V0", 0.05, 1)
        c.fill("M16-23l6 2l-6 2z", "#e9a13b")
        body = "M-24-13L-9-15Q2-17 5-23Q11-30 17-23Q17-5 2-5Q-6-5-11-10L-22-7z"
        c.fill(body, (colour, c.tint(colour, 0.3)))
        wing = (
            "M7-15Q2-36-20-43Q-17-35-13-32L-16-30Q-10-24-7-13z"
            if flying
            else "M7-17Q2-6-13-12Q-2-20 7-17z"
        )
        c.fill(wing, c.shade(colour, 0.18))
        c.dot(12.5, -22.5, 1.1, 0)


def fish(
    c: Canvas,
    x: float,
    y: float,
    size: float,
    colour: Colour,
    *,
    turn: float = 0,
    flip: bool = False,
) -> None:
    with c.at(x, y, size / 50, turn, flip):
        c.fill("M-12 0L-27-10Q-22 0-27 10zM-4-7L0-15L10-8zM0 7L0 13L8 8z", c.shade(colour, 0.2))
        c.fill("M-17 0Q8-19 24 0Q8 18-17 0z", (colour, c.tint(colour, 0.5)))
        c.line("M13-6Q9 0 13 6M5-5q-3 4 0 8M-1-4q-3 3 0 7", c.shade(colour), 0.7, 0.6)
        c.dot(17, -1.5, 1.3, 0)


def cat(
    c: Canvas, x: float, y: float, height: float, colour: Colour = 0.04, flip: bool = False
) -> None:
    """Sitting upright."""
    with c.at(x, y, height / 50, flip=flip):
        c.fill(ribbon("-8,-2 -20,-4 -24,-14 -19,-24", 4.5, 4, 2), colour)
        c.fill(
            "M-12 0Q-16-18-2-31Q-6-37-3-42L-3-51L3-45H8L14-51L14-41Q16-35 10-31Q13-18 10-3L13 0z",
            colour,
        )
        c.fill(oval(3, -38.5, 1.6, 1) + oval(10, -38.5, 1.6, 1), LAMPLIGHT)


def butterfly(c: Canvas, x: float, y: float, size: float, colour: Colour, turn: float = 0) -> None:
    for flip in (False, True):
        with c.at(x, y, size / 30, turn, flip):
            c.fill("M0 0Q4-14 15-12Q17-2 6 1Q14 5 9 11Q2 12 0 0z", (c.tint(colour), colour))
            c.dot(10, -7, 1.8, 1)
            c.line("M0 7V-4l3-6", 0.05, 1)


def boat(
    c: Canvas,
    x: float,
    y: float,
    length: float,
    hull: Colour,
    sail: Colour | None = None,
    turn: float = 0,
) -> None:
    """Floats with its waterline on x, y."""
    with c.at(x, y, length / 100, turn):
        if sail is not None:
            c.line("M2-12V-108", 0.1, 2)
            c.fill("M-1-102Q-14-55-42-24H-1z", (sail, c.shade(sail, 0.2)), angle=0)
            c.fill("M5-96Q40-62 44-25Q22-30 5-23z", (c.tint(sail), sail), angle=0)
            c.fill("M2-109l-17 4l17 4z", hull)
        c.fill("M-50-20Q0-9 54-24Q44-2 30 2H-34Q-46-4-50-20z", (hull, c.shade(hull, 0.5)))
        c.line("M-50-20Q0-9 54-24", c.tint(hull, 0.5), 2.2)
        c.line("M-45-10Q0-2 46-12", c.shade(hull, 0.6), 0.8, 0.7)


def lantern(c: Canvas, x: float, y: float, size: float, colour: Colour = LAMPLIGHT) -> None:
    """Hangs from x, y."""
    c.glow(x, y + size * 0.6, size * 2.6, colour, 0.75)
    with c.at(x, y, size / 20):
        c.fill("M-4 7H4L5.5 19H-5.5z", ("#fffbe6", colour))
        c.line("M-4 7L-5.5 19H5.5L4 7" + oval(0, 1.5, 1.8), 0.05, 1)
        c.fill("M-6 7.5L0 3L6 7.5z", 0.05)


def ladder(c: Canvas, foot: Point, top: Point, colour: Colour = 0.05, width: float = 16) -> None:
    for side in (-0.5, 0.5):
        rail = [(foot[0] + side * width, foot[1]), (top[0] + side * width * 0.6, top[1])]
        c.line(polyline(rail), colour, width / 8)
    rungs = round(dist(foot, top) / width * 1.5)
    for rung in range(rungs):
        share = (rung + 0.5) / rungs
        (x, y), span = between(foot, top, share), width * (1 - 0.4 * share)
        c.line(f"M{x - span / 2} {y}h{span}", colour, width / 10)


def rope(
    c: Canvas, start: Point, end: Point, sag: float, colour: Colour = 0.05, width: float = 1
) -> list[Point]:
    """A hanging line. Returns 21 points on it, to hang things from."""
    line = []
    for i in range(21):
        x, y = between(start, end, i / 20)
        line.append((x, y + sag * (1 - (i / 10 - 1) ** 2)))
    c.line(polyline(line), colour, width)
    return line


def umbrella(c: Canvas, x: float, y: float, size: float, colour: Colour, turn: float = 0) -> None:
    """Held at x, y."""
    with c.at(x, y, size / 60, turn):
        c.line("M0-58V3q-3 5-6 0", 0.05, 1.5)
        c.fill(
            "M-30-33C-26-61 26-61 30-33q-9-6-18 0q-12-6-24 0q-9-6-18 0",
            (c.tint(colour, 0.2), c.shade(colour, 0.2)),
            angle=20,
        )
        c.line("M-12-33Q-10-48 0-54Q10-48 12-33", c.shade(colour), 0.7)
