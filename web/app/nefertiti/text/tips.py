"""One sentence on a rule, the first time that it matters to a player."""

from collections.abc import Iterator
from enum import Enum

from game_core import nefertiti as rules
from game_core import phrase
from web.app.nefertiti.turn.turn import Stage, Turn
from web.app.shell.i18n import _


class Tip(Enum):
    RED = phrase("The highest bid buys only one gift if it stands on red.")
    PURPLE = phrase("The highest bid buys one gift more if it stands on purple.")
    CHARACTER = phrase("A seal hires a character. Tap one to see what it does.")
    DICE = phrase("A dice stall closes when the roll equals any bid on it.")
    FORFEIT = phrase("Whoever cannot pay their highest bid loses a gift.")


COLOURS = {"red": Tip.RED, "purple": Tip.PURPLE}


def sentence(tip: Tip) -> str:
    return _(tip.value)


def relevant(turn: Turn) -> Iterator[Tip]:
    """Those that matter to the person who is to act, the weightiest first."""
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
