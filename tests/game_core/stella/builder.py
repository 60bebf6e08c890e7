"""One-line builders for positions of Stella. Seats are called A to H, as in the rules."""

import pytest

from game_core import IllegalMove, stella
from game_core.stella import Mark, Show

SEAT = {letter: seat for seat, letter in enumerate("ABCDEFGH")}
PICTURES = [f"picture {number}" for number in range(30)]
WORDS = [["sun", "moon"], ["sea", "shore"], ["hope", "fear"], ["work", "play"]]


def setup(**changes):
    return {"first": 0, "pictures": PICTURES, "words": WORDS} | changes


def game(seats=3, first="A", **changes):
    return stella.start(seats, setup(first=SEAT[first], **changes))


def marks(text):
    """The moves for slates written as `"A 0 1 2; B 1"`."""
    slates = map(str.split, text.split(";"))
    return [Mark(SEAT[who], tuple(map(int, positions))) for who, *positions in slates]


def shows(text):
    """The moves for a reveal written as `"A 0, B 1"`."""
    return [Show(SEAT[who], int(position)) for who, position in map(str.split, text.split(","))]


def after(state, *moves):
    for move in moves:
        state, _ = stella.play(state, move)
    return state


def reveal(slates, shown="", first="A"):
    """A first round in which everybody has marked, and some marks may have been shown."""
    moves = marks(slates)
    return after(game(len(moves), first), *moves, *(shows(shown) if shown else ()))


def agreed(state, rounds=1):
    """Rounds in which all mark the first picture alone, for 2 points each."""
    for _ in range(rounds):
        state = after(state, *(Mark(seat, (0,)) for seat in state.present), Show(state.first, 0))
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as raised:
        stella.play(state, move)
    return raised.value.reason
