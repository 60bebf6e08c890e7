"""Plays Stella for two by touch."""

from game_core import stella as rules
from tests.drivers.stella import dealt, picture, reveal


def mark(tablet, positions):
    """Whoever is asked for hands in these marks."""
    tablet.click_if_there('[data-do="uncover"]:not([hidden])')
    for position in positions:
        tablet.settle().tap(picture(position))
    return tablet.do("finish")


def play_round(tablet, *slates):
    """Up to the talk. The first scout's slate comes first."""
    for slate in slates:
        mark(tablet, slate)
    reveal(tablet)
    return tablet


def played(*stars):
    """A record in which Ana and Ben lit so many stars in each round, showing shared marks first."""
    record, moves = dealt(2), []
    state = rules.start(2, record["setup"])
    for lit, count in zip(stars, rules.MARKS_FOR_TWO, strict=False):
        slates = [*range(count)], [*range(lit), *range(15 - count + lit, 15)]
        for seat, slate in enumerate(slates):
            moves.append({"type": "mark", "seat": seat, "positions": slate})
            state, _events = rules.play(state, rules.Mark(seat, tuple(slate)))
        while state.scout is not None:
            move = rules.legal_moves(state)[0]
            moves.append({"type": "show", "seat": move.seat, "position": move.position})
            state, _events = rules.play(state, move)
    return record | {"format": 3, "moves": moves}
