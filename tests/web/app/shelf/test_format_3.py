"""What is stored beside a record of format 3 opens whole in every release.

The app wrote these samples on the stand-in, and they never change.
"""

import json
from copy import deepcopy

import pytest

from tests.drivers import friends, stella
from web.app.browser import intl
from web.app.table.seats import faces
from web.paths import ROOT

SAMPLES = ROOT / "tests" / "saves" / "format-3"
DEVICE = json.loads((SAMPLES / "device.json").read_bytes())
WITH_A_FRIEND, MARKING = "191ea88b05d62788f1cfa2d7", "fe5277025eddc6681f9613e4"


@pytest.fixture
def updated(tablet):
    for name, entries in DEVICE["stores"].items():
        tablet.database.stores[name] |= deepcopy(entries)
    tablet.database.spare["games"] |= DEVICE["spares"]["games"]
    for name, text in DEVICE["settings"].items():
        tablet.remember(name, json.loads(text))
    return tablet.reload()


def slates_once_announced(tablet, *missing):
    for seat in missing:
        stella.mark(tablet, seat, [0])
    return [list(move["positions"]) for move in tablet.do("announce").record().to_data()["moves"]]


def test_a_spare_copy_is_saved_with_the_slate_that_the_database_lacked(updated):
    updated.open(f"stella-table/{MARKING}")
    assert slates_once_announced(updated, 2) == [[1, 2], [2, 5, 8], [0]]
    assert not updated.database.spares("games")


def test_an_export_brings_its_table_notes(tablet):
    tablet.open("shelf").pick(game=(SAMPLES / "export.json").read_bytes())
    assert slates_once_announced(tablet.open(f"stella-table/{MARKING}"), 1, 2) == [[1, 2], [0], [0]]


def test_a_friend_plays_on_by_their_slates(updated):
    friends.play(updated.open(f"stella-table/{WITH_A_FRIEND}"), friends.BEN[1:])
    assert updated.standing().scores == (9, 9)


def test_todays_game_is_found_on_its_day(updated, monkeypatch):
    monkeypatch.setattr(intl, "today", lambda: "2026-03-02")
    assert "With Aurora · Round 2 of 4" in updated.reload().part("today").inner_text()
    assert len(updated.tap('a[href="#today"]').record().moves) == 4


def test_the_drafts_are_as_they_were_left(updated):
    assert updated.open("mark-ahead").part("word").inner_text() == "Against the tide"
    assert stella.marked(updated) == {4}
    assert updated.do("back").attributes('[data-do="raise"]', "data-position") == ["7", "3", "9"]
    assert updated.open("pack-words").part("name").input_value() == "Seaside"
    assert updated.part("word").all_inner_texts() == ["Harbour", "Grüße"]
    assert updated.part("text").input_value() == "Snow"


def test_people_keep_their_faces_and_stay_young(updated):
    recalled = [faces.recalled(name).extras for name in ("Ana", "Ben", "Mia")]
    assert recalled == [{}, {"face": "owl"}, {"face": "fox", "young": True}]
