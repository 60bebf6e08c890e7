"""The commands `replay`, `hint` and `review`, and what all commands share."""

import json
import os
import subprocess
import sys

import pytest

from game_core.cli import main
from game_core.nefertiti import bots, preview, read_move, start, view
from tests.game_core.pipes import unread
from tests.game_core.recorded import ROOT, recorded


def file(name):
    return ROOT / "tests" / "records" / f"{name}.json"


def replayed(capsys, *files):
    status = main(["replay", *map(str, files)])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_sound_records_print_a_line_each_in_order_and_exit_with_0(capsys):
    names = ["stella-whole-1", "nefertiti-unfinished", "stella-unfinished"]
    assert replayed(capsys, *map(file, names)) == (0, [recorded(name)["expect"] for name in names])


def test_an_illegal_move_prints_its_index_and_rule_and_the_next_file_is_still_read(
    capsys, tmp_path
):
    twice = tmp_path / "twice.json"
    data = recorded("stella-unfinished")
    twice.write_text(json.dumps(data | {"moves": data["moves"][:1] * 2}))
    status, [illegal, sound] = replayed(capsys, twice, file("stella-whole-1"))
    assert illegal == {"error": "Each player marks once a round.", "move": 1}
    assert (status, sound["finished"]) == (1, True)


@pytest.mark.parametrize("name", ["no such file.json", "."])
def test_a_file_that_cannot_be_read_is_named(capsys, tmp_path, name):
    status, [line] = replayed(capsys, tmp_path / name)
    assert (status, list(line)) == (1, ["error"])
    assert line["error"].startswith(f"{tmp_path / name} cannot be read")


def test_an_oversized_file_is_refused_for_its_size(capsys, tmp_path):
    large = tmp_path / "large.json"
    large.write_bytes(file("stella-whole-1").read_bytes().ljust(5_000_000))
    assert replayed(capsys, large) == (1, [{"error": "A record can be 2 MB at most."}])


def test_any_text_reaches_a_terminal_that_knows_only_ascii(tmp_path):
    odd = tmp_path / "odd.json"
    odd.write_text(json.dumps({"format": 1, "game": "Mühle \ud83e"}))
    command = [sys.executable, "-m", "game_core", "replay", odd]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    process = subprocess.run(command, cwd=ROOT, env=env, capture_output=True)
    assert (process.returncode, process.stderr) == (1, b"")
    assert "“Mühle ”" in json.loads(process.stdout)["error"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", *[file("stella-whole-1")] * 2],
        ["review", file("nefertiti-unfinished")],
        ["suggest", file("nefertiti-unfinished")],
        ["simulate", "stella", "--players", "random,random,random", "--games", "1"],
        ["--help"],
    ],
)
def test_a_reader_that_leaves_early_causes_no_traceback(arguments):
    status, errors = unread(sys.executable, "-m", "game_core", *arguments, cwd=ROOT)
    assert (status, errors.strip()) in [(1, ""), (1, "1 of 1 games")]


def test_review_prints_the_same_turning_points_in_any_process():
    def reviewed(hash_seed):
        command = [sys.executable, "-m", "game_core", "review", file("nefertiti-whole-3")]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=env))

    line = reviewed("1")
    assert line == reviewed("2")
    assert {tuple(point) for point in line["turning_points"]} == {
        ("move", "seat", "loss", "better")
    }


@pytest.mark.parametrize("options", [[], ["--think", "20"]])
def test_hint_prints_a_legal_move_and_the_chance_that_a_highest_bid_holds(
    capsys, tmp_path, options
):
    opening = recorded("nefertiti-whole-1") | {"moves": []}
    (tmp_path / "opening.json").write_text(json.dumps(opening))
    assert main(["hint", *options, str(tmp_path / "opening.json")]) == 0
    line, seen = (
        json.loads(capsys.readouterr().out),
        view(start(len(opening["players"]), opening["setup"])),
    )
    assert preview(seen, read_move(line["move"])).players[seen.to_act].bids[0].highest
    assert 0 <= line["holds"] <= 1 and line["why"].endswith(".")
    if not options:
        move, why = bots.hint(seen)
        assert (line["move"], line["why"]) == (move.to_data(), str(why))


def test_hint_reports_errors_as_replay_does_and_where_there_is_nothing_to_hint(capsys, tmp_path):
    faulty = [file("nefertiti-illegal"), tmp_path / "missing.json"]
    assert (
        main(["hint", *map(str, [*faulty, file("stella-whole-1"), file("nefertiti-whole-1")])]) == 1
    )
    *errors, stella, over = map(json.loads, capsys.readouterr().out.splitlines())
    assert errors == replayed(capsys, *faulty)[1]
    assert stella == {"error": "Only a game of Nefertiti has hints."}
    assert over == {"error": "The game is over."}


def test_review_reports_errors_as_replay_does_and_refuses_stella(capsys, tmp_path):
    faulty = [file("nefertiti-illegal"), tmp_path / "missing.json"]
    assert main(["review", *map(str, faulty), str(file("stella-whole-1"))]) == 1
    *errors, stella = map(json.loads, capsys.readouterr().out.splitlines())
    assert errors == replayed(capsys, *faulty)[1]
    assert stella == {"error": "Only a game of Nefertiti can be reviewed."}


@pytest.mark.parametrize("arguments", [[], ["replay"], ["rewind"]])
def test_a_wrong_command_line_gets_the_usage(capsys, arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert capsys.readouterr().err.startswith("usage: python -m game_core")
