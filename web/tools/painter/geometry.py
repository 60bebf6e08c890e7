"""Builds SVG path data, and finds points on curves so that things can be anchored to them."""

from collections.abc import Sequence
from math import atan2, cos, degrees, hypot, radians, sin

Point = tuple[float, float]
Points = str | Sequence[Point]
"""A list of points, or the same as text: "10,20 30,40"."""
Box = tuple[float, float, float, float]
"""Left, top, width, height."""

WIDTH, HEIGHT = 400, 600
CARD: Box = (-10, -10, WIDTH + 20, HEIGHT + 20)


def points(given: Points) -> list[Point]:
    if not isinstance(given, str):
        return list(given)
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in given.split())]


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def between(start: Point, end: Point, amount: float) -> Point:
    return lerp(start[0], end[0], amount), lerp(start[1], end[1], amount)


def graded(values: Sequence[float], amount: float) -> float:
    """The value `amount` (0 to 1) of the way through evenly spaced `values`."""
    step, rest = divmod(min(max(amount, 0), 0.9999) * (len(values) - 1), 1)
    return lerp(values[int(step)], values[min(int(step) + 1, len(values) - 1)], rest)


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    """Angles are degrees clockwise from three o'clock."""
    return x + radius * cos(radians(angle)), y + radius * sin(radians(angle))


def polyline(corners: Points) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points(corners))


def polygon(corners: Points) -> str:
    return polyline(corners) + "z"


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    r, w, h = radius, width - 2 * radius, height - 2 * radius
    return (
        f"M{x + r} {y}h{w}q{r} 0 {r} {r}v{h}q0 {r} {-r} {r}h{-w}q{-r} 0 {-r} {-r}v{-h}"
        f"q0 {-r} {r} {-r}z"
    )


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx:.2f} {rx if ry is None else ry:.2f} 0 1 1"
    return f"M{x - rx:.2f} {y:.2f}{arc} {2 * rx:.2f} 0{arc} {-2 * rx:.2f} 0z"


def arch(x: float, y: float, width: float, height: float) -> str:
    """A round-headed opening in the given box."""
    r = width / 2
    return f"M{x} {y + height}V{y + r}a{r} {r} 0 0 1 {width} 0V{y + height}z"


def star(x: float, y: float, radius: float, tips: int = 5, waist: float = 0.45) -> str:
    radii = [radius, radius * waist] * tips
    return polygon([polar(x, y, r, i * 180 / tips - 90) for i, r in enumerate(radii)])


def spline(through: Points, closed: bool = False, steps: int = 10) -> list[Point]:
    """Points on the Catmull-Rom curve through the given ones."""
    knots = points(through)
    ring = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]

    def ease(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    spans = zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
    return [
        (ease(a[0], b[0], c[0], d[0], i / steps), ease(a[1], b[1], c[1], d[1], i / steps))
        for a, b, c, d in spans
        for i in range(steps)
    ] + [ring[-2]]


def curve(through: Points) -> str:
    return polyline(spline(through))


def blob(through: Points) -> str:
    return polygon(spline(through, closed=True))


def along(through: Points, count: int) -> list[tuple[float, float, float]]:
    """`count` stations on a curve, ends included: x, y and the heading in degrees."""
    line = spline(through, steps=40)
    stations = []
    for i in range(count):
        at = round(i / max(count - 1, 1) * (len(line) - 2))
        (x, y), (next_x, next_y) = line[at : at + 2]
        stations.append((x, y, degrees(atan2(next_y - y, next_x - x))))
    return stations


def ribbon(through: Points, *widths: float) -> str:
    """A band along a curve whose width passes through `widths`: a road, a tail, a limb."""
    line = spline(through)
    left, right = [], []
    for i, (x, y) in enumerate(line):
        (ax, ay), (bx, by) = line[max(i - 1, 0)], line[min(i + 1, len(line) - 1)]
        half = graded(widths, i / (len(line) - 1)) / 2 / (hypot(bx - ax, by - ay) or 1)
        left.append((x + (by - ay) * half, y - (bx - ax) * half))
        right.append((x - (by - ay) * half, y + (bx - ax) * half))
    return polygon(left + right[::-1])
