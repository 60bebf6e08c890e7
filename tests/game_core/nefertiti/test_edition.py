from importlib.resources import files
from random import Random

import pytest

from game_core import BadData
from game_core.nefertiti import house_edition, parse_edition, read_edition
from tests.game_core.nefertiti.builder import edition
from tests.game_core.nefertiti.editions import random_edition

HOUSE = files("game_core.nefertiti").joinpath("house.toml").read_text("utf-8")
POINTS = edition()["points"]
STALL = "edition.markets.giza.left"


def test_the_house_edition_has_thirteen_characters_and_no_warning():
    assert (len(house_edition().characters), house_edition().warnings()) == (13, [])


@pytest.mark.parametrize("seed", range(10))
def test_an_edition_survives_the_trip_through_plain_data(seed):
    values = random_edition(Random(seed))
    assert read_edition(values.to_data()) == values


def test_comments_may_be_full_of_dots():
    assert parse_edition((f"# {'.' * 80}\n" * 50 + HOUSE).encode()) == house_edition()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_gives_the_same_edition(encoding):
    assert parse_edition(HOUSE.replace("\n", "\r\n").encode(encoding)) == house_edition()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (HOUSE.replace("House", "Müllers").encode("cp1252"), "Save it as UTF-8"),
        (b"name = \n", "not TOML.*line 1"),
        (b"a = " + b"[" * 5000, "not TOML"),
        (b"a = " + b"9" * 5000, "not TOML"),
        (HOUSE.replace("= 21", "= 0x" + "f" * 5000).encode(), "closes.bids is far too large"),
        (b"a." * 2000 + b"a = 1", "nested more than 32 levels"),
        (b"[" + b"a." * 40 + b"a]", "nested more than 32 levels"),
        (b"#" * 100_001, "100 kB at most"),
        (b"", "edition.points is missing"),
    ],
    ids=["ansi", "syntax", "deep", "long number", "hex", "dotted", "table", "large", "empty"],
)
def test_an_unreadable_file_is_refused_with_its_cause(source, message):
    with pytest.raises(BadData, match=message):
        parse_edition(source)


def test_rows_may_be_ragged_repeat_bids_and_mark_a_coin_with_a_colour():
    spaces = read_edition(edition(rows=[" 4cr\t4pc ", ". . 99"])).stalls["giza"]["left"].spaces
    assert list(spaces.values()) == [
        ((0, 0), 4, True, "red"),
        ((0, 1), 4, True, "purple"),
        ((1, 2), 99, False, None),
    ]


def test_characters_may_be_left_out_and_a_scribe_needs_no_strength():
    assert read_edition(edition(characters={"scribe": [0]})).characters == (("scribe", 0),)


@pytest.mark.parametrize(
    ("change", "place", "code"),
    [
        ({"name": 3}, "edition.name", "NOT_TEXT"),
        ({"charakters": {}}, "edition.charakters", "UNKNOWN_FIELD"),
        ({"points": {"senet": [3, 2, 1]}}, "edition.points.harp", "MISSING"),
        ({"points": POINTS | {"lute": [3, 2, 1]}}, "edition.points.lute", "UNKNOWN_FIELD"),
        ({"points": POINTS | {"harp": [3, 2]}}, "edition.points.harp", "WRONG_LENGTH"),
        ({"points": POINTS | {"harp": [100, 2, 1]}}, "edition.points.harp[0]", "OUT_OF_RANGE"),
        ({"points": POINTS | {"harp": [3, 2.0, 1]}}, "edition.points.harp[1]", "NOT_INTEGER"),
        ({"characters": {"priest": [0]}}, "edition.characters.priest", "UNKNOWN_FIELD"),
        ({"characters": {"thief": [0] * 10}}, "edition.characters.thief", "WRONG_LENGTH"),
        ({"characters": {"thief": [1]}}, "edition.characters.thief[0]", "NO_STRENGTH"),
        ({"characters": {"vizier": [1, 0]}}, "edition.characters.vizier[1]", "NEEDS_STRENGTH"),
        ({"characters": {"scribe": [-1]}}, "edition.characters.scribe[0]", "OUT_OF_RANGE"),
        ({"markets": {"giza": {}}}, STALL, "MISSING"),
        ({"rows": []}, f"{STALL}.rows", "WRONG_LENGTH"),
        ({"rows": ["1"] * 7}, f"{STALL}.rows", "WRONG_LENGTH"),
        ({"rows": [". .", ""]}, f"{STALL}.rows", "NO_SPACE"),
        ({"rows": ["1", "1 2 3 4 5 6 ."]}, f"{STALL}.rows[1]", "TOO_WIDE"),
        ({"rows": ["100"]}, f"{STALL}.rows[0]", "BID_TOO_HIGH"),
        *[
            ({"rows": [cell]}, f"{STALL}.rows[0]", "NOT_A_SPACE")
            for cell in ("4rp", "4cc", "c", "-1", "4x", "1,2", "²", "٣")
        ],
        ({"closes": {"rule": "auction"}}, f"{STALL}.closes.rule", "UNKNOWN"),
        ({"closes": {"rule": "crowd", "colours": 3}}, f"{STALL}.closes.servants", "MISSING"),
        ({"closes": {"rule": "total", "bids": 0}}, f"{STALL}.closes.bids", "BELOW_ONE"),
        ({"closes": {"rule": "dice", "dice": 4}}, f"{STALL}.closes.dice", "OUT_OF_RANGE"),
        (
            {"closes": {"rule": "crowd", "servants": 4, "colors": 3}},
            f"{STALL}.closes.colors",
            "UNKNOWN_FIELD",
        ),
        (
            {"closes": {"rule": "line", "servants": 3, "directions": ["up"]}},
            f"{STALL}.closes.directions[0]",
            "UNKNOWN",
        ),
    ],
)
def test_a_fault_is_refused_with_its_place_and_cause(change, place, code):
    with pytest.raises(BadData) as raised:
        read_edition(edition(**change))
    assert (raised.value.values["place"], raised.value.reason.name) == (place, code)


@pytest.mark.parametrize(
    ("closes", "rows", "warned"),
    [
        ({"rule": "crowd", "servants": 3}, ["1 2"], True),
        ({"rule": "crowd", "servants": 3, "colours": 2}, ["1 2"], False),
        ({"rule": "crowd", "servants": 17, "colours": 5}, ["1 1 1 1 1 1"] * 3, True),
        ({"rule": "total", "bids": 3}, ["1 2"], False),
        ({"rule": "total", "bids": 4}, ["1 2"], True),
        ({"rule": "total", "bids": 17}, ["1 1 1 1 1 1"] * 3, True),
        ({"rule": "connected", "servants": 3}, ["1 2 . 3"], True),
        ({"rule": "line", "servants": 3, "directions": ["column"]}, ["1 2 3"], True),
        ({"rule": "line", "servants": 3}, ["1 2 3"], False),
        ({"rule": "dice", "dice": 2}, ["1 13"], True),
        ({"rule": "dice", "dice": 2}, ["1 12"], False),
    ],
)
def test_a_condition_that_can_never_be_met_gets_a_warning(closes, rows, warned):
    places = [remark.values["place"] for remark in read_edition(edition(closes, rows)).warnings()]
    assert (f"{STALL}.closes" in places) is warned


def test_rates_that_rise_get_a_warning_and_level_ones_do_not():
    points = POINTS | {"harp": [5, 3, 4], "chair": [5, 5, 5]}
    [warning] = read_edition(house_edition().to_data() | {"points": points}).warnings()
    assert str(warning).startswith("edition.points.harp rises")
