"""A script that was written against the first release's commands keeps working."""

import json

import pytest

from game_core.cli import main
from tests.game_core.recorded import ROOT

RECORD = str(ROOT / "tests" / "records" / "nefertiti-unfinished.json")


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (
            "simulate nefertiti --players random,easy,normal --games 1 --seed 1 --think 5",
            {"games": 1, "moves": 123, "wins": [0, 0, 1]},
        ),
        (
            "simulate stella --players random,random,random --games 2 --seed 1",
            {"games": 2, "moves": 74, "wins": [0, 1, 1]},
        ),
        ("suggest --level easy --seed 1 RECORD", {"type": "take_money", "seat": 0}),
    ],
)
def test_its_commands_print_the_same(capsys, arguments, line):
    assert main([RECORD if word == "RECORD" else word for word in arguments.split()]) == 0
    assert json.loads(capsys.readouterr().out) == line
