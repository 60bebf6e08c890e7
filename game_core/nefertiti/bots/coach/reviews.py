"""A game looked back on: how everybody stood, and what one player can learn from it."""

from typing import NamedTuple

from game_core.errors import BadData, Reason, phrase
from game_core.nefertiti.bots.coach.explanations import Explained, explain
from game_core.nefertiti.bots.coach.lessons import Lesson, find_lessons
from game_core.nefertiti.bots.coach.turning_points import Steps, TurningPoint, find_turning_points
from game_core.nefertiti.bots.coach.work import Work, finish, part
from game_core.nefertiti.bots.evaluation.prospects import Evaluation, lead_of
from game_core.nefertiti.moves import Close, Place
from game_core.nefertiti.state import State
from game_core.nefertiti.views import View, view
from game_core.record import Record, replay

CHARTING = 0.05  # The share of the work that the chart takes


class CoachProblem(Reason):
    OTHER_GAME = phrase("Only a game of Nefertiti can be reviewed.")
    NO_HINTS = phrase("Only a game of Nefertiti has hints.")


class Verdict(NamedTuple):
    """A turning point in words. Of the moves played, only a bid or a closing needs any."""

    point: TurningPoint
    played: Explained | None
    better: Explained


class Review(NamedTuple):
    """`chart` has each seat's expected lead, after the deal and after every move."""

    chart: list[tuple[float, ...]]
    lessons: list[Lesson]
    verdicts: list[Verdict]


def review_seat(record: Record, seat: int) -> Work[Review]:
    """Raises `BadData`, as `replay` does, and for another game."""
    steps, chart = _steps(record), []
    for index, step in enumerate(steps):
        chart.append(leads(step.state))
        yield CHARTING * index / len(steps)
    points = yield from part(find_turning_points(steps, seat), CHARTING, 1)
    verdicts = [verdict_on(point, view(steps[point.move].state)) for point in points]
    return Review(chart, find_lessons(steps, seat), verdicts)


def review(record: Record) -> list[TurningPoint]:
    """Every seat's turning points, the costliest first. Raises `BadData`."""
    steps, seats = _steps(record), range(len(record.players))
    points = [point for seat in seats for point in finish(find_turning_points(steps, seat))]
    return sorted(points, key=lambda point: -point.loss)


def leads(state: State) -> tuple[float, ...]:
    """How far each seat can expect to end ahead of its average rival, if all play equally well."""
    prospects = Evaluation(state).prospects(state)
    return tuple(lead_of(prospects, seat) for seat in range(len(prospects)))


def _steps(record: Record) -> Steps:
    steps = replay(record)
    if record.game != "nefertiti":
        raise BadData(CoachProblem.OTHER_GAME)
    return steps


def verdict_on(point: TurningPoint, seen: View) -> Verdict:
    played = explain(seen, point.played) if isinstance(point.played, Place | Close) else None
    return Verdict(point, played, explain(seen, point.better))
