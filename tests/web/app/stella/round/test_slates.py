"""What is saved beside the record, and what is in it, may be faulty."""

import json

import pytest

from tests.drivers.computers import judgeable, seated
from tests.drivers.stella import dealt, mark_all, marked, stage
from tests.game_core.recorded import ROOT

SOUND = {"round": 0, "settled": True, "slates": [{"seat": 0, "marks": [1]}], "done": [0]}
DAMAGED = [
    None,
    "{",
    "[]",
    *(
        json.dumps(SOUND | damage)
        for damage in ({"round": 9}, {"slates": [{"seat": 0, "marks": [15]}]}, {"makers": 3})
    ),
]


def with_notes(tablet, record, notes):
    tablet.resume(record).store("games", "test", tablet.stored("games", "test") | {"notes": notes})
    return tablet.reload()


@pytest.mark.parametrize("notes", DAMAGED)
def test_damaged_slates_are_marked_again_and_the_table_is_told_once(tablet, notes):
    assert "Every move is here" in with_notes(tablet, dealt(3), notes).toast
    mark_all(tablet, [[0, 1], [0, 2], [0, 3]])
    assert stage(tablet.reload()) == "reveal" and not tablet.toast


def test_without_the_slates_nobody_knows_whether_a_seat_has_changed_hands(tablet):
    assert marked(with_notes(tablet, seated(judgeable([0, 1], [2], [3]), 1, 2), "{")) == set()


def test_half_an_emoji_in_a_saved_word_or_name_is_left_out(tablet):
    record = dealt(3)
    record["setup"]["words"][0][0] = "text:Moon\ud83c 🌙"
    record["players"][0]["name"] = "\udf19Ana"
    tablet.resume(record).do("settle")
    assert tablet.part("word").inner_text() == "Moon 🌙"
    assert tablet.part("do-uncover").inner_text() == "I am Ana"


def test_a_save_whose_record_has_format_3_opens_whole(tablet):
    """The sample never changes. Its young player alone has the most marks."""
    stores = json.loads((ROOT / "tests" / "saves" / "format-3" / "stella.json").read_bytes())
    for store, entry in stores.items():
        tablet.store(store, "test", entry)
    tablet.tap(tablet.reload().part("running").locator("a"))
    assert tablet.part("count").all_inner_texts() == ["2", "4", "1"]
    assert tablet.part("news").inner_text() == "Nobody is in the dark."
