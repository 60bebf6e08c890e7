"""One round of Stella. Whatever the learner marks, the others mark and show so that it has a
spark, a super-spark, a fall and the dark.
"""

from collections.abc import Iterator, Sequence, Set

from game_core import Move, Refusal, stella
from web.app.browser.dom.node import Node
from web.app.stella.round.round import Stage
from web.app.stella.table import StellaTable
from web.app.stella.text.lesson import BLUE, YELLOW, captions
from web.app.table.lesson import LEARNER, Lesson, LessonProblem, script_beside

# The positions, by how well their pictures fit the word
FITTING = (1, 8, 3, 13, 5, 11, 4, 14, 9, 12, 7, 6, 0, 10, 2)
# So many of the learner's marks are shared. With more, it is they who are in the dark.
SHARED = 5


def slates(marks: Set[int]) -> list[stella.Mark]:
    """Everybody's, given the learner's. Yellow always has a mark that nobody shares."""
    own = [position for position in FITTING if position in marks]
    rest = [position for position in FITTING if position not in marks]
    blue, yellow = [own[0], *own[1:SHARED:2]], own[:SHARED:2]
    if len(own) == 1:
        blue, yellow = [*blue, rest[0]], [*yellow, rest[0]]
    wanted = max(3, len(own) + 1) if len(own) <= SHARED else SHARED
    yellow += [position for position in rest if position not in yellow][: wanted - len(yellow)]
    return [stella.Mark(seat, tuple(sorted(each))) for seat, each in enumerate((own, blue, yellow))]


def played_out(
    state: stella.State, begun: Sequence[Move]
) -> Iterator[tuple[Move, Sequence[stella.Event], stella.State]]:
    """The round that begins with these moves, if every scout then shows their likeliest mark.
    Yellow alone shows its most far-fetched, which nobody shares.
    """
    ahead = list(begun)
    while ahead or state.scout is not None:
        move = ahead.pop(0) if ahead else _next_shown(state)
        state, events = stella.play(state, move)
        yield move, events, state


def _next_shown(state: stella.State) -> stella.Show:
    assert state.scout is not None
    left = state.unshown(state.scout)
    if state.scout == YELLOW:
        lone = left - state.slates[LEARNER] - state.slates[BLUE]
        return stella.Show(YELLOW, max(lone, key=FITTING.index))
    return stella.Show(state.scout, min(left, key=FITTING.index))


class StellaLesson(Lesson[stella.Event, stella.View], StellaTable):
    script = script_beside(__name__)
    choosing = frozenset({"choose", "finish"})

    async def prepare(self) -> None:
        await super().prepare()
        # Until the learner has marked, a likely round gives the lesson its length.
        self._follow(slates(set(FITTING[:3])))

    def play(self, *moves: Move) -> None:
        self._follow([*(made for made, _events in self.match.history()), *moves])
        super().play(*moves)

    def _follow(self, begun: Sequence[Move]) -> None:
        start = stella.start(len(self.script.players), self.script.setup)
        steps = list(played_out(start, begun))
        self.moves = [move for move, _events, _state in steps]
        self.captions = captions([(events, stella.view(state)) for _move, events, state in steps])

    def act_out(self, move: Move) -> None:
        self.reveal.show(move)

    def suggestion(self, seat: int) -> Move:
        return slates(self.round.slates.marks(LEARNER))[seat]

    def is_at_rest(self) -> bool:
        return super().is_at_rest() and not self.round.showing

    def permits(self, action: str, node: Node) -> bool:
        """Pictures and tiles change nothing in a replay, but here they can."""
        if action == "player" and self.round.stage is Stage.READY and int(node["seat"]) == LEARNER:
            raise Refusal(LessonProblem.OTHER_MOVE)
        is_showing = action == "picture" and self.reveal.may_choose(int(node["position"]))
        if is_showing and self.awaited != action:
            raise Refusal(LessonProblem.READ_ON)
        return super().permits(action, node)
