"""Run as a module with ENGINE and FOLDER, it prints moves a second among four random players."""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from io import StringIO
from random import Random
from time import process_time

from game_core import cli, nefertiti

SECONDS = 2
GAMES = 500


def nefertiti_game(seed: int) -> int:
    """Play a whole game, and count its moves."""
    rng, moves = Random(seed), 0
    state = nefertiti.start(4, nefertiti.deal(4, nefertiti.house_edition(), rng))
    while legal := nefertiti.legal_moves(state):
        state, _events = nefertiti.play(state, rng.choice(legal))
        moves += 1
    return moves


def catan_game(seed: int) -> int:
    catanatron = import_module("catanatron")
    game = catanatron.Game([catanatron.RandomPlayer(each) for each in catanatron.Color], seed=seed)
    game.play()
    return len(game.state.actions)


def command_rate() -> float:
    """Of `simulate`, counting all that this process has done since it started."""
    arguments = f"simulate nefertiti --players {','.join(['random'] * 4)} --games {GAMES} --seed 1"
    with redirect_stdout(StringIO()) as output, redirect_stderr(StringIO()):
        cli.main(arguments.split())
    return int(json.loads(output.getvalue())["moves"]) / process_time()


def rate(play: Callable[[int], int]) -> float:
    """The first game, which imports and fills caches, is not timed."""
    play(1)
    start, moves, seed = process_time(), 0, 2
    while process_time() - start < SECONDS:
        moves += play(seed)
        seed += 1
    return moves / (process_time() - start)


if __name__ == "__main__":
    _, engine, folder = sys.argv
    sys.path.append(folder)
    games = {"rules": nefertiti_game, "catan": catan_game}
    print(command_rate() if engine == "command" else rate(games[engine]))
