"""The Whale, star by star. The 9 that win close her outline, and the last 5 are her calf."""

from math import atan2, degrees, dist
from typing import NamedTuple

from web.app.browser.dom.node import Node
from web.app.stella.two.sky import Sky

# As the drawing `s-whale`
WIDTH, HEIGHT = 300, 120


class Star(NamedTuple):
    """`joins` are the earlier stars from which a line leads to this one."""

    x: int
    y: int
    size: int
    joins: tuple[int, ...] = ()


class Edge(NamedTuple):
    """It shines with the `star` that it leads to. `turn` is in degrees, clockwise."""

    start: Star
    star: int
    length: float
    turn: float


STARS = (
    Star(20, 66, 17),
    Star(52, 37, 20, (0,)),
    Star(108, 43, 15, (1,)),
    Star(166, 62, 18, (2,)),
    Star(185, 25, 15, (3,)),
    Star(209, 56, 16, (3, 4)),
    Star(124, 90, 15, (3,)),
    Star(98, 110, 14, (6,)),
    Star(62, 92, 21, (7, 0)),
    Star(66, 63, 13),
    Star(52, 19, 11, (1,)),
    Star(33, 9, 13, (10,)),
    Star(72, 9, 13, (10,)),
    Star(206, 95, 13),
    Star(225, 81, 15, (13,)),
    Star(265, 92, 12, (14,)),
    Star(282, 79, 14, (15,)),
    Star(236, 106, 17, (15, 13)),
)
LINES = tuple(
    Edge(start, n, dist(start[:2], end[:2]), degrees(atan2(end.y - start.y, end.x - start.x)))
    for n, end in enumerate(STARS)
    for start in (STARS[earlier] for earlier in end.joins)
)


def draw(figure: Node, sky: Sky) -> None:
    figure.style(lit=sky.lit)
    for node, line in figure.part("lines").repeat(LINES):
        node.draw(_place_line, line)
        node.data(lit=line.star < sky.lit)
    for node, (n, star) in figure.part("stars").repeat(enumerate(STARS)):
        node.draw(_place_star, n, star)
        node.data(star="lit" if n < sky.lit else "open" if n < sky.reach else "out")


def _place_star(node: Node, n: int, star: Star) -> None:
    node.style(n=n, x=star.x, y=star.y, size=star.size)


def _place_line(node: Node, line: Edge) -> None:
    node.style(n=line.star, x=line.start.x, y=line.start.y, length=line.length, turn=line.turn)
