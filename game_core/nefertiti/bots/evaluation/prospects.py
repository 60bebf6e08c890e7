"""The points that each player can expect, by weights that were learned from self-play."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from game_core.game import Move
from game_core.nefertiti.bidding import rolls
from game_core.nefertiti.bots.evaluation.features import Features, Numbers
from game_core.nefertiti.bots.evaluation.judge import Judge, Rated
from game_core.nefertiti.bots.evaluation.prices import lead
from game_core.nefertiti.bots.evaluation.weights import network, weighed
from game_core.nefertiti.moves import Buy, Roll, TakeMoney
from game_core.nefertiti.rules import play
from game_core.nefertiti.scoring import scores
from game_core.nefertiti.state import Phase, State


class Worth(NamedTuple):
    """A seat's points, by where they come from. Only differences between seats mean something."""

    gifts: float  # With the points scored so far
    deben: float
    seals: float
    bids: float


Prospects = list[Worth]  # One for each seat


def lead_of(prospects: Prospects, seat: int) -> float:
    """How far `seat` can expect to end ahead of the average rival."""
    return lead([sum(worth) for worth in prospects], seat)


def average(outcomes: Sequence[tuple[float, Prospects]]) -> Prospects:
    """Each outcome comes with its weight."""
    total = sum(weight for weight, _ in outcomes)
    shares = [weight / total for weight, _ in outcomes]
    return [
        Worth._make([sum(map(mul, shares, source)) for source in zip(*worths, strict=True)])
        for worths in zip(*[prospects for _, prospects in outcomes], strict=True)
    ]


class Evaluation:
    """Evaluates the positions that lie near the one that it was made for."""

    def __init__(self, state: State) -> None:
        self.judge = Judge(state)
        self._features = Features()

    def prospects(self, state: State) -> Prospects:
        """A roll that is due counts both ways, and a settlement is played to its end."""
        if state.phase is Phase.ROLL:
            return average([(chance, self.prospects(then)) for chance, then in after_roll(state)])
        while state.phase is Phase.SETTLE:
            state, _ = play(state, self.settlement(state))
        return self._at_rest(state)

    def settlement(self, state: State) -> Move:
        """The likely choice for the next servant: the gifts that `normal` would pick, or money."""
        rated = self.judge.moves(state)
        buys = [option for option in rated if isinstance(option[1], Buy)]
        if len(buys) in (0, len(rated)):
            return _top(rated)
        return max(
            _top(buys), TakeMoney(state.to_act), key=lambda choice: self._roughly(state, choice)
        )

    def _roughly(self, state: State, choice: Move) -> float:
        """The lead after a choice, if all who settle later choose as `normal` does."""
        state, _ = play(state, choice)
        while state.phase is Phase.SETTLE:
            state, _ = play(state, _top(self.judge.moves(state)))
        return lead_of(self._at_rest(state), choice.seat)

    def _at_rest(self, state: State) -> Prospects:
        if state.phase is Phase.OVER:
            return [
                Worth(score.played + score.for_gifts, score.for_deben, score.for_seals, 0)
                for score in scores(state)
            ]
        unit, seats = self._features.of(state)
        return [
            Worth(
                seat.owned[0] + unit * weighed("gifts", seat.gifts),
                seat.owned[1] + unit * weighed("deben", seat.deben),
                seat.owned[2] + unit * weighed("seals", seat.seals),
                unit
                * sum(map(worth_of_bid, seat.bids.values()), weighed("servants", seat.servants)),
            )
            for seat in seats
        ]


def _top(rated: Rated) -> Move:
    return max(rated, key=lambda option: option[0])[1]


def after_roll(state: State) -> list[tuple[float, State]]:
    """The market closes or it does not: the chance of each that can happen, and the state."""
    assert state.last, "a roll follows a placement"
    bids = {servant.space.bid for servant in state.market(state.last.market).servants}
    every, throws = rolls(state), dict[bool, list[Roll]]()
    for roll in every:
        throws.setdefault(sum(roll.dice) in bids, []).append(roll)
    return [(len(alike) / len(every), play(state, alike[0])[0]) for alike in throws.values()]


@lru_cache(4096)
def worth_of_bid(numbers: Numbers) -> float:
    """What a servant in a market will bring, in units."""
    return network("bids", numbers)[0]
