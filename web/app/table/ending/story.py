"""What an ending tells of a game, and its place on the screen. Each game finds its own story."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, sqrt
from typing import NamedTuple, TypeVar

from web.app.browser.dom.node import Node
from web.app.browser.media.shapes import Shape
from web.app.shell.i18n import all_of, ngettext

Case = TypeVar("Case")

# In letters. Beyond it, those who tie are counted, and a tap on the moment names them.
LONGEST_LIST = 60


class Picture(NamedTuple):
    """An image at an `address`, or a `drawing`. That of a card without one bears its `number`."""

    caption: str
    address: str | None = None
    description: str = ""
    drawing: str | None = None
    number: int | None = None


class Moment(NamedTuple):
    """Where several cases tie, the `sentence` sums them up and each has its `pictures`."""

    title: str
    sentence: str
    pictures: Sequence[Picture]
    seats: Sequence[int] = ()


class Story(NamedTuple):
    """The `tableau` is shown large. `mentions` has a few words for every seat.

    `scene` paints the postcard's ground with a tableau on it.
    """

    tableau: Sequence[Moment]
    highlights: Sequence[Moment]
    mentions: Sequence[str]
    scene: Callable[[Sequence[Moment]], Iterable[Shape]]

    @property
    def moments(self) -> list[Moment]:
        return [*self.tableau, *self.highlights]


def foremost(cases: Iterable[Case], measure: Callable[[Case], float]) -> list[Case]:
    """All that tie for the most. Where that is nothing, there is nothing to tell."""
    measured = [(measure(case), case) for case in cases]
    most = max((amount for amount, _case in measured), default=0)
    return [case for amount, case in measured if amount == most > 0]


def who(seats: Iterable[int], names: Sequence[str]) -> str:
    named = [names[seat] for seat in sorted(set(seats))]
    is_short = len(listed := all_of(named)) <= LONGEST_LIST
    return listed if is_short else ngettext("{n} player", "{n} players", len(named))


def columns(pictures: int) -> int:
    """For laying them out in a space that is much wider than high."""
    return max(1, ceil(pictures / max(1, round(sqrt(pictures / 2.2)))))


def draw(root: Node, story: Story) -> None:
    numbered = list(enumerate(story.moments))
    large = len(story.tableau)
    for part, moments in (("tableau", numbered[:large]), ("highlights", numbered[large:])):
        for item, (index, moment) in root.part(part).show(bool(moments)).repeat(moments):
            _draw_moment(item.data(moment=index), moment)


def enlarge(sheet: Node, moment: Moment) -> None:
    sheet.part("title").text(moment.title)
    sheet.part("sentence").text(moment.sentence)
    gallery = sheet.part("pictures").style(count=len(moment.pictures))
    for figure, picture in gallery.repeat(moment.pictures):
        _draw_picture(figure.part("picture"), picture)
        figure.part("caption").text(picture.caption).show(picture.caption != moment.sentence)
    sheet.open()


def _draw_moment(item: Node, moment: Moment) -> None:
    item.part("title").text(moment.title).style(letters=len(moment.title))
    item.part("sentence").text(moment.sentence)
    for token, seat in item.part("seats").repeat(moment.seats):
        token.data(seat=seat)
    count, across = len(moment.pictures), columns(len(moment.pictures))
    pile = item.part("pictures").show(count > 0).aria(label=moment.title)
    pile.style(count=count, columns=across, rows=ceil(count / across), square=ceil(sqrt(count)))
    for node, (index, picture) in pile.repeat(enumerate(moment.pictures)):
        _draw_picture(node.style(index=index), picture)


def _draw_picture(node: Node, picture: Picture) -> None:
    image = node.part("image").show(bool(picture.address))
    image.attr(src=picture.address, alt=picture.description)
    node.part("drawing").show(bool(picture.drawing)).data(drawing=picture.drawing)
    node.part("number").show(bool(picture.number)).text(picture.number or "")
