import json
from importlib.resources import files
from pathlib import Path
from random import Random

import pytest
import tomli_w
from hypothesis import given, seed
from hypothesis import settings as limits
from hypothesis import strategies as st

from game_core import Refusal
from game_core.nefertiti import house_edition, parse_edition
from tests.game_core.nefertiti.editions import random_edition
from tests.web.app.device import Device, run
from web.app.browser.storage.database import StorageProblem
from web.app.nefertiti.editions import places
from web.app.nefertiti.editions.kind import EDITIONS

HOUSE = files("game_core.nefertiti").joinpath("house.toml").read_text("utf-8")
BOX = HOUSE.replace("House edition", "Jörgs Spiel")
SAMPLE = json.loads(Path(__file__).with_name("samples").joinpath("stored-1.json").read_bytes())


def as_file(edition):
    return run(Device().editions.export("any", edition))


def own_names(device):
    return [edition.name for edition in device.usable(EDITIONS).values()]


def refusal(content):
    with pytest.raises(Refusal) as raised:
        run(EDITIONS.unpack(content, {}))
    return places.explain(raised.value)


def test_an_edition_stored_by_version_1_opens(device):
    device.database.stores["editions"][SAMPLE["id"]] = SAMPLE
    edition = run(device.editions.load(SAMPLE["id"]))
    assert (edition.name, edition.points["harp"]) == ("Our box", (10, 7, 5))
    assert edition.stalls["luxor"]["left"].rows == ("1r 2r 3c", "4 5 6")


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 2}, "newer"), ({"edition": "{"}, "damaged"), ({"edition": 1}, "text")],
)
def test_a_damaged_or_newer_edition_fails_alone_and_stays(device, change, cause):
    device.database.stores["editions"][SAMPLE["id"]] = SAMPLE | change
    assert device.add(EDITIONS, BOX.encode()) == "added"
    with pytest.raises(Refusal, match=cause):
        run(device.editions.load(SAMPLE["id"]))
    assert own_names(device) == ["Jörgs Spiel"]
    assert json.loads(run(device.editions.export(SAMPLE["id"])).content) == SAMPLE | change


def test_without_storage_the_house_edition_can_be_played(device):
    device.database.problem = StorageProblem.DENIED
    assert run(device.editions.load("house")) == house_edition()


@pytest.mark.parametrize(
    "saved",
    [
        BOX.replace("\n", "\r\n").encode("utf-8-sig"),
        BOX.replace('"', "'").replace(" = ", "\t=\t").rstrip().encode(),
        tomli_w.dumps(parse_edition(BOX.encode()).to_data()).encode(),
        BOX.replace("Jörgs Spiel", "Jo\u0308rgs\xa0Spiel").encode(),
    ],
    ids=["windows", "editor", "exported", "pasted"],
)
def test_the_same_edition_is_not_imported_twice(device, saved):
    outcomes = [device.add(EDITIONS, file) for file in (BOX.encode(), saved, HOUSE.encode())]
    assert outcomes == ["added", "known", "known"]
    assert len(device.database.stores["editions"]) == 1


def test_another_edition_of_the_same_name_overwrites_nothing(device):
    for source in (BOX, BOX.replace("[7, 5, 3]", "[8, 5, 3]")):
        assert device.add(EDITIONS, source.encode()) == "added"
    (other := Device()).bring(device.back_up())
    assert {edition.points["senet"][0] for edition in other.usable(EDITIONS).values()} == {7, 8}


@pytest.mark.parametrize("is_known", [False, True])
def test_the_chosen_edition_stays_chosen_on_another_device(device, settings, is_known):
    device.add(EDITIONS, BOX.encode())
    settings["nefertiti-setup"] = {"edition": next(iter(device.usable(EDITIONS)))}
    backup, other = device.back_up(), Device()
    settings.clear()
    if is_known:
        other.add(EDITIONS, BOX.encode())
    other.bring(backup)
    assert run(other.editions.load(settings["nefertiti-setup"]["edition"])).name == "Jörgs Spiel"


def test_no_two_editions_are_called_the_same(device):
    names = {"a": "House edition", "b": " ", "c": "", "d": "x" * 999}
    editions = {id: house_edition()._replace(name=name) for id, name in names.items()}
    assert list(device.editions.titles({"house": house_edition()} | editions).values()) == [
        "House edition",
        "House edition (2)",
        "Unnamed edition",
        "Unnamed edition (2)",
        "x" * 60,
    ]


@seed(3)
@limits(deadline=None, max_examples=50)
@given(st.text(), st.integers())
def test_any_edition_survives_its_export_under_a_safe_name(name, number):
    edition = random_edition(Random(number))._replace(name=name)
    assert parse_edition((file := as_file(edition)).content) == edition
    assert not set(file.name.removesuffix(".toml")) & set('/\\:*?"<>|. \n\0')


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("3 4c 5", "3 4x 5", "“Giza, left stall, row 2” has “4x”. Write a bid such as 4"),
        ("harp = [9, 7, 5]", "", "“Harp” is missing."),
        ("harp =", "harfe =", "“points.harfe” is not known; the names here are senet, harp,"),
        ("[points]", "[points]\n'{a} 1' = 1", "“points.{a} 1” is not known"),
        ("thief = [0, 0]", "thief = [0, 1]", "“Thief, card 2” must be 0"),
        ('"crowd"', '"full"', "“Giza, left stall, kind of rule” must be one of crowd, total,"),
        ('"line"', '"line", directions = ["up"]', "“Akhetaten, right stall, directions” must be"),
        (
            '"Jörgs Spiel"',
            "“Spiel”",
            "This is not an edition’s TOML file, or it has a slip in line 3",
        ),
        (BOX, "rows = [", "This is not an edition’s TOML file, or it is incomplete."),
        (BOX, "", "“Gift points” is missing."),
    ],
    ids=lambda text: text[:12],
)
def test_a_faulty_file_is_refused_with_place_and_cause(device, old, new, sentence):
    content = BOX.replace(old, new, 1).encode()
    assert refusal(content).startswith(sentence)
    with pytest.raises(Refusal):
        device.add(EDITIONS, content)
    assert device.database.stores["editions"] == {}


def spoilt(data):
    """`data` with one part at a time turned into something that fits nowhere."""
    yield 0.5
    if isinstance(data, dict):
        for key, value in data.items():
            yield from (data | {key: other} for other in spoilt(value))
    elif isinstance(data, list):
        for n, value in enumerate(data):
            yield from ([*data[:n], other, *data[n + 1 :]] for other in spoilt(value))


def test_every_place_in_a_file_has_its_words():
    data = house_edition().to_data()
    data["markets"]["akhetaten"]["right"]["closes"]["directions"] = ["row"]
    _, *faulty = spoilt(data)
    sentences = [refusal(tomli_w.dumps(each).encode()) for each in faulty]
    assert len(sentences) > 100
    assert [sentence for sentence in sentences if set(sentence[:-1]) & set("._[")] == []
