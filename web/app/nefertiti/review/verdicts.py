"""A turning point in plain words: both moves, and where the difference comes from."""

from collections import Counter
from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from game_core import Move
from game_core import nefertiti as rules
from game_core.nefertiti.bots.coach import Explained, TurningPoint, Verdict
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.text import moves, sentences
from web.app.shell.i18n import _, translated

MOST_SOURCES = 4


class Side(NamedTuple):
    """One of the two moves. At once it brings `pieces`, costs the `lost`, and changes the purse."""

    title: str
    text: str
    more: str
    pieces: tuple[str, ...]
    lost: tuple[str, ...]
    deben: int


class Source(NamedTuple):
    """A part of a loss. What spoke for the move that was played has negative `points`."""

    label: str
    points: int


def label(point: TurningPoint) -> str:
    return _("Move {move} cost about {n} points", move=point.move + 1, n=round(point.loss))


def sides(verdict: Verdict, view: rules.View, names: Sequence[str]) -> tuple[Side, Side]:
    """The move that was played, and the better one."""
    point = verdict.point
    played = _side(view, point.played, verdict.played, names)
    better = _side(view, point.better, verdict.better, names)
    if point.missed_hire:
        better = better._replace(title=_("First: {move}", move=better.title))
    elif isinstance(point.played, rules.Hire) and not isinstance(point.better, rules.Hire):
        better = better._replace(title=_("Keep the seal. {move}", move=better.title))
    return played, better


def sources(point: TurningPoint, names: Sequence[str]) -> list[Source]:
    """The largest first. They add up to the loss as it is shown."""
    own = point.missed[point.played.seat]
    parts = [
        (_("Your gifts and points"), own.gifts),
        (_("Your money"), own.deben),
        (_("Your seals"), own.seals),
        (_("Your open bids"), own.bids),
    ]
    for seat, share in point.to_rivals.items():
        said = {"name": names[seat], "n": abs(gain := round(-sum(point.missed[seat])))}
        told = _("{n} more for {name}", **said) if gain > 0 else _("{n} less for {name}", **said)
        parts.append((told, share))
    parts.sort(key=lambda part: -abs(part[1]))
    shown = [Source(told, floor(points + 0.5)) for told, points in parts if abs(points) >= 1]
    loss = round(point.loss)
    if len(shown) > MOST_SOURCES or sum(source.points for source in shown) != loss:
        del shown[MOST_SOURCES - 1 :]
    rest = loss - sum(source.points for source in shown)
    return [*shown, Source(_("All else"), rest)] if rest else shown


def spoken(verdict: Verdict, view: rules.View, names: Sequence[str]) -> str:
    both = zip((_("The move"), _("Better")), sides(verdict, view, names), strict=True)
    return " ".join([f"{label(verdict.point)}.", *(f"{h}: {s.title}. {s.text}" for h, s in both)])


def draw(root: Node, verdict: Verdict, view: rules.View, names: Sequence[str]) -> None:
    for part, side in zip(("played", "better"), sides(verdict, view, names), strict=True):
        card = root.part(part)
        card.part("title").text(side.title)
        card.part("text").text(side.text)
        card.part("more").text(side.more)
        for icon, (number, piece) in card.part("pieces").repeat(enumerate(side.pieces + side.lost)):
            symbols.show(icon.data(lost=number >= len(side.pieces)), piece)
        card.part("money").show(bool(side.deben)).part("deben").text(sentences.signed(side.deben))
    parts, loss = sources(verdict.point, names), round(verdict.point.loss)
    largest = max(abs(source.points) for source in parts)
    for row, (told, points) in root.part("sources").repeat(parts):
        row.data(gain=points < 0).style(share=round(abs(points) / largest, 2))
        row.part("label").text(told)
        row.part("points").text(sentences.signed(-points))
    root.part("loss").text(sentences.signed(-loss))


def _side(view: rules.View, move: Move, explained: Explained | None, names: Sequence[str]) -> Side:
    then = rules.preview(view, move)
    before, after = view.players[move.seat], then.players[move.seat]
    had, has = (Counter(each.gifts + ("seal",) * each.seals) for each in (before, after))
    if explained:
        text = explained.why.told(translated)
    else:
        told = sentences.tell(then.events[1:], names) if isinstance(move, rules.Hire) else ""
        gain = sentences.signed(then.gains[move.seat])
        score = _("Your score at once: {points}.", points=gain)
        text = f"{told} {score}".strip()
    more = explained.more[0].told(translated) if explained and explained.more else ""
    pieces, lost = tuple((has - had).elements()), tuple((had - has).elements())
    return Side(moves.title(view, move), text, more, pieces, lost, after.deben - before.deben)
