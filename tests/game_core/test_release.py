"""A program or a script that was written against the first release keeps working."""

import inspect
import json
from pkgutil import resolve_name

import pytest

from game_core.cli import main
from tests.game_core.recorded import ROOT

NAMES = json.loads((ROOT / "tests" / "saves" / "format-1" / "names.json").read_bytes())
RECORD = str(ROOT / "tests" / "records" / "nefertiti-unfinished.json")


def test_every_public_name_is_there_and_takes_the_same_arguments():
    for name, released in NAMES.items():
        package, _, last = name.rpartition(".")
        assert last in resolve_name(package).__all__
        if released is not None:
            parameters = list(inspect.signature(found := resolve_name(name)).parameters.values())
            kept, added = parameters[: len(released.split())], parameters[len(released.split()) :]
            assert [parameter.name for parameter in kept] == released.split(), name
            assert all(parameter.default is not parameter.empty for parameter in added), name
            # One more field would break whoever unpacks the tuple.
            assert not (added and hasattr(found, "_fields")), name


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
