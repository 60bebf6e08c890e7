"""The postcard of two partners: their sky, over the pictures that lit it."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin

from web.app.browser.media.shapes import Box, Drawing, Panel, Shape, Text
from web.app.stella.two.constellation import HEIGHT, LINES, STARS, WIDTH
from web.app.table.ending.postcard import CREAM, GOLD, WHOLE, fan
from web.app.table.ending.story import Moment

SCALE = 3.7
SKY = Box(0, 165, WHOLE.width, HEIGHT * SCALE).centred(WIDTH * SCALE, HEIGHT * SCALE)
ROUNDS = Box(190, 640, 1420, 380)
THREAD, UNLIT = "#ffe3a0b0", "#c9c2f566"


def scene(lit: int, rounds: Sequence[Moment]) -> Iterator[Shape]:
    yield Drawing(WHOLE, "s-night")
    yield Drawing(SKY, "s-whale")
    for start, star, length, turn in LINES:
        if star < lit:
            x = start.x + length / 2 * cos(radians(turn))
            y = start.y + length / 2 * sin(radians(turn))
            yield Panel(_around(x, y, length, 0.8)._replace(turn=turn), THREAD)
    for n, (x, y, size, _joins) in enumerate(STARS):
        if n < lit:
            yield Drawing(_around(x, y, 2 * size, 2 * size), "s-shining")
        else:
            yield Panel(_around(x, y, 2, 2)._replace(turn=45), UNLIT)
    for box, moment in zip(ROUNDS.columns(len(rounds), gap=60), rounds, strict=True):
        yield from fan(box.part(0.12, 0, 0.76, 0.72), moment.pictures)
        yield Text(box.part(0, 0.76, 1, 0.14), moment.title, 44, GOLD, is_title=True)
        yield Text(box.part(0, 0.9, 1, 0.1), moment.sentence, 28, CREAM)


def _around(x: float, y: float, width: float, height: float) -> Box:
    """From the constellation's measures to the postcard's."""
    return Box(SKY.x + x * SCALE, SKY.y + y * SCALE, 0, 0).centred(width * SCALE, height * SCALE)
