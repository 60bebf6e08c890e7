"""A game's turning points: the moves that cost most, judged by what the player could see."""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from game_core.errors import BadData, Reason, phrase
from game_core.game import Move
from game_core.nefertiti.bots.coach.ratings import rated_hires, rated_moves
from game_core.nefertiti.bots.evaluation.judge import Judge
from game_core.nefertiti.bots.evaluation.playouts import try_out
from game_core.nefertiti.moves import Hire, Roll
from game_core.nefertiti.rules import legal_moves
from game_core.nefertiti.state import State
from game_core.nefertiti.views import View, imagine, view
from game_core.plain import Plain
from game_core.record import Record, replay

MOST = 3  # Turning points a seat
MISTAKE = 4.0  # A smaller loss is within what the judgement can get wrong.
SUSPECTS = 5  # So many moves a seat are tried out,
TRIALS = range(2, 7)  # each so many times:
EFFORT = 220  # this, divided by the open spaces, all of which every move of a trial has to weigh.
TRUST = 0.25  # The weight of the glance, beside the trials
POSTPONED = 0.3  # What is lost of a hire that can still be made in a later turn
GLANCING = 0.3  # The share of the work that comes before the trials


class ReviewProblem(Reason):
    OTHER_GAME = phrase("Only a game of Nefertiti can be reviewed.")


class TurningPoint(NamedTuple):
    """Where the player had `seen` this, `better` would have kept `loss` points of lead."""

    move: int  # The index in the record
    seen: View
    played: Move
    better: Move
    loss: float

    @property
    def missed_hire(self) -> str | None:
        """The character to hire, if the player hired none."""
        if isinstance(self.better, Hire) and not isinstance(self.played, Hire):
            return self.better.character
        return None

    def to_data(self) -> Plain:
        head = {"move": self.move, "seat": self.played.seat, "loss": self.loss}
        return head | {"better": self.better.to_data()}


class Review:
    """Every move gets a glance, and those that look worst are tried out against the better one.

    A loss follows from the view and the move alone: the trials have their own decks and dice.
    """

    def __init__(self, record: Record, seats: Collection[int] | None = None) -> None:
        """Raises `BadData`, as `replay` does, and for another game."""
        self._steps = replay(record)
        if record.game != "nefertiti":
            raise BadData(ReviewProblem.OTHER_GAME)
        self._seats = range(len(record.players)) if seats is None else seats
        self.turning_points: list[TurningPoint] = []

    def work(self) -> Iterator[float]:
        """Fill `turning_points`, the costliest first. Yields the share done, every few ms."""
        glanced: list[TurningPoint] = []
        for index, (move, _, _) in enumerate(self._steps[1:]):
            if move and move.seat in self._seats and not isinstance(move, Roll):
                glanced += _glance(index, view(self._steps[index].state, move.seat), move)
                yield GLANCING * index / len(self._steps)

        suspects, mistakes = _costliest(glanced, SUSPECTS), []
        for number, suspect in enumerate(suspects):
            state, tried = imagine(suspect.seen), 0.0
            judge, moves = Judge(state), (suspect.better, suspect.played)
            trials = _trials(suspect.seen)
            for trial in range(trials):
                better, played = try_out(judge, state, moves, Random(trial))
                tried += (better - played) / trials
                yield GLANCING + (1 - GLANCING) * (number + trial / trials) / len(suspects)
            loss = TRUST * suspect.loss + (1 - TRUST) * tried * _share_lost(suspect)
            if (loss := round(loss, 1)) >= MISTAKE:
                mistakes.append(suspect._replace(loss=loss))
        self.turning_points = _costliest(mistakes, MOST)


def review(record: Record) -> list[TurningPoint]:
    """Every seat's turning points, the costliest first. Raises `BadData`."""
    whole = Review(record)
    for _share in whole.work():
        pass
    return whole.turning_points


def _glance(index: int, seen: View, played: Move) -> list[TurningPoint]:
    state = imagine(seen)
    if len(legal_moves(state)) == 1:
        return []
    points = [
        TurningPoint(index, seen, played, move, loss) for loss, move in _regrets(state, played)
    ]
    weighed = [point._replace(loss=point.loss * _share_lost(point)) for point in points]
    return [point for point in _costliest(weighed, 1) if point.loss >= MISTAKE]


def _trials(seen: View) -> int:
    spaces = sum(len(market.stall.spaces) for market in seen.markets if market.is_open)
    return min(max(EFFORT // max(spaces, 1), min(TRIALS)), max(TRIALS))


def _share_lost(point: TurningPoint) -> float:
    return POSTPONED if point.missed_hire and point.seen.waiting else 1


def _regrets(state: State, played: Move) -> Iterator[tuple[float, Move]]:
    """What the best move and the best hire would have added to the one played."""
    judge = Judge(state)
    moves, hires = rated_moves(judge, state), rated_hires(judge, state)
    worth = next(worth for worth, move in moves + hires if move == played)
    # A hire comes on top of a placement, so it is measured against keeping the seal.
    if isinstance(played, Hire):
        yield (hires[0][0] - worth, hires[0][1]) if hires[0][0] > 0 else (-worth, moves[0][1])
        return
    yield moves[0][0] - worth, moves[0][1]
    if hires:
        yield hires[0]


def _costliest(points: list[TurningPoint], a_seat: int) -> list[TurningPoint]:
    """A character that was overlooked turn after turn counts once."""
    kept: list[TurningPoint] = []
    for point in sorted(points, key=lambda point: -point.loss):
        own = [each.missed_hire for each in kept if each.played.seat == point.played.seat]
        if len(own) < a_seat and not (point.missed_hire and point.missed_hire in own):
            kept.append(point)
    return kept
