"""The commands `suggest` and `simulate`."""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from random import Random

import pytest

from game_core import Record, nefertiti, replay, simulation
from game_core.cli import add_commands, main

ROOT = Path(__file__).parents[2]
WHOLE = ROOT / "tests/records/nefertiti-whole-2.json"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def cut(folder, length):
    """A file with the first moves of a whole game."""
    data = json.loads(WHOLE.read_bytes())
    file = folder / f"{length}.json"
    file.write_text(json.dumps(data | {"moves": data["moves"][:length]}))
    return file


def is_legal(file, move):
    state = replay(Record.from_json(file.read_bytes()))[-1].state
    return move in [legal.to_data() for legal in nefertiti.legal_moves(state)]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_suggest_prints_a_legal_move_for_each_file(run, tmp_path, level):
    files = [cut(tmp_path, length) for length in range(0, 160, 16)]
    status, moves = run("suggest", "--level", level, *files)
    assert status == 0
    assert all(is_legal(file, move) for file, move in zip(files, moves, strict=True))


def test_suggest_prints_the_roll_that_is_due(run, tmp_path):
    types = [move["type"] for move in json.loads(WHOLE.read_bytes())["moves"]]
    file = cut(tmp_path, types.index("roll"))
    _, [move] = run("suggest", "--level", "hard", file)
    assert move["type"] == "roll" and is_legal(file, move)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_seed_gives_the_same_moves_in_any_process_and_order(tmp_path, level):
    def suggest(files, hash_seed):
        command = [sys.executable, "-m", "game_core", "suggest", "--level", level, "--seed", "0"]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([*command, *files], cwd=ROOT, env=env).splitlines()

    files = [cut(tmp_path, length) for length in range(0, 160, 16)]
    assert suggest(files, "1") == suggest(files[::-1], "2")[::-1]


def test_suggest_reports_a_finished_game_and_a_missing_file_and_goes_on(run, tmp_path):
    status, [over, missing, move] = run("suggest", WHOLE, tmp_path / "no.json", cut(tmp_path, 0))
    assert (status, over, move["type"]) == (1, {"error": "The game is over."}, "place")
    assert "cannot be read" in missing["error"]


def test_simulate_prints_one_repeatable_line(run):
    arguments = ("simulate", "nefertiti", "--players", "normal,random,random", "--games", 3)
    status, [line] = run(*arguments, "--seed", 1)
    assert (status, line["games"], line["wins"]) == (0, 3, [3, 0, 0])
    assert run(*arguments, "--seed", 1) == (0, [line])


def test_simulate_lets_hard_think_for_a_given_time(run):
    players = "hard,easy,random"
    _, [line] = run("simulate", "nefertiti", "--players", players, "--games", 1, "--think", 1)
    assert sum(line["wins"]) == 1


def test_simulate_splits_a_shared_win(run, monkeypatch):
    results = [simulation.Result(10, (0, 2)), simulation.Result(20, (0,))]
    monkeypatch.setattr("game_core.cli.simulate", lambda *_: results)
    _, [line] = run("simulate", "nefertiti", "--players", "easy,easy,easy", "--games", 2)
    assert line == {"games": 2, "moves": 30, "wins": [1.5, 0, 0.5]}


def test_the_first_player_rotates(monkeypatch):
    firsts, start = [], nefertiti.start
    monkeypatch.setattr(nefertiti, "start", lambda n, s: firsts.append(s["first"]) or start(n, s))
    list(simulation.simulate("nefertiti", ["random"] * 3, 4, Random(1)))
    assert firsts == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("players", "message"), [("easy,easy", "3–4 entries, not 2"), ("easy,easy,ace", "not “ace”")]
)
def test_simulate_refuses_a_wrong_table_with_its_cause(run, players, message):
    status, [line] = run("simulate", "nefertiti", "--players", players, "--games", 1)
    assert status == 1 and message in line["error"]


@pytest.mark.parametrize("games", ["0", "-1", "many"])
def test_simulate_needs_at_least_one_game(capsys, games):
    with pytest.raises(SystemExit):
        main(["simulate", "nefertiti", "--players", "easy,easy,easy", "--games", games])
    assert "a whole number of 1 or more" in capsys.readouterr().err


def test_another_program_can_offer_the_same_commands(capsys):
    parser = ArgumentParser(prog="another")
    add_commands(parser.add_subparsers())
    options = parser.parse_args(["replay", str(WHOLE)])
    assert options.run(options) == 0
    assert json.loads(capsys.readouterr().out)["finished"]
