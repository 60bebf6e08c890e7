"""Two markets of Nefertiti: a top bid, a lower one, a rate that drops, a seal and a character."""

import re

from game_core import Move, nefertiti, phrase
from web.app.nefertiti.table import NefertitiTable
from web.app.nefertiti.turn import targets
from web.app.nefertiti.turn.aids import Aid
from web.app.nefertiti.turn.turn import Pane, Turn
from web.app.shell.screen import harmless
from web.app.table.lesson import Caption, Lesson, script_beside


def _targets(*texts: str) -> str:
    return ", ".join(f'.board [data-target="{text}"]' for text in texts)


CAPTIONS = (
    Caption(
        0,
        phrase(
            "You are Red, and collect gifts. Giza’s necklace is worth 16 points."
            " Bid 5 deben, the money here: tap the 5 in Giza, and place your servant."
        ),
        _targets("space giza 1 1"),
        "confirm",
    ),
    Caption(
        1,
        phrase(
            "A market’s first servant gets 1 deben. You pay nothing until the market closes:"
            " Giza does once three colours stand there."
        ),
        _targets("condition giza"),
    ),
    Caption(
        3,
        phrase(
            "Giza closes, and your bid is the highest. It buys two gifts, or the one with the"
            " seal. Tap the necklace, and pay."
        ),
        _targets("gift giza 0"),
        "confirm",
    ),
    Caption(
        4,
        phrase(
            "The necklace and its seal are yours. Your 5 deben went to the market’s reserve."
            " Now the lower bids have their turn."
        ),
        _targets("holding 0 necklace", "reserve giza"),
    ),
    Caption(
        6,
        phrase(
            "Blue bought a harp, Yellow took money, and Luxor opened. You are short of deben,"
            " so bid low: take the 4 in Abu Simbel."
        ),
        _targets("space abu_simbel 1 1"),
        "confirm",
    ),
    Caption(
        9,
        phrase(
            "The bids add up to 17, so Abu Simbel closes. Yellow is highest, and chooses first."
        ),
        _targets("condition abu_simbel"),
    ),
    Caption(
        10,
        phrase(
            "Yellow took a necklace too. With two holders, each necklace is worth only 11 points"
            " instead of 16. Rates drop as gifts spread."
        ),
        _targets("kind necklace"),
    ),
    Caption(
        11,
        phrase(
            "A lower bid may buy one gift, or take half of the reserve. The others have filled"
            " it, so take the 7 deben."
        ),
        _targets("reserve abu_simbel"),
        "confirm",
    ),
    Caption(
        12,
        phrase(
            "A seal is worth 3 points, or hires a character before you bid. Tap the thief, then"
            " the goldwork in Akhetaten, and hire him."
        ),
        _targets("character thief", "gift akhetaten 1"),
        "confirm",
    ),
    Caption(
        13,
        phrase(
            "A 16-point gift for a 3-point seal! When the deck runs low, the Pharaoh comes, and"
            " the most points win."
        ),
    ),
)


class NefertitiLesson(Lesson[nefertiti.Event, nefertiti.View], NefertitiTable):
    script = script_beside(__name__)
    captions = CAPTIONS
    choosing = frozenset({"money", "cancel", "vary"})

    _opened_page = 0

    def act_out(self, move: Move) -> None:
        self.make(move)

    def new_turn(self, seen: int | None = None) -> Turn:
        """The captions say all that a tip or a recap would."""
        turn = super().new_turn(seen)
        turn.aids, turn.has_recap = turn.aids - {Aid.TIPS}, False
        return turn

    @harmless
    def allows_choosing(self) -> bool:
        """Where no move is asked for, one could be neither confirmed nor cancelled."""
        return self.awaited == "confirm"

    def draw_board(self) -> None:
        """On a phone, each page opens at the first thing that its caption points at."""
        if self._opened_page < self._page < len(CAPTIONS) and self.is_at_rest():
            self._opened_page = self._page
            first = re.search('"(.*?)"', CAPTIONS[self._page].points_at)
            self.turn.opened = Pane.of(targets.from_text(first[1])) if first else None
        super().draw_board()
