"""The review's handlers."""

from collections.abc import Iterator
from time import monotonic

from game_core import Refusal
from game_core.nefertiti.bots.coach import MISTAKE, Review, ReviewProblem, TurningPoint
from web.app.browser.dom import announcer
from web.app.browser.dom.node import Node
from web.app.nefertiti.review import position, verdicts
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.shell.i18n import _
from web.app.shell.screen import Screen
from web.app.storage import collection
from web.app.table.saves.kind import SAVES

SLICE_SECONDS = 0.04  # The work pauses this often, so that taps and frames get their turn.


class ReviewScreen(Screen):
    """At `#nefertiti-review/ID`."""

    match: NefertitiMatch
    _people: list[int]
    _review: Review
    _work: Iterator[float]
    _progress: float | None = 0  # `None` once all is done
    _seat: int
    _number = 0

    async def enter(self, argument: str) -> None:
        self.match = await collection.of(self.visit, SAVES).load(argument)
        if self.match.record.game != "nefertiti":
            raise Refusal(ReviewProblem.OTHER_GAME)
        seats = range(len(self.match.levels))
        self._people = [seat for seat in seats if not self.match.levels[seat]] or list(seats)
        self._seat = self._people[0]
        self._review = Review(self.match.record, self._people)
        self._work = self._review.work()
        self.later(0, self._go_on)

    def _go_on(self) -> None:
        pause = monotonic() + SLICE_SECONDS
        for share in self._work:
            if monotonic() >= pause:
                self._progress = share
                self.later(0, self._go_on)
                return
        self._progress = None
        self.afterwards(self._tell)

    def on_person(self, button: Node) -> None:
        self._seat, self._number = int(button["seat"]), 0
        self.afterwards(self._tell)

    def on_point(self, button: Node) -> None:
        self._number = int(button["number"])
        self.afterwards(self._tell)

    @property
    def _points(self) -> list[TurningPoint]:
        return [point for point in self._review.turning_points if point.played.seat == self._seat]

    def _all_clear(self) -> tuple[str, str]:
        return (
            _("{name} made no real mistake.", name=self.match.names[self._seat]),
            _("The review found no move that cost {n} points of lead or more.", n=round(MISTAKE)),
        )

    def _tell(self) -> None:
        if points := self._points:
            announcer.say(verdicts.spoken(points[self._number], self.match.names))
        elif self._progress is None:
            announcer.say(" ".join(self._all_clear()))

    def draw(self) -> None:
        root, names, points = self.root, self.match.names, self._points
        root.part("back").attr(href=f"#nefertiti-table/{self.match.id}")
        for button, seat in root.part("people").repeat(self._people):
            button.data(seat=seat).aria(pressed=seat == self._seat).part("name").text(names[seat])
        root.part("working").show(self._progress is not None)
        root.part("progress").attr(value=round(self._progress or 0, 2))
        clear = root.part("clear").data(seat=self._seat)
        clear.show(self._progress is None and not points)
        for part, text in zip(("praise", "measure"), self._all_clear(), strict=True):
            clear.part(part).text(text)
        root.part("findings").show(bool(points))
        for button, (number, point) in root.part("points").repeat(enumerate(points)):
            button.data(number=number).aria(pressed=number == self._number)
            button.part("when").text(_("Move {n}", n=point.move + 1))
            button.part("loss").text(f"−{round(point.loss)}")
        if points:
            position.draw(root, points[self._number], names)
            verdicts.draw(root.part("verdict"), points[self._number], names)
