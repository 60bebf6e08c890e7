"""One round for two. The learner marks freely, and Blue shares two of the three marks."""

from collections.abc import Sequence

from game_core import Move, phrase
from game_core.stella import POSITIONS, Event, Mark, Show, View
from web.app.stella.table import StellaTable
from web.app.table.lesson import LEARNER, Caption, Lesson, script_beside

BLUE = 1
# The pictures as they fit “Good night”, the best first
FITTING = tuple(dict.fromkeys((1, 8, 5, 3, 13, 11, *POSITIONS)))
SKY = ".our-sky"

MARK = Caption(
    0,
    phrase(
        "You are Red, and play together with Blue. Mark any 3 pictures that fit the word,"
        " and that Blue may choose too. Then tap “Done”."
    ),
    ".clue",
    "finish",
)
SHOW = Caption(
    2,
    phrase("Blue has marked 3 as well. You take turns to show one. Tap your surest mark."),
    ".pictures [data-marked] > .face",
    "picture",
)
SPARK = Caption(
    3, phrase("Blue marked it too, so a star lights up in your sky. Now Blue shows one."), SKY
)
PARTING = Caption(
    3,
    phrase(
        "Blue did not mark it, so you show no more this round. But Blue can still light stars"
        " for you both."
    ),
    SKY,
)
AFTERWARDS = (
    Caption(
        6,
        phrase(
            "Two stars! Whoever shows a mark that the other lacks is done for the round, so the"
            " surest go first. Now is the time to ask what the other saw."
        ),
        '.pictures [data-result="fall"] > .face',
    ),
    Caption(
        6,
        phrase(
            "The next rounds take 4, 5 and 6 marks, and with 9 stars you win together."
            " This game for two is our own, and not in the box."
        ),
        SKY,
    ),
)


class LessonForTwo(Lesson[Event, View], StellaTable):
    script = script_beside(__name__)
    captions: Sequence[Caption] = (MARK, SHOW, SPARK, *AFTERWARDS)
    choosing = frozenset({"choose", "finish"})

    def act_out(self, move: Move) -> None:
        self.reveal.show(move)

    def is_at_rest(self) -> bool:
        return super().is_at_rest() and not self.round.showing

    def suggestion(self, seat: int) -> Move:
        shared, _reds, blues = self._marks()
        return Mark(seat, tuple(sorted((*shared, blues))))

    def play(self, *moves: Move) -> None:
        """The script follows the learner."""
        match moves[0]:
            case Mark():
                self.moves = list(moves)
            case Show(_, position) if self.match.length == SHOW.moves:
                self._follow(position)
        super().play(*moves)

    def _follow(self, shown: int) -> None:
        shared, reds, blues = self._marks()
        rest = [Show(BLUE, position) for position in shared if position != shown]
        if shown in shared:
            rest.append(Show(LEARNER, reds))
        self.moves = [*self.moves[: SHOW.moves], Show(LEARNER, shown), *rest, Show(BLUE, blues)]
        self.captions = (MARK, SHOW, SPARK if shown in shared else PARTING, *AFTERWARDS)

    def _marks(self) -> tuple[list[int], int, int]:
        """The two that they share, Red's own and Blue's own."""
        marked = self.round.slates.marks(LEARNER)
        *shared, reds = sorted(marked, key=FITTING.index)
        return shared, reds, next(position for position in FITTING if position not in marked)
