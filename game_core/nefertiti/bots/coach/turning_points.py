"""The moves that cost a player most, judged by what they could see."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game_core.game import Move
from game_core.nefertiti.bots.coach.hints import affordable, ranked_moves
from game_core.nefertiti.bots.coach.work import Work, part
from game_core.nefertiti.bots.evaluation.prospects import Worth
from game_core.nefertiti.bots.search import Search
from game_core.nefertiti.events import Event
from game_core.nefertiti.moves import Hire, Roll
from game_core.nefertiti.rules import legal_moves
from game_core.nefertiti.state import State
from game_core.nefertiti.views import View, imagine, view
from game_core.plain import Plain
from game_core.record import Step

MOST = 3  # Turning points a seat
MISTAKE = 4.0  # A smaller loss is within what the search can get wrong.
SUSPECTS = 4  # So many moves a seat are searched,
SUSPICIOUS = 2.5  # if they lose this much at a glance.
PLAYOUTS = 16  # Of each move, to measure a loss
GLANCING = 0.2  # The share of the work that comes before the searches

Steps = Sequence[Step[State, Event]]


class TurningPoint(NamedTuple):
    """The move at this index of the record lost lead, against a `better` one.

    `missed` is what `better` would have added to each seat's prospects.
    """

    move: int
    played: Move
    better: Move
    missed: tuple[Worth, ...]

    @property
    def loss(self) -> float:
        return round(sum(self.missed[self.played.seat]) + sum(self.to_rivals.values()), 1)

    @property
    def to_rivals(self) -> dict[int, float]:
        """The part of the loss that each rival's gain makes up. Lead is over their average."""
        rivals = [seat for seat in range(len(self.missed)) if seat != self.played.seat]
        return {seat: -sum(self.missed[seat]) / len(rivals) for seat in rivals}

    @property
    def missed_hire(self) -> str | None:
        """The character to hire, if the player hired none."""
        if isinstance(self.better, Hire) and not isinstance(self.played, Hire):
            return self.better.character
        return None

    def to_data(self) -> Plain:
        head = {"move": self.move, "seat": self.played.seat, "loss": self.loss}
        return head | {"better": self.better.to_data()}


class Attempt(NamedTuple):
    """The points of lead that the move of the game lost, and that another one loses."""

    lost: float
    loses: float


def find_turning_points(steps: Steps, seat: int) -> Work[list[TurningPoint]]:
    """The costliest first. Every decision gets a glance, and those that look worst a search.

    A loss follows from the view and the move alone: the playouts have their own decks and dice.
    """
    glanced = []
    for index, (move, _, _) in enumerate(steps[1:]):
        state = steps[index].state
        if move and move.seat == seat and not isinstance(move, Roll) and legal_moves(state)[1:]:
            search = Search(state, Random(0), placement=_placement(move))
            glanced.append(_compared(search, index, move, search.moves))
            yield GLANCING * index / len(steps)

    suspects, found = _costliest(glanced, SUSPECTS, SUSPICIOUS), []
    for number, suspect in enumerate(suspects):
        begins, ends = (GLANCING + (1 - GLANCING) * (number + n) / len(suspects) for n in (0, 1))
        seen = view(steps[suspect.move].state, seat)
        found.append(
            (yield from part(judge_move(suspect.move, seen, suspect.played), begins, ends))
        )
    return _costliest(found, MOST, MISTAKE)


def judge_attempt(index: int, seen: View, played: Move, tried: Move) -> Work[Attempt]:
    """Sets a second try at a turning point against the move of the game, and against the best."""
    point = yield from part(judge_move(index, seen, played), 0, 0.5)
    if tried in (played, point.better):
        return Attempt(point.loss, point.loss if tried == played else 0)
    return Attempt(point.loss, (yield from part(judge_move(index, seen, tried), 0.5, 1)).loss)


def judge_move(index: int, seen: View, played: Move) -> Work[TurningPoint]:
    """Sets a move against the hint. One who follows the hint loses nothing."""
    ranked = yield from part(ranked_moves(seen), 0, 0.6)
    placement = next(move for move in ranked if not isinstance(move, Hire))
    better = [played] if played == ranked[0] else list(dict.fromkeys([ranked[0], placement]))
    # The luck that made a move come first must not count in its favour again.
    search = Search(imagine(seen), Random(1), placement=_placement(played) or placement)
    playouts = affordable(PLAYOUTS, seen) * (better != [played])
    for number in range(playouts):
        search.play_out(list(dict.fromkeys([played, *better])))
        yield 0.6 + 0.4 * number / playouts
    return _compared(search, index, played, better)


def _placement(move: Move) -> Move | None:
    return None if isinstance(move, Hire) else move


def _compared(search: Search, index: int, played: Move, others: list[Move]) -> TurningPoint:
    better = max(others, key=search.lead)
    missed = (
        Worth._make(more - less for more, less in zip(*worths, strict=True))
        for worths in zip(search.prospects(better), search.prospects(played), strict=True)
    )
    return TurningPoint(index, played, better, tuple(missed))


def _costliest(points: list[TurningPoint], most: int, least_loss: float) -> list[TurningPoint]:
    """A character that was overlooked turn after turn counts once."""
    kept: list[TurningPoint] = []
    for point in sorted(points, key=lambda point: -point.loss):
        is_repeat = point.missed_hire and point.missed_hire in [each.missed_hire for each in kept]
        if point.loss >= least_loss and not is_repeat:
            kept.append(point)
    return kept[:most]
