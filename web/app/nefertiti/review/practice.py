"""Play from here: a new game that goes on from a position of an old one."""

from dataclasses import replace
from random import Random

from game_core.nefertiti.bots import coach
from web.app.nefertiti.turn.undo import NefertitiMatch
from web.app.table.match import PRACTICE


def practice_from(match: NefertitiMatch, rng: Random) -> NefertitiMatch:
    """It has the moves of `match`, but the unseen cards are shuffled."""
    record = coach.reshuffled(match.record, match.view().cards_left, rng)
    begun = NefertitiMatch.begin(record.game, record.players, record.setup, rng, **{PRACTICE: True})
    return NefertitiMatch(replace(begun.record, moves=record.moves))
