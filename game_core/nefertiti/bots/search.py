"""The one search behind `hard`, the hints and the review.

Every move gets a glance: the evaluation of where it leads. The most promising are then played out
for a round, again and again, each time with another deck and other dice.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from game_core.game import Move
from game_core.nefertiti.bots.evaluation.judge import Rated
from game_core.nefertiti.bots.evaluation.prospects import Evaluation, Prospects, average, lead_of
from game_core.nefertiti.bots.normal import best
from game_core.nefertiti.moves import Hire
from game_core.nefertiti.rules import legal_moves, play
from game_core.nefertiti.setup import shuffled
from game_core.nefertiti.state import Phase, State

MOST_MOVES = 30  # Of very many spaces, only those that `normal` likes best get a glance,
MOST_HIRES = 8  # and likewise of the hires.
CANDIDATES = (6, 3, 2)  # So many moves are played out in each third of the search.
# A glance counts for as much as so many playouts, and never for less than all of them: their
# players are weaker than those whom the evaluation expects.
GLANCE = 8
WHIM = 1.5  # How unpredictable everybody is taken to be, in points

# Says what share of a search's time or work is spent after so many playouts
Budget = Callable[[int], float]


def time_budget(seconds: float, clock: Callable[[], float]) -> Budget:
    """The time runs from now."""
    began = clock()
    return lambda _playouts: (clock() - began) / seconds if seconds > 0 else 1


class Search:
    """Finds what the moves of the seat to act are worth. It never reads the order of the deck."""

    def __init__(self, state: State, rng: Random, placement: Move | None = None) -> None:
        """A hire comes on top of a placement, so it is judged with this one, or else the best."""
        self._state = state._replace(deck=shuffled(tuple(sorted(state.deck)), rng))
        self._rng, self.seat = rng, state.to_act
        self._evaluation = Evaluation(state)
        self._glances: dict[Move, Prospects] = {}
        self._playouts: dict[Move, list[tuple[float, Prospects]]] = {}
        judge = self._evaluation.judge
        self.moves = _first(judge.moves(state), MOST_MOVES)  # The best first
        self.moves.sort(key=self.lead, reverse=True)
        self._placement = placement or self.moves[0]
        self.moves += _first(judge.hires(state), MOST_HIRES)
        self.moves.sort(key=self.lead, reverse=True)

    def prospects(self, move: Move) -> Prospects:
        """What each seat can expect after `move`, by all that has been tried so far."""
        if move not in self._glances:
            self._glances[move] = self._evaluation.prospects(self._after(self._state, move))
        glance, playouts = self._glances[move], self._playouts.get(move)
        return average([(max(GLANCE, len(playouts)), glance), *playouts]) if playouts else glance

    def lead(self, move: Move) -> float:
        return lead_of(self.prospects(move), self.seat)

    def run(self, budget: Budget) -> Iterator[float]:
        """Put the best of `moves` first. Yields the share that is done, every few milliseconds."""
        playouts = 0
        for stage, number in enumerate(CANDIDATES, 1):
            candidates = self.moves[:number]
            while len(candidates) > 1 and (done := budget(playouts)) < stage / len(CANDIDATES):
                self.play_out(candidates)
                playouts += len(candidates)
                yield done
            self.moves[:number] = sorted(candidates, key=self.lead, reverse=True)

    def play_out(self, moves: Sequence[Move]) -> None:
        """Once each. All meet the same luck, so that they differ by their merit alone."""
        world = self._state._replace(deck=shuffled(self._state.deck, self._rng))
        luck = self._rng.getrandbits(32)
        for move in moves:
            state, rng = self._after(world, move), Random(luck)
            while not self._has_come_round(state):
                state, _ = play(state, self._likely_move(state, rng))
            self._playouts.setdefault(move, []).append((1, self._evaluation.prospects(state)))

    def _likely_move(self, state: State, rng: Random) -> Move:
        """In a playout everybody bids much as `normal` does."""
        if state.phase is Phase.ROLL:
            return rng.choice(legal_moves(state))
        if state.phase is Phase.SETTLE:
            return self._evaluation.settlement(state)
        return best(self._evaluation.judge.moves(state), rng, WHIM)

    def _after(self, state: State, move: Move) -> State:
        state, _ = play(state, move)
        return play(state, self._placement)[0] if isinstance(move, Hire) else state

    def _has_come_round(self, state: State) -> bool:
        return state.phase is Phase.OVER or (state.phase is Phase.TURN and state.turn == self.seat)


def _first(rated: Rated, most: int) -> list[Move]:
    return [move for _, move in sorted(rated, key=lambda option: -option[0])[:most]]
