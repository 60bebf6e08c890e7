"""Games between computer players who now and then try something odd."""

from random import Random
from typing import NamedTuple

from game_core import Move
from game_core import nefertiti as rules
from game_core.nefertiti.bots import normal
from game_core.nefertiti.bots.coach.expectations import Expectation
from game_core.nefertiti.bots.evaluation.features import Features, SeatFeatures
from game_core.nefertiti.bots.search import Search
from web.tools.selfplay.editions import varied_edition

# How often a player makes any move at all, and the share who mostly overlook the characters.
# Once they have learned, they stray less: the coach's chances are those among good players.
CURIOSITY, FORGETFUL, STILL_STRAYING = 0.1, 0.15, 0.4


class Game(NamedTuple):
    """What followed a position says nothing of its worth if an `odd` move came next."""

    unit: float
    positions: list[list[SeatFeatures]]
    odd: list[bool]
    outcomes: list[Expectation]  # What became of each bid of each position
    scores: tuple[int, ...]


def self_play(seed: int, learned: bool) -> Game:
    """Half of the games have the house edition. Until something is `learned`, all are `normal`."""
    rng = Random(seed)
    seats = rng.choice((3, 4, 4))
    edition = varied_edition(rng) if seed % 2 else rules.house_edition()
    state = rules.start(seats, rules.deal(seats, edition, rng))
    choose, straying = (_at_a_glance, STILL_STRAYING) if learned else (normal.choose, 1.0)
    forgetful = [rng.random() < FORGETFUL * straying for _ in range(seats)]
    features, positions, odd, unit = Features(), [], [], 0.0
    settled: list[tuple[int, rules.Place, Expectation]] = []
    while moves := rules.legal_moves(state):
        if state.phase in (rules.Phase.TURN, rules.Phase.PLACE):
            unit, position = features.of(state)
            positions.append(position)
            odd.append(False)
        if state.phase is rules.Phase.ROLL or len(moves) == 1:
            move = rng.choice(moves)
        elif rng.random() < CURIOSITY * straying:
            move, odd[-1] = rng.choice(moves), True
        else:
            move = choose(state, rng)
            if isinstance(move, rules.Hire) and forgetful[move.seat] and rng.random() < 0.8:
                move, odd[-1] = choose(state._replace(characters=()), rng), True
        closing, (state, events) = state.closing, rules.play(state, move)
        if closing:
            seat, space = closing.servants[closing.settled]
            outcome = Expectation.of(not closing.settled, events)
            settled.append(
                (len(positions), rules.Place(seat, closing.market, space.position), outcome)
            )
    outcomes = [
        next(outcome for then, which, outcome in settled if then > now and which == bid)
        for now, position in enumerate(positions)
        for features_of_seat in position
        for bid in features_of_seat.bids
    ]
    return Game(unit, positions, odd, outcomes, rules.standing(state).scores)


def _at_a_glance(state: rules.State, rng: Random) -> Move:
    return Search(state, rng).moves[0]
