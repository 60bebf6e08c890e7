"""`easy` plays like a beginner.

It sees only its present score: not how rates will fall, nor that money buys later gifts. It bids
as if nobody would come after it, forgets its other bids, and often overlooks the characters.
"""

from random import Random

from game_core.game import Move
from game_core.nefertiti.bots.normal import best
from game_core.nefertiti.moves import Hire, Place
from game_core.nefertiti.pieces import GIFTS_ON, KIND_OF
from game_core.nefertiti.rules import legal_moves, play
from game_core.nefertiti.scoring import DEBEN_A_POINT, rates, scores
from game_core.nefertiti.settlement import HIGHEST_SHARE
from game_core.nefertiti.state import State

WHIM = 0.8  # How far it misjudges a move, as a share of an average gift.
ATTENTION = 0.5  # How often it thinks of the characters.
HIRES_SEEN = 8


def choose(state: State, rng: Random) -> Move:
    moves = legal_moves(state)
    hires = [move for move in moves if isinstance(move, Hire)]
    if hires and rng.random() < ATTENTION:
        seen = rng.sample(hires, min(len(hires), HIRES_SEEN))
        hire = max(seen, key=lambda move: _score_after(state, move))
        if _score_after(state, hire) > scores(state)[hire.seat].total:
            return hire
    each = {kind: rate.each for kind, rate in rates(state).items()}
    rated = [
        (
            _bargain(state, move, each) if isinstance(move, Place) else _score_after(state, move),
            move,
        )
        for move in moves
        if not isinstance(move, Hire)
    ]
    return best(rated, rng, WHIM * sum(each.values()) / len(each))


def _score_after(state: State, move: Move) -> float:
    return scores(play(state, move)[0])[move.seat].total


def _bargain(state: State, move: Place, each: dict[str, int]) -> float:
    """The gifts that this bid would get if the market closed now, less its price."""
    market = state.market(move.market)
    space = market.stall.spaces[move.space]
    if space.bid > state.players[move.seat].deben:
        return -space.bid - max(each.values())
    gifts = sorted(each[KIND_OF[card]] * GIFTS_ON[card] for card in market.gifts if card)[::-1]
    above = sum(servant.space.bid >= space.bid for servant in market.servants)
    mine = gifts[above + 1 : above + 2] if above else gifts[: HIGHEST_SHARE[space.colour][0]]
    return max(sum(mine) - space.bid / DEBEN_A_POINT, 0)
