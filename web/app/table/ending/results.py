"""The final screen: the verdict and the ranking, and a tap away the sums and their chart."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game_core import Standing
from web.app.browser.dom.node import Node
from web.app.shell.i18n import all_of, ngettext
from web.app.table.match import Match
from web.app.table.seats.faces import face_at

if TYPE_CHECKING:
    from web.app.table.ending.story import Story

# The chart's viewBox
WIDTH, HEIGHT = 100, 100


class Row(NamedTuple):
    """One row of the score: each seat's points, and in a few words how they came about."""

    title: str
    points: Sequence[int]
    remarks: Sequence[str]
    symbol: str = ""


class Score(NamedTuple):
    """`growth` holds every seat's score at each moment of the chart, which `moments` label.

    `story` tells the game with the given names. Partners get a `shared_verdict`, and no sums.
    `draw_scene` fills in what the game's own template adds to the ending.
    """

    lines: Sequence[Row]
    growth: Sequence[Sequence[int]]
    moments: Sequence[str]
    story: Callable[[Sequence[str]], "Story"]
    remark: str = ""
    shared_verdict: str = ""
    draw_scene: Callable[[Node], None] | None = None


def verdict(names: Sequence[str], winners: Sequence[int]) -> str:
    named = all_of(names[seat] for seat in winners)
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=named)


def headline(score: Score, match: Match[Any, Any]) -> str:
    return score.shared_verdict or verdict(match.names, match.standing().winners)


def ranked(standing: Standing) -> list[int]:
    seats = range(len(standing.scores))
    return sorted(seats, key=lambda seat: (seat not in standing.winners, -standing.scores[seat]))


def draw(root: Node, score: Score, mentions: Sequence[str], match: Match[Any, Any]) -> None:
    names, standing = match.names, match.standing()
    seats = ranked(standing)
    said = headline(score, match)
    root.part("verdict").text(said).style(letters=len(said))
    root.part("remark").text(score.remark)
    for place, seat in root.part("ranking").style(count=len(seats)).repeat(seats):
        place.data(seat=seat, face=face_at(match, seat), winner=seat in standing.winners)
        place.part("name").text(names[seat])
        place.part("total").text(standing.scores[seat])
        place.part("mention").text(mentions[seat])
    root.part("open-sums").show(bool(score.lines))
    if score.lines:
        _draw_sums(root.part("sums"), score, names, standing)
    if score.draw_scene:
        score.draw_scene(root)
    # The board may have been scrolled, on a phone.
    root.draw(Node.scroll_to_top)


def _draw_sums(root: Node, score: Score, names: Sequence[str], standing: Standing) -> None:
    seats = ranked(standing)
    root.style(count=len(seats))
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
