"""One sentence on a rule, the first time that it matters to a player."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core import phrase
from web.app.browser.storage import settings
from web.app.nefertiti.turn.aids import Aid
from web.app.nefertiti.turn.turn import Stage, Turn

SETTING = "nefertiti-tips-given"
MOST_REMEMBERED = 500


class Tip(Enum):
    RED = phrase("If a bid on a red space is the highest at the closing, it buys only one gift.")
    PURPLE = phrase(
        "If a bid on a purple space is the highest at the closing, it buys a gift more."
    )
    CHARACTER = phrase(
        "Before you bid, a seal can hire one character: tap any of them to see what it does."
    )
    DICE = phrase(
        "At a dice stall you roll after each bid, and it closes if the roll equals any bid there."
    )
    FORFEIT = phrase(
        "If your bid is the highest at the closing and you cannot pay it, "
        "you get nothing and give up a gift."
    )


COLOURS = {"red": Tip.RED, "purple": Tip.PURPLE}
PICTURES = {
    Tip.RED: "mark-red",
    Tip.PURPLE: "mark-purple",
    Tip.CHARACTER: "seal",
    Tip.DICE: "rule-dice",
    Tip.FORFEIT: "gold",
}


class Given(NamedTuple):
    tip: Tip
    name: str

    @property
    def entry(self) -> str:
        return f"{self.tip.name.lower()} {self.name}"


def due(turn: Turn) -> Given | None:
    """The first that matters now, and that nobody of this name has been given on this device."""
    if not (turn.by_person and Aid.TIPS in turn.aids):
        return None
    relevant = [Given(tip, turn.name) for tip in _relevant(turn)]
    entries = settings.get(SETTING, []) if relevant else []
    return next((each for each in relevant if each.entry not in entries), None)


def remember(given: Given) -> None:
    settings.put(SETTING, [*settings.get(SETTING, []), given.entry][-MOST_REMEMBERED:])


def _relevant(turn: Turn) -> Iterator[Tip]:
    view, move = turn.view, turn.choice.move
    if turn.stage is Stage.ROLL:
        yield Tip.DICE
    elif view.closing:
        if isinstance(turn.moves[0], rules.Forfeit):
            yield Tip.FORFEIT
        elif not view.closing.settled and (colour := view.closing.servants[0].space.colour):
            yield COLOURS[colour]
    elif isinstance(move, rules.Place):
        stall = turn.view.market(move.market).stall
        player = rules.preview(view, move).players[move.seat]
        if player.owed > player.deben:
            yield Tip.FORFEIT
        if colour := stall.spaces[move.space].colour:
            yield COLOURS[colour]
        if stall.closes.rule is rules.Cause.DICE:
            yield Tip.DICE
    elif not turn.choice.picks and any(isinstance(each, rules.Hire) for each in turn.moves):
        yield Tip.CHARACTER
