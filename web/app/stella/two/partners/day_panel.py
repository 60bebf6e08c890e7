"""The panel of a day's table: the partner, and a glimpse of the pictures or else the stars."""

from datetime import date
from typing import NamedTuple, Self

from web.app.browser import intl
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.stella.two.partners import days, seats, wording
from web.app.stella.two.partners.tries import Tries, Try

GLIMPSED = 3


class DayPanel(NamedTuple):
    day: date
    first: Try | None = None
    days_in_a_row: int = 0

    @classmethod
    async def of(cls, day: date, tries: Tries) -> Self:
        return cls(day, await tries.first(day), tries.days_in_a_row(day))

    @property
    def partner(self) -> str:
        """The menu may have given the seat to another character."""
        game = self.first.summary if self.first else None
        return (seats.partner_in(game) if game else None) or days.partner(self.day)

    @property
    def stars(self) -> list[int] | None:
        return self.first.stars if self.first else None

    @property
    def state(self) -> str:
        if not self.first:
            return "new"
        return "deleted" if self.first.deleted else "over" if self.stars else "running"

    def draw(self, root: Node) -> None:
        partner, stars = self.partner, self.stars or []
        root.data(day=self.state).part("partner").data(face=partner)
        root.part("day").text(intl.day_and_month(self.day))
        root.part("line").text(self._line(partner.title()))
        root.part("streak").show(bool(stars)).text(wording.days_in_a_row(self.days_in_a_row))
        root.part("glimpse").draw(_draw_glimpse, None if stars else self.day)
        for row, (lit, asked) in root.part("rounds").repeat(
            zip(stars, wording.ASKED, strict=False)
        ):
            for star, number in row.repeat(range(asked)):
                star.data(lit=number < lit)

    def _line(self, name: str) -> str:
        if self.stars:
            return _("{stars} with {name}", stars=wording.stars(self.stars), name=name)
        if self.state == "deleted":
            return _("You have deleted this game. Only the first try counts.")
        if self.first and self.first.summary:
            return _("With {name} · {round}", name=name, round=self.first.summary.state)
        return _("Stella for you and {name}. Everybody has the same cards today.", name=name)


def _draw_glimpse(fan: Node, day: date | None) -> None:
    for image, picture in fan.repeat(days.pictures(day, GLIMPSED) if day else ()):
        image.attr(src=f"cards/{picture.removeprefix('card:')}.webp")
