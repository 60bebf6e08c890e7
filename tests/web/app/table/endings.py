"""Finished games, for the tests of their endings."""

from importlib import import_module
from random import Random

from game_core import load_game
from game_core.simulation import next_move
from game_core.stella import Mark

# As long as a name can be
LONG = [f"Maximiliane Wohlgemuth {number}" for number in range(1, 9)]


def played(name, names, seed, level, **setup):
    """The record of a whole game between computer players, as plain data."""
    rng, game = Random(seed), load_game(name)
    setup = import_module(f"game_core.{name}.autoplay").deal(len(names), rng) | setup
    state, moves = game.start(len(names), setup), []
    while not game.standing(state).finished:
        moves.append(next_move(name, state, level, rng))
        state, _events = game.play(state, moves[-1])
    return {
        "format": 2,
        "game": name,
        "players": [{"name": each} for each in names],
        "setup": setup,
        "moves": [move.to_data() for move in moves],
    }


def alike(names, slate=(0, 1, 2)):
    """A game of Stella in which all mark the same, and so tie in everything."""
    record = played("stella", names, 0, "random") | {"moves": []}
    game = load_game("stella")
    state = game.start(len(names), record["setup"])
    while to_act := game.standing(state).to_act:
        move = Mark(to_act[0], slate) if state.scout is None else game.legal_moves(state)[0]
        state, _events = game.play(state, move)
        record["moves"].append(move.to_data())
    return record


def best(cases, measure):
    cases = list(cases)
    most = max(map(measure, cases), default=None)
    return [case for case in cases if measure(case) == most]


def listed(items):
    return " and ".join(", ".join(items).rsplit(", ", 1))


def points(number):
    return "1 point" if number == 1 else f"{number} points"
