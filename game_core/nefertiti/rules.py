"""Whose move it is, what they may do, and which part of the rules deals with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game_core import game
from game_core.errors import IllegalMove, MoveProblem
from game_core.game import Move
from game_core.nefertiti import bidding, characters, settlement
from game_core.nefertiti.events import Outcome
from game_core.nefertiti.moves import Buy, Close, Forfeit, Place, Roll, TakeMoney
from game_core.nefertiti.reasons import Rule
from game_core.nefertiti.scoring import leaders, scores
from game_core.nefertiti.state import Phase, State

Handlers = dict[type[Move], Callable[[State, Any], Outcome]]

_TURN: Handlers = {Place: bidding.place, Close: bidding.close}
_TURN.update(dict.fromkeys(characters.EFFECTS, characters.hire))
_SETTLE: Handlers = {
    Buy: settlement.buy,
    TakeMoney: settlement.take_money,
    Forfeit: settlement.forfeit,
}

# Each phase's moves, and what is said of any other.
_PHASES: dict[Phase, tuple[Handlers, Rule | MoveProblem]] = {
    Phase.TURN: (_TURN, Rule.TURN_DUE),
    Phase.PLACE: (_TURN, Rule.TURN_DUE),
    Phase.ROLL: ({Roll: bidding.rolled}, Rule.ROLL_DUE),
    Phase.SETTLE: (_SETTLE, Rule.SETTLEMENT_DUE),
    Phase.OVER: ({}, MoveProblem.GAME_OVER),
}


@dataclass(frozen=True, slots=True)
class Standing(game.Standing):
    """`scores` are what each would get if the game ended now."""

    deben: tuple[int, ...]
    seals: tuple[int, ...]


def play(state: State, move: Move) -> Outcome:
    """The next state, and what happened on the way. Raises `IllegalMove`."""
    handlers, due = _PHASES[state.phase]
    if (handler := handlers.get(type(move))) is None:
        raise IllegalMove(due)
    if move.seat != state.to_act:
        if move.seat not in range(len(state.players)):
            raise IllegalMove(MoveProblem.NO_SUCH_SEAT, seat=move.seat)
        raise IllegalMove(Rule.OUT_OF_TURN)
    return handler(state, move)


def legal_moves(state: State) -> Sequence[Move]:
    """Every move that `play` accepts now. With a roll due, every way the dice can fall."""
    match state.phase:
        case "turn" if state.players[state.turn].seals:
            return [*bidding.bids(state), *characters.hires(state)]
        case "turn" | "place":
            return bidding.bids(state)
        case "settle":
            return settlement.choices(state)
        case "roll":
            return bidding.rolls(state)
    return ()


def standing(state: State) -> Standing:
    """Who is to act, the scores if the game ended now, and at the end the winners."""
    finished, points = state.phase is Phase.OVER, scores(state)
    return Standing(
        finished=finished,
        to_act=() if finished else (state.to_act,),
        scores=tuple(score.total for score in points),
        winners=leaders(state.players, points) if finished else (),
        deben=tuple(player.deben for player in state.players),
        seals=tuple(player.seals for player in state.players),
    )
