"""Draws each player's prospects through the game, with the turning points marked on them."""

from collections.abc import Sequence
from math import ceil

from game_core.nefertiti.bots.coach import Review
from web.app.browser.dom.node import Node
from web.app.nefertiti.review import verdicts
from web.app.nefertiti.text.sentences import signed
from web.app.table.ending.results import HEIGHT, WIDTH, polyline

STEP = 10  # The scale ends at a multiple of this, on either side.
NAMES_APART = 0.11  # Of the chart's height


def draw(root: Node, review: Review, own: int, names: Sequence[str], shown: int | None) -> None:
    """`own` is the seat under review, and `shown` the position that is open."""
    chart, last = review.chart, max(len(review.chart) - 1, 1)
    top = STEP * max(ceil(max(map(max, chart)) / STEP), 1)
    bottom = -STEP * max(ceil(-min(map(min, chart)) / STEP), 1)

    def height(lead: float) -> float:
        return round((lead - bottom) / (top - bottom), 4)

    root.data(seat=own).style(level=height(0))
    root.part("top").text(signed(top))
    root.part("bottom").text(signed(bottom))
    heights = {
        seat: [height(chart[min(n, len(chart) - 1)][seat]) for n in range(last + 1)]
        for seat in sorted(range(len(names)), key=lambda seat: seat == own)
    }
    level = f"{HEIGHT * (1 - height(0)):.1f}"
    root.part("area").attr(points=f"0,{level} {polyline(heights[own])} {WIDTH},{level}")
    ends = _apart({seat: line[-1] for seat, line in heights.items()})
    for curve, seat in root.part("curves").repeat(heights):
        curve.data(seat=seat, own=seat == own).style(height=ends[seat])
        curve.part("line").attr(points=polyline(heights[seat]))
        curve.part("name").text(names[seat])
    for column, index in root.part("columns").repeat(range(len(chart))):
        column.data(position=index, shown=index == shown)
    root.part("columns").style(moves=last)

    points = sorted((verdict.point for verdict in review.verdicts), key=lambda point: point.move)
    places = [-1, -1, *(point.move / last for point in points)]
    for pin, (number, point) in root.part("pins").repeat(enumerate(points)):
        earlier, before, place = places[number : number + 3]
        pin.style(earlier=earlier, before=before, place=place, height=heights[own][point.move])
        pin.style(following=len(points) - number - 1)
        button = pin.part("pin").data(position=point.move).text(signed(-round(point.loss)))
        button.aria(label=verdicts.label(point), pressed=point.move == shown)


def _apart(heights: dict[int, float]) -> dict[int, float]:
    """Heights for the names: near those of the lines' ends, but clear of each other."""
    placed, floor = {}, 0.0
    for rank, seat in enumerate(sorted(heights, key=heights.__getitem__), 1):
        ceiling = 1 - NAMES_APART * (len(heights) - rank)
        placed[seat] = round(min(max(heights[seat], floor), ceiling), 4)
        floor = placed[seat] + NAMES_APART
    return placed
