"""Whatever the readers are given, they accept it for good or raise a `Refusal`."""

import json
from contextlib import suppress
from functools import cache
from importlib.resources import files

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game_core import Record, Refusal, load_game, replay
from game_core.nefertiti import house_edition, parse_edition, read_edition
from tests.game_core.recorded import recorded

HOUSE = files("game_core.nefertiti").joinpath("house.toml").read_bytes()
NAMES = ["stella-whole-1", "nefertiti-whole-2", "nefertiti-other-edition"]
GONE = object()

ODD = [
    *(GONE, None, True, -1, 0, 1, 7, 100, 2**64, -(10**99), 1.0, 1e308, [], [[]], {}, {"": {}}),
    *("", "\ud800", "\0", "{place}", "%s", "giza", "senet", "akhenaten", "dice", "4cr .", "٣"),
]
LITERALS = [b"9" * 5000, b"0x" + b"f" * 5000, b"1e999", b"nan", b"\\ud800", b"\xff", b"2024-01-01"]

values = st.sampled_from(ODD) | st.recursive(
    st.integers() | st.text(st.characters(), max_size=5) | st.sampled_from(ODD[1:]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
seeded = settings(
    max_examples=250,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)


def paths(data, path=()):
    """The way to everything inside `data`."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from paths(data[key], (*path, key))


def replaced(data, path, value):
    key, *rest = path
    data = data.copy()
    data[key] = replaced(data[key], rest, value) if rest else value
    if data[key] is GONE:
        del data[key]
    return data


def damaged_data(data):
    return st.builds(replaced, st.just(data), st.sampled_from(list(paths(data))), values)


def damaged_bytes(source):
    return st.builds(
        lambda at, cut, scrap: source[:at] + scrap + source[at + cut :],
        st.sampled_from(range(len(source))),
        st.integers(0, 3),
        st.binary(max_size=4) | st.sampled_from(LITERALS),
    )


@cache
def damaged_record(name):
    data = recorded(name)
    return damaged_data(data).map(json.dumps) | damaged_bytes(json.dumps(data).encode())


def try_record(source):
    try:
        record = Record.from_json(source)
    except Refusal:
        return
    assert Record.from_json(record.to_json().encode()) == record
    with suppress(Refusal):
        game, state = load_game(record.game), replay(record)[-1].state
        assert len(game.standing(state).scores) == len(record.players)


def try_edition(read, source):
    try:
        edition = read(source)
    except Refusal:
        return
    assert read_edition(json.loads(json.dumps(edition.to_data()))) == edition
    assert all(str(warning).startswith("edition.") for warning in edition.warnings())


@pytest.mark.parametrize("name", NAMES)
@seeded
@given(st.data())
def test_a_damaged_record_is_read_or_refused(name, data):
    try_record(data.draw(damaged_record(name)))


@pytest.mark.parametrize("name", NAMES)
def test_every_field_of_every_kind_of_move_takes_any_value(name):
    data = recorded(name)
    game, steps = load_game(data["game"]), replay(Record.from_data(data))
    kinds = {type(step.move): index for index, step in enumerate(steps[1:])}
    for index in kinds.values():
        for path in paths(move := data["moves"][index]):
            for value in [*ODD, 10**5000]:
                with suppress(Refusal):
                    state = steps[index].state
                    assert game.play(state, game.read_move(replaced(move, path, value)))[0] != state


@seeded
@given(damaged_data(house_edition().to_data()))
def test_a_damaged_edition_is_read_or_refused(data):
    try_edition(read_edition, data)


@seeded
@given(damaged_bytes(HOUSE))
def test_a_damaged_edition_file_is_read_or_refused(source):
    try_edition(parse_edition, source)


@pytest.mark.parametrize("value", [10**5000, "\ud800"], ids=["huge integer", "lone surrogate"])
def test_every_field_of_an_edition_takes_what_python_cannot_print(value):
    for path in paths(data := house_edition().to_data()):
        try_edition(read_edition, replaced(data, path, value))


@seeded
@given(st.binary() | st.text(st.characters()).map(lambda t: t.encode("utf-8", "surrogatepass")))
def test_noise_is_neither_a_record_nor_an_edition(source):
    for read in (Record.from_json, parse_edition):
        with pytest.raises(Refusal):
            read(source)
