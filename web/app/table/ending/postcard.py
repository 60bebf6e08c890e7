"""A game's story as one image. Each game paints the scene behind it, with the tableau."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from web.app.browser.media.shapes import Box, Drawing, Panel, Photo, Shape, Text, Token
from web.app.table.ending.story import Moment, Picture, Story

# As a print of 6 by 4 inches
WHOLE = Box(0, 0, 1800, 1200)
VERDICT = Box(160, 36, 1480, 116)
TABLEAU = Box(70, 160, 1660, 650)
HIGHLIGHTS = Box(70, 830, 1660, 190)
RANKING = Box(70, 1040, 1660, 84)
IMPRINT = Box(70, 1138, 1660, 40)

GOLD, CREAM = "#ffe3a0", "#fbf5e4"
SHADE, HAZE = "#080c30b8", "#ffffff1f"
WIDEST_PLACE = 340
THICKEST_PILE = 4


class Place(NamedTuple):
    """One player in the ranking. Partners have no `score` of their own."""

    seat: int
    face: str | None
    name: str
    score: int | None


def shapes(story: Story, verdict: str, ranking: Sequence[Place], imprint: str) -> Iterator[Shape]:
    yield from story.scene(story.tableau)
    yield Text(VERDICT, verdict, 92, GOLD, is_title=True)
    boxes = HIGHLIGHTS.columns(len(story.highlights), gap=24)
    for box, moment in zip(boxes, story.highlights, strict=True):
        yield from _highlight(box, moment)
    row = RANKING.centred(min(RANKING.width, WIDEST_PLACE * len(ranking)), RANKING.height)
    for box, place in zip(row.columns(len(ranking), gap=12), ranking, strict=True):
        yield from _place(box, place)
    yield Text(IMPRINT, imprint, 28, CREAM)


def fan(box: Box, pictures: Sequence[Picture]) -> Iterator[Shape]:
    """A pile that is spread from its first picture, which lies on top, towards the upper right."""
    pictures = pictures[:THICKEST_PILE]
    steps = len(pictures) - 1
    size = 0.78 if steps else 1
    for index, picture in reversed(list(enumerate(pictures))):
        along = index / steps if steps else 0.5
        place = box.part((1 - size) * along, (1 - size) * (1 - along), size, size)
        yield from _picture(place._replace(turn=12 * (along - 0.5)), picture)


def _picture(box: Box, picture: Picture) -> Iterator[Shape]:
    if picture.address:
        yield Photo(box, picture.address)
    if picture.drawing:
        # A card is upright. Any other drawing gets a square.
        height = box.height if picture.number else min(box.width, box.height)
        yield Drawing(box.centred(min(box.width, height), height), picture.drawing)
    if picture.number:
        yield Text(box, str(picture.number), round(box.height / 5), GOLD, is_title=True)


def _highlight(box: Box, moment: Moment) -> Iterator[Shape]:
    yield Panel(box, SHADE)
    yield from fan(Box(box.x + 22, box.y + 16, 128, box.height - 32), moment.pictures)
    words = Box(box.x + 172, box.y + 14, box.width - 188, box.height - 28)
    yield Text(words.part(0, 0, 1, 0.28), moment.title, 34, GOLD, is_title=True, is_centred=False)
    yield Text(words.part(0, 0.28, 1, 0.72), moment.sentence, 30, CREAM, is_centred=False)


def _place(box: Box, place: Place) -> Iterator[Shape]:
    yield Panel(box, HAZE)
    yield Token(box._replace(width=64).centred(48, 48), place.seat, place.face)
    name = Box(box.x + 64, box.y + 6, box.width - 132, box.height - 12)
    yield Text(name, place.name, 32, CREAM, is_centred=False)
    if place.score is not None:
        score = box._replace(x=box.x + box.width - 68, width=58)
        yield Text(score, str(place.score), 40, GOLD, is_title=True)
