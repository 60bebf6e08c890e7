"""The review's handlers."""

from dataclasses import replace
from functools import partial

from game_core import Record, Refusal
from game_core.nefertiti import Phase
from game_core.nefertiti.bots import coach
from web.app.browser.dom import announcer, focus
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.computers.background import Background
from web.app.nefertiti.review import chart, lessons, position, verdicts
from web.app.nefertiti.review.practice import practice_from
from web.app.nefertiti.text import moves, sentences
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.shell.i18n import _, ngettext
from web.app.shell.screen import Screen
from web.app.storage import collection
from web.app.table.saves.kind import SAVES
from web.app.table.setup import open_table

# The last game's reviews by seat, so that whoever comes back from trying a move need not wait
_last: tuple[Record, dict[int, coach.Review]] | None = None


class ReviewScreen(Screen):
    """At `#nefertiti-review/ID`. `…/N` opens the position after N moves, for the seat to act."""

    match: NefertitiMatch
    _record: Record
    _reviews: dict[int, coach.Review]
    _people: list[int]
    _seat: int
    _position: int | None = None  # `None` for the whole game
    _working: Background[coach.Review] | None = None

    async def enter(self, argument: str) -> None:
        global _last
        id, _slash, position = argument.partition("/")
        self.match = await collection.of(self.visit, SAVES).load(id)
        if self.match.record.game != "nefertiti":
            raise Refusal(coach.CoachProblem.OTHER_GAME)
        self._record = replace(self.match.record, extras={})
        if not _last or _last[0] != self._record:
            _last = self._record, {}
        self._reviews, seats = _last[1], range(len(self.match.levels))
        self._people = [seat for seat in seats if not self.match.levels[seat]] or list(seats)
        if position in map(str, range(self.match.length)):
            self._position = int(position)
        to_act = (
            self.match.view(after=self._position).to_act if self._position is not None else None
        )
        self._review_seat(to_act if to_act in self._people else self._people[0])

    def leave(self) -> None:
        super().leave()
        self._stop()

    def on_person(self, button: Node) -> None:
        self._position = None
        self._review_seat(int(button["seat"]))

    def on_open(self, control: Node) -> None:
        if self._position is None:
            focus.rest(self.root)
        self._open(int(control["position"]))

    def on_step(self, button: Node) -> None:
        self._open((self._position or 0) + int(button["by"]))

    def on_overview(self, button: Node) -> None:
        self._position = None
        focus.rest(self.root)

    def on_practise(self, button: Node) -> None:
        if self._position is not None:
            open_table(self.visit, practice_from(self.match.until(self._position), self.visit.rng))

    def _open(self, position: int) -> None:
        self._position = max(0, min(position, self.match.length))
        self.afterwards(self._tell)

    def _review_seat(self, seat: int) -> None:
        self._stop()
        self._seat = seat
        if seat in self._reviews:
            self.afterwards(self._tell)
        else:
            job = partial(coach.review_seat, self._record, seat)
            self._working = Background(self, job, self._reviewed)

    def _reviewed(self, review: coach.Review) -> None:
        self._reviews[self._seat], self._working = review, None
        self.afterwards(self._tell)

    def _stop(self) -> None:
        if self._working:
            self._working.cancel()
        self._working = None

    # In words

    @property
    def _verdict(self) -> coach.Verdict | None:
        found = self._reviews[self._seat].verdicts
        return next((each for each in found if each.point.move == self._position), None)

    def _outcome(self) -> str:
        standing, names = self.match.standing(), self.match.names
        if not standing.finished:
            return _("This game is not over yet.")
        if self._seat in standing.winners:
            return _("{name} won this game.", name=names[self._seat])
        winner = standing.winners[0]
        if not (gap := standing.scores[winner] - standing.scores[self._seat]):
            return _("{name} won the tie with more deben.", name=names[winner])
        return ngettext(
            "{name} finished {n} point ahead of you.",
            "{name} finished {n} points ahead of you.",
            gap,
            name=names[winner],
        )

    def _lessons(self) -> list[tuple[lessons.Told, int]]:
        names, winners = self.match.names, self.match.standing().winners
        found = self._reviews[self._seat].lessons
        return [(lessons.tell(each, names[winners[0]]), round(each.points)) for each in found]

    def _what_came_next(self, position: int) -> str:
        if position == self.match.length:
            return self._outcome()
        return sentences.tell(self.match.history()[position][1], self.match.names)

    def _tell(self) -> None:
        if self._working:
            return
        if self._position is None:
            told = (f"{lesson.title}. {lesson.text}" for lesson, _points in self._lessons())
            announcer.say(" ".join([self._outcome(), *told]))
        elif verdict := self._verdict:
            view = self.match.view(after=self._position)
            announcer.say(verdicts.spoken(verdict, view, self.match.names))
        else:
            announcer.say(self._what_came_next(self._position))

    # Drawing

    def draw(self) -> None:
        root, names, working = self.root, self.match.names, self._working
        is_open = self._position is not None and not working
        root.data(at_position=is_open)
        root.part("back").attr(href=f"#{self.match.address}").show(not is_open)
        root.part("to-overview").show(is_open)
        people = root.part("people").show(len(self._people) > 1)
        for button, seat in people.repeat(self._people):
            button.data(seat=seat).aria(pressed=seat == self._seat).part("name").text(names[seat])
        root.part("working").show(bool(working))
        root.part("progress").attr(value=working.progress if working else 0)
        root.part("prospects").show(not working)
        root.part("overview").show(not (working or is_open))
        root.part("findings").show(is_open)
        root.part("stepper").show(is_open)
        if working:
            return
        chart.draw(root.part("chart"), self._reviews[self._seat], self._seat, names, self._position)
        if self._position is None:
            self._draw_overview(root.part("overview"))
        else:
            self._draw_position(root, self._position)

    def _draw_overview(self, root: Node) -> None:
        told, found = self._lessons(), self._reviews[self._seat].verdicts
        root.part("outcome").text(self._outcome())
        for row, (lesson, points) in root.part("lessons").repeat(told):
            symbols.show(row.part("picture"), lesson.picture)
            row.part("title").text(lesson.title)
            row.part("text").text(lesson.text)
            row.part("points").text(sentences.signed(-points))
        winners = self.match.standing().winners
        root.part("won").show(self._seat in winners)
        root.part("no-lesson").show(bool(winners) and self._seat not in winners and not told)
        for row, (point, _played, _better) in root.part("turning-points").repeat(found):
            row.part("open").data(position=point.move)
            row.part("loss").text(sentences.signed(-round(point.loss)))
            row.part("when").text(_("Move {n}", n=point.move + 1))
            row.part("title").text(moves.title(self.match.view(after=point.move), point.played))
            link = row.part("try").show(not self.match.levels[self._seat])
            link.attr(href=f"#{self.match.address}/try/{point.move}")
        root.part("clear").show(not found).part("praise").text(
            _("The review found no move that cost you {n} points or more.", n=round(coach.MISTAKE))
        )

    def _draw_position(self, root: Node, index: int) -> None:
        view, names, verdict = self.match.view(after=index), self.match.names, self._verdict
        marks: position.Marks = position.marks_of(verdict.point, view) if verdict else {}
        position.draw(root.part("findings"), view, names, marks)
        length = self.match.length
        place = _("Move {move} of {moves}", move=min(index + 1, length), moves=length)
        root.part("place").text(place)
        root.part("practise").show(view.phase is not Phase.OVER)
        root.part("verdict").show(bool(verdict))
        root.part("moment").show(not verdict)
        if verdict:
            verdicts.draw(root.part("verdict"), verdict, view, names)
            return
        root.part("next").text(self._what_came_next(index))
        for row, (seat, lead) in root.part("leads").repeat(
            enumerate(self._reviews[self._seat].chart[index])
        ):
            row.data(seat=seat).part("name").text(names[seat])
            row.part("lead").text(sentences.signed(round(lead)))
