"""One round of Stella: a spark, a super-spark, a fall and the dark."""

from game_core import Move, Refusal, phrase, stella
from web.app.browser.dom.node import Node
from web.app.stella.round.round import Stage
from web.app.stella.table import StellaTable
from web.app.table.lesson import LEARNER, Caption, Lesson, LessonProblem, script_beside


def _pictures(*positions: int) -> str:
    return ", ".join(f'.pictures [data-position="{position}"] > .face' for position in positions)


YELLOW = '.lanterns [data-seat="2"] > .tile'

CAPTIONS = (
    Caption(
        0,
        phrase(
            "You are Red. Everybody looks for pictures that fit the word, and hopes that others"
            " choose the same. Tap “Start marking”."
        ),
        '.clue, [data-do="settle"]',
        "settle",
    ),
    Caption(
        0,
        phrase(
            "Mark the sleeping fox, the star tree and the teddy bear (pictures 2, 4 and 9)."
            " Then tap “Done”."
        ),
        _pictures(1, 3, 8),
        "finish",
    ),
    Caption(
        0,
        phrase(
            "With friends, the tablet would now go round. Blue and Yellow are done: announce how"
            " many each has marked."
        ),
        '[data-do="announce"]',
        "announce",
    ),
    Caption(
        3,
        phrase(
            "The lanterns show how many pictures each marked. Yellow alone has the most, and is"
            " in the dark: showing a mark that nobody shares will cost stars."
        ),
        YELLOW,
    ),
    Caption(
        3,
        phrase("You are the scout. Start with a safe mark: tap the fox (picture 2) to show it."),
        _pictures(1),
        "picture",
    ),
    Caption(
        4,
        phrase("A spark! When two or more others share a mark, all get 2 stars. Blue is next."),
        _pictures(1),
    ),
    Caption(
        5,
        phrase("A super-spark! Only you share Blue’s teddy bear, so you both get 3 stars."),
        _pictures(8),
    ),
    Caption(
        6,
        phrase(
            "Nobody else marked the fridge, so Yellow falls, and earns no more stars this round."
        ),
        _pictures(11),
    ),
    Caption(
        6,
        phrase("Blue has no marks left, so it is you again. Your last mark will show itself."),
        _pictures(3),
    ),
    Caption(
        7,
        phrase(
            "Yellow’s mark still counted for you: 3 stars. Having fallen in the dark, Yellow"
            " loses a star for each spark."
        ),
        YELLOW,
    ),
    Caption(7, phrase("That was a round. After four, the most stars win. You are ready!")),
)


class StellaLesson(Lesson[stella.Event, stella.View], StellaTable):
    script = script_beside(__name__)
    captions = CAPTIONS
    choosing = frozenset({"choose", "finish"})

    def act_out(self, move: Move) -> None:
        self.reveal.show(move)

    def suggestion(self, seat: int) -> Move:
        return self.moves[seat]

    def is_at_rest(self) -> bool:
        return super().is_at_rest() and not self.round.showing

    def permits(self, action: str, node: Node) -> bool:
        """Pictures and tiles change nothing in a replay, but here they can."""
        stage, marks = self.round.stage, tuple(sorted(self.round.slates.marks(LEARNER)))
        if action == "finish" and stella.Mark(LEARNER, marks) != self.moves[LEARNER]:
            raise Refusal(LessonProblem.OTHER_MOVE)
        if action == "player" and stage is Stage.READY and int(node["seat"]) == LEARNER:
            raise Refusal(LessonProblem.OTHER_MOVE)
        if action == "picture" and self.reveal.may_choose(position := int(node["position"])):
            if self.awaited != action:
                raise Refusal(LessonProblem.READ_ON)
            if stella.Show(LEARNER, position) != self.moves[self.match.length]:
                raise Refusal(LessonProblem.OTHER_MOVE)
        return super().permits(action, node)
