"""A good move for a person, and what makes it so in one line."""

from game_core.game import Move
from game_core.nefertiti.bots.coach.explanations import explain
from game_core.nefertiti.bots.coach.ratings import rated_hires, rated_moves
from game_core.nefertiti.bots.evaluation.judge import Judge
from game_core.nefertiti.remarks import Remark
from game_core.nefertiti.views import View, imagine


def advise(seen: View) -> tuple[Move, Remark]:
    state = imagine(seen)
    judge = Judge(state)
    hires = [option for option in rated_hires(judge, state) if option[0] > 0]
    (_, move), *_ = hires or rated_moves(judge, state)
    return move, explain(seen, move)
