"""Draws who thinks like whom: a star for each person, and the brighter a line the more alike."""

from collections.abc import Mapping, Sequence
from math import cos, pi, sin

from web.app.browser import intl
from web.app.browser.dom.node import Node
from web.app.shell.i18n import all_of
from web.app.table.chronicle.tally import Likeness

MOST_STARS = 8
NAMED_PAIRS = 3
# In per cent of the sky, which leaves room for names around the ring
WIDE, HIGH = 34, 33


def draw(root: Node, names: Mapping[str, str], likenesses: Sequence[Likeness]) -> None:
    """`names` has those who play most first, and `likenesses` the most alike."""
    paired = {id for each in likenesses for id in each[:2]}
    stars = [id for id in names if id in paired][:MOST_STARS]
    lines = [each for each in likenesses if each.one in stars and each.other in stars]
    places = _places(ring(stars, lines))
    for star, id in root.part("stars").repeat(places):
        x, y = places[id]
        star.style(x=x, y=y).data(above=y < 50).part("name").text(names[id])
    top, low = (lines[0].share, lines[-1].share) if lines else (0, 0)
    closest = {next((line for line in lines if id in line[:2]), None) for id in stars}
    for node, line in root.part("lines").repeat(line for line in lines if line.share):
        (x1, y1), (x2, y2) = places[line.one], places[line.other]
        node.data(closest=line in closest).part("line").attr(x1=x1, y1=y1, x2=x2, y2=y2)
        node.style(glow=(line.share - low) / (top - low) if top > low else 1)
    named = [line for line in lines if line.share][:NAMED_PAIRS]
    for row, line in root.part("pairs").repeat(named):
        row.part("who").text(all_of((names[line.one], names[line.other])))
        row.part("share").text(intl.percent(line.share))


def ring(stars: Sequence[str], lines: Sequence[Likeness]) -> list[str]:
    """An order in which the most alike are neighbours: chains are linked at their ends."""
    chains = {id: [id] for id in stars}
    for one, other, _share in lines:
        left, right = chains[one], chains[other]
        if left is not right and one in (left[0], left[-1]) and other in (right[0], right[-1]):
            linked = (
                left[:: 1 if left[-1] == one else -1] + right[:: 1 if right[0] == other else -1]
            )
            chains |= dict.fromkeys(linked, linked)
    return list(dict.fromkeys(id for chain in chains.values() for id in chain))


def _places(stars: Sequence[str]) -> dict[str, tuple[float, float]]:
    """Not quite on an ellipse, as no constellation is."""
    places = {}
    for n, id in enumerate(stars):
        angle, reach = 2 * pi * n / len(stars) - 0.8 * pi, 1 - 0.14 * (n % 3) / 2
        places[id] = (
            round(50 + WIDE * reach * cos(angle), 1),
            round(50 + HIGH * reach * sin(angle), 1),
        )
    return places
