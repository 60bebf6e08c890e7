"""The final screen: every winner, the score line by line, and a chart of how it grew."""

from collections.abc import Sequence
from typing import NamedTuple

from game_core import Standing
from web.app.browser.node import Node
from web.app.shell.i18n import all_of, ngettext

# The chart's viewBox
WIDTH, HEIGHT = 100, 100
MOST_NEWS = 3


class Line(NamedTuple):
    """One row of the score: each seat's points, and in a few words how they came about."""

    title: str
    points: Sequence[int]
    remarks: Sequence[str]
    symbol: str = ""


class Score(NamedTuple):
    """`growth` holds every seat's score at each moment of the chart, which `moments` label.

    `news` says what this game is the first or the best of, the greatest news first.
    """

    lines: Sequence[Line]
    growth: Sequence[Sequence[int]]
    moments: Sequence[str]
    remark: str = ""
    news: Sequence[str] = ()


def verdict(names: Sequence[str], winners: Sequence[int]) -> str:
    named = all_of(names[seat] for seat in winners)
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=named)


def draw(root: Node, score: Score, names: Sequence[str], standing: Standing) -> None:
    seats = sorted(
        range(len(names)), key=lambda seat: (seat not in standing.winners, -standing.scores[seat])
    )
    root.part("verdict").text(verdict(names, standing.winners))
    root.part("remark").text(score.remark)
    for item, news in root.part("news").show(bool(score.news)).repeat(score.news[:MOST_NEWS]):
        item.text(news)
    for token, seat in root.part("winners").repeat(standing.winners):
        token.data(seat=seat)
    for head, seat in root.part("heads").repeat(seats):
        head.data(seat=seat, winner=seat in standing.winners).part("name").text(names[seat])
    for row, line in root.part("lines").repeat(score.lines):
        row.part("title").text(line.title)
        row.part("picture").show(bool(line.symbol)).data(drawing=line.symbol)
        for cell, seat in row.repeat(seats):
            cell.data(winner=seat in standing.winners).part("points").text(line.points[seat])
            cell.part("how").text(line.remarks[seat])
    for cell, seat in root.part("totals").repeat(seats):
        cell.data(winner=seat in standing.winners).text(standing.scores[seat])
    _draw_chart(root, score, seats)


def _draw_chart(root: Node, score: Score, seats: Sequence[int]) -> None:
    top = max(1, *map(max, score.growth))
    for curve, seat in root.part("curves").repeat(seats[::-1]):
        heights = [moment[seat] / top for moment in score.growth]
        curve.data(seat=seat).style(height=heights[-1])
        # Tied players end side by side.
        ends = score.growth[-1]
        curve.style(tied=ends[:seat].count(ends[seat]))
        curve.part("line").attr(points=polyline(heights))
    root.part("top").text(top)
    for label, moment in root.part("moments").repeat(score.moments):
        label.text(moment)


def polyline(heights: Sequence[float]) -> str:
    """SVG points for heights from 0 to 1, spread evenly from left to right."""
    step = WIDTH / (len(heights) - 1)
    return " ".join(f"{n * step:.1f},{HEIGHT * (1 - y):.1f}" for n, y in enumerate(heights))
