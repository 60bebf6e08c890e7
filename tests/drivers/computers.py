"""Plays beside computer players."""

from game_core import load_game, replay
from tests.drivers import nefertiti, stella

WORDS = ("good-night cheeky", "adventure bedtime", "courage holidays", "dream hunger")


def seated(record, *seats, level="normal"):
    """`record` with computer players in these seats."""
    for seat in seats:
        record["players"][seat]["computer"] = level
    return record


def judgeable(*slates, seats=3):
    """A game of Stella with built-in words, in which these slates have been announced."""
    record = stella.announced(*slates) if slates else stella.dealt(seats)
    record["setup"]["words"] = [[f"word:{word}" for word in card.split()] for card in WORDS]
    return record


def await_person(tablet):
    """The state in which neither a computer player's move nor a forced one is due."""

    def reached():
        record = tablet.record()
        state = replay(record)[-1].state
        if record.game == "nefertiti" and nefertiti.is_forced(state):
            return None
        to_act = load_game(record.game).standing(state).to_act
        return not any(record.players[seat].extras.get("computer") for seat in to_act) and state

    state = tablet.until(reached, "a person's turn")
    tablet.settle()
    return state


def offered(tablet, *actions):
    """Let the computer players move until one of these buttons is on offer, and name it."""

    def first():
        return next((each for each in actions if tablet.find(f'[data-do="{each}"]').count()), None)

    return tablet.until(first, actions)


def hand_over(tablet, seat, level):
    """Give a seat to a computer player, or with `""` back to a person."""
    tablet.do("menu").find(f'.menu [data-seat="{seat}"] select').select_option(level)
    return tablet.settle().tap("dialog header [data-close]")


def assert_the_end_is_the_cores(tablet):
    standing, names = tablet.standing(), [player.name for player in tablet.record().players]
    assert standing.finished
    assert tablet.final_scores() == dict(zip(names, standing.scores, strict=True))
    (verdict,) = tablet.part("verdict").all_inner_texts()
    assert tuple(seat for seat, name in enumerate(names) if name in verdict) == standing.winners
