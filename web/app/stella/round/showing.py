"""The showing of one mark as a story in beats, and how long each of them lasts."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game_core import stella

if TYPE_CHECKING:
    from web.app.stella.computers.talk import Remark

# In seconds, at the calm pace
GROWING = 0.9
IN_THE_DARK = 1.7  # Times as slow, while the scout may yet fall there
LAST_HOPE = 0.7
# Before an answer, by how many have said yes: it may still be a fall, a super-spark, or neither.
ANSWER = (0.26, 0.2, 0.08)
RESULT = {stella.Result.SPARK: 0.8, stella.Result.SUPER_SPARK: 1.8, stella.Result.FALL: 2.2}
STAR = 1.5  # For two, a spark stays until its star has flown to the sky and lit up.
# A result stays until what the characters say is read, at this many letters a second, or this long.
LETTERS, LONGEST = 28, 4.0


class Beat(StrEnum):
    GROW = "grow"
    ANSWER = "answer"
    RESULT = "result"


class Showing(NamedTuple):
    """`before` is the table's view until the result. The move is made once the picture has grown,
    and `shown` is its outcome. A picture that the scout has `chosen` can be called back until then.
    """

    before: stella.View
    scout: int
    position: int
    chosen: bool
    origin: tuple[float, float]  # Where the picture lies, from which it grows
    shown: stella.Shown | None = None
    answers: int = 0
    told: bool = False
    talk: Sequence["Remark"] = ()  # What the characters say, some of it later

    @property
    def beat(self) -> Beat:
        return Beat.RESULT if self.told else Beat.ANSWER if self.shown else Beat.GROW

    @property
    def can_be_called_back(self) -> bool:
        return self.chosen and self.beat is Beat.GROW

    @property
    def asked(self) -> list[int]:
        """Who answers, in which order: clockwise from the scout, whatever they have marked."""
        others = (seat for seat, each in enumerate(self.before.lanterns) if each.present)
        return sorted(set(others) - {self.scout}, key=lambda seat: (seat < self.scout, seat))

    @property
    def answered(self) -> dict[int, bool]:
        """Whether each of those who have answered so far shares the mark."""
        others = self.shown.others if self.shown else ()
        return {seat: seat in others for seat in self.asked[: self.answers]}

    @property
    def heard(self) -> list["Remark"]:
        """A sharer speaks as it answers, and a greeting comes with the result."""
        speaking = {self.scout, *self.answered}
        return [
            remark
            for remark in self.talk
            if self.told or (remark.position is not None and remark.seat in speaking)
        ]

    @property
    def seconds(self) -> float:
        """Until the next step. It goes by what the table has seen, so it foretells nothing."""
        if not self.shown:
            return GROWING
        if self.told:
            lights = STAR if self.shown.together else 0
            return max(RESULT[self.shown.result], lights, self._reading_left)
        ayes = sum(self.answered.values())
        if ayes:
            return ANSWER[min(ayes, 2)]
        wait = LAST_HOPE if self.answers == len(self.asked) - 1 else ANSWER[0]
        return wait * (IN_THE_DARK if self.before.lanterns[self.scout].dark else 1)

    @property
    def _reading_left(self) -> float:
        """The scout's own reason has been up since the picture began to grow."""
        is_early = any(each.seat == self.scout and each.position is not None for each in self.talk)
        letters = sum(len(each.says) for each in self.talk)
        return min(letters / LETTERS - is_early * GROWING, LONGEST)

    def advanced(self) -> "Showing":
        """With one more answer, or after the last with the result."""
        if self.answers < len(self.asked):
            return self._replace(answers=self.answers + 1)
        return self._replace(told=True)
