"""Nefertiti's postcard: each winner's gifts on their ledges, before the queen."""

from collections.abc import Iterator, Sequence
from math import ceil

from web.app.browser.media.shapes import Box, Drawing, Panel, Shape, Text
from web.app.table.ending.postcard import CREAM, GOLD, TABLEAU, WHOLE
from web.app.table.ending.story import Moment, columns

LEDGE = "#e9b93f"
LARGEST_GIFT = 240


def scene(offerings: Sequence[Moment]) -> Iterator[Shape]:
    yield Drawing(WHOLE, "n-hall")
    yield Drawing(WHOLE, "n-border")
    yield Drawing(TABLEAU._replace(width=TABLEAU.height * 0.8), "n-queen")
    places = TABLEAU.part(0.35, 0, 0.64, 1).rows(len(offerings))
    for box, moment in zip(places, offerings, strict=True):
        yield from _ledges(box.part(0, 0, 1, 0.81), [str(gift.drawing) for gift in moment.pictures])
        yield Text(box.part(0, 0.83, 1, 0.1), moment.title, 44, GOLD, is_title=True)
        yield Text(box.part(0, 0.92, 1, 0.08), moment.sentence, 32, CREAM)


def _ledges(box: Box, gifts: Sequence[str]) -> Iterator[Shape]:
    across = columns(len(gifts))
    for number, row in enumerate(box.rows(ceil(len(gifts) / across))):
        standing = gifts[number * across :][:across]
        side = min(row.height - 16, row.width / across, LARGEST_GIFT)
        line = row.centred(side * len(standing), side)
        yield Panel(Box(line.x - 16, line.y + side - 4, line.width + 32, 12), LEDGE)
        yield from map(Drawing, line.columns(len(standing)), standing)
