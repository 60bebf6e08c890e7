"""Who marked which picture, in the rounds as they were scored."""

from typing import NamedTuple

from game_core import stella


class Spot(NamedTuple):
    """One picture in one round, and who marked it."""

    view: stella.View
    position: int
    seats: tuple[int, ...]

    @property
    def picture(self) -> str:
        """Its id. Most pictures lie on the table for several rounds."""
        return self.view.pictures[self.position]


def spots_of(view: stella.View) -> list[Spot]:
    slates = list(enumerate(lantern.marks for lantern in view.lanterns))
    return [
        Spot(view, position, tuple(seat for seat, marks in slates if position in marks))
        for position in stella.POSITIONS
    ]
