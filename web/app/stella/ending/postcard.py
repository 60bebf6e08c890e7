"""Stella's postcard: the four words and their pictures, in the night sky."""

from collections.abc import Iterator, Sequence

from web.app.browser.media.shapes import Drawing, Shape, Text
from web.app.table.ending.postcard import CREAM, GOLD, TABLEAU, WHOLE, fan
from web.app.table.ending.story import Moment


def scene(rounds: Sequence[Moment]) -> Iterator[Shape]:
    yield Drawing(WHOLE, "s-night")
    for box, moment in zip(TABLEAU.columns(len(rounds), gap=36), rounds, strict=True):
        yield from fan(box.part(0, 0.02, 1, 0.8), moment.pictures)
        yield Text(box.part(0, 0.84, 1, 0.11), moment.title, 52, GOLD, is_title=True)
        yield Text(box.part(0, 0.945, 1, 0.06), moment.sentence, 28, CREAM)
