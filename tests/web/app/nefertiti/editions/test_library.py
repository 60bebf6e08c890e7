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
from web.app.browser.database import StorageError
from web.app.nefertiti.editions import library, places

HOUSE = files("game_core.nefertiti").joinpath("house.toml").read_text("utf-8")
BOX = HOUSE.replace("House edition", "Jörgs Spiel")
SAMPLE = json.loads(Path(__file__).with_name("samples").joinpath("stored-1.json").read_bytes())


def run(call):
    """The store here never waits, so no event loop is needed beside Playwright's."""
    with pytest.raises(StopIteration) as ended:
        call.send(None)
    return ended.value.value


def own_names(database):
    return [entry.edition.name for entry in run(library.listed(database)) if not entry.is_built_in]


def refusal(content):
    with pytest.raises(Refusal) as raised:
        library.check_file(content)
    return places.explain(raised.value)


def test_an_edition_stored_by_version_1_opens(database):
    run(database.put("editions", SAMPLE["id"], SAMPLE))
    edition = run(library.load(database, SAMPLE["id"]))
    assert (edition.name, edition.points["harp"]) == ("Our box", (10, 7, 5))
    assert edition.stalls["luxor"]["left"].rows == ("1r 2r 3c", "4 5 6")


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"version": 2}, "newer version"), ({"edition": "{"}, "damaged"), ({"edition": 1}, "text")],
)
def test_a_damaged_or_newer_edition_fails_alone_and_stays(database, change, cause):
    run(database.put("editions", SAMPLE["id"], SAMPLE | change))
    assert run(library.import_file(database, BOX.encode()))
    with pytest.raises(Refusal, match=cause):
        run(library.load(database, SAMPLE["id"]))
    assert own_names(database) == ["Jörgs Spiel"]
    assert list(run(library.export_all(database))) == ["nefertiti-jörgs-spiel.toml"]
    assert run(library.own(database))[0].stored == SAMPLE | change


@pytest.mark.parametrize("rubble", ["rubble", None, [], {}])
def test_whatever_lies_in_the_store_is_listed_under_its_key(database, rubble):
    run(database.put("editions", "abc", rubble))
    [damaged] = run(library.own(database))
    assert (damaged.id, damaged.stored) == ("abc", rubble)
    assert own_names(database) == []
    assert run(library.export_all(database)) == {}


def test_an_unknown_id_is_refused(database):
    with pytest.raises(Refusal, match="not saved on this device"):
        run(library.load(database, "gone"))


def test_without_storage_the_house_edition_can_be_played(database):
    async def denied(*_):
        raise StorageError

    database.by_key = database.get = denied
    assert run(library.listed(database))[0].id == "house"
    assert run(library.load(database, "house")) == house_edition()


@pytest.mark.parametrize(
    "saved",
    [
        BOX.replace("\n", "\r\n").encode("utf-8-sig"),
        BOX.replace('"', "'").replace(" = ", "\t=\t").rstrip().encode(),
        library.as_file(parse_edition(BOX.encode())),
    ],
    ids=["windows", "editor", "exported"],
)
def test_the_same_edition_is_not_imported_twice(database, saved):
    assert run(library.import_file(database, BOX.encode()))
    assert not run(library.import_file(database, saved))
    assert not run(library.import_file(database, HOUSE.encode()))
    assert len(database.stores["editions"]) == 1


def test_another_edition_of_the_same_name_overwrites_nothing(database):
    sources = [BOX.encode(), BOX.replace("[7, 5, 3]", "[8, 5, 3]").encode()]
    for source in sources:
        assert run(library.import_file(database, source))
    exported = run(library.export_all(database))
    assert list(exported) == ["nefertiti-jörgs-spiel.toml", "nefertiti-jörgs-spiel-2.toml"]
    assert {parse_edition(file).points["senet"][0] for file in exported.values()} == {7, 8}


def test_no_two_editions_are_called_the_same():
    names = {"house": "", "a": "House edition", "b": " ", "c": "", "d": "x" * 999}
    assert list(library.titles(names.items()).values()) == [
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
    assert parse_edition(library.as_file(edition)) == edition
    assert not set(library.file_stem(edition)) & set('/\\:*?"<>|. \n\0')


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
def test_a_faulty_file_is_refused_with_place_and_cause(database, old, new, sentence):
    content = BOX.replace(old, new, 1).encode()
    assert refusal(content).startswith(sentence)
    with pytest.raises(Refusal):
        run(library.import_file(database, content))
    assert database.stores["editions"] == {}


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
