"""A damaged save fails alone, stays untouched, is listed, and gets out of the device."""

import asyncio
import json
from unittest.mock import Mock

import pytest

from game_core import Refusal
from tests.web.app.device import Device, game
from web.app.browser.storage.database import StorageError, StorageProblem

SOUND = {"format": 1, "record": json.dumps(game(5)), "notes": "{}", "revision": 4}
DAMAGED = {
    "cut short": SOUND | {"record": SOUND["record"][:300]},
    "illegal move": SOUND | {"record": json.dumps(game() | {"moves": [{"type": "show"}]})},
    "nested": SOUND | {"record": "[" * 5000},
    "surrogate": SOUND | {"record": "\ud800"},
    "newer record": SOUND | {"record": json.dumps(game(5, format=99))},
    "newer save": SOUND | {"format": 2},
    "no record": {"format": 1, "notes": "{}"},
    "text": "rubble",
    "null": None,
}


@pytest.mark.parametrize("entry", DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_save_fails_alone_and_travels_in_a_backup(device, entry):
    device.bring(game(id="sound"))
    device.games["abc"] = entry
    before = device.snapshot()
    with pytest.raises(Refusal, match=r"damaged|newer"):
        device.load("abc")
    assert {id: bool(item.value) for id, item in device.items().items()} == {
        "sound": True,
        "abc": False,
    }
    assert device.export("abc")[0] == "damaged-abc.json"
    backup, other = device.back_up(), Device()
    assert device.bring(backup) == {"known": 2}
    assert device.snapshot() == before

    assert other.bring(backup) == {"added": 1, "damaged": 1}
    assert other.bring(backup) == {"known": 2}
    if isinstance(entry, dict) and "record" in entry:
        assert other.games["abc"]["notes"] == entry["notes"]
        assert device.export("abc")[1] == entry["record"].encode(errors="backslashreplace")
        assert len(other.games["abc"]["record"]) == len(entry["record"])


@pytest.mark.parametrize("notes", ["{", '{"slates": 3}'])
def test_a_game_with_damaged_notes_opens_and_travels_whole(device, notes):
    device.games["abc"] = SOUND | {"notes": notes}
    assert device.load("abc").length == 5
    for file in (device.export("abc")[1], device.back_up()):
        assert (other := Device()).bring(file) == {"added": 1}
        assert other.load("abc").length == 5
    assert device.games["abc"] == SOUND | {"notes": notes}


@pytest.mark.parametrize("damage", [{"names": 3}, {"winners": [9]}, {"format": 2}, "rubble", None])
def test_a_game_with_a_damaged_summary_is_listed_from_its_record(device, damage):
    device.bring(game())
    summary = device.items()["abc"].value
    sound = device.summaries.pop("abc")
    if damage:
        device.summaries["abc"] = sound | damage if isinstance(damage, dict) else damage
    before = device.snapshot()
    assert device.items()["abc"].value == summary._replace(played="")
    assert Device().bring(device.back_up()) == {"added": 1}
    assert device.snapshot() == before


def test_deleting_a_damaged_save_can_be_taken_back(device):
    device.games["abc"] = "rubble"
    for deleted in (True, False):
        device.delete("abc", deleted)
        assert device.items()["abc"].deleted is deleted
    assert device.games == {"abc": "rubble"}


def test_a_game_that_could_not_be_saved_is_listed_and_backed_up(device):
    other = Device()
    other.bring(game(4))
    device.database.problem = StorageProblem.FULL
    device.saves.hold("abc", other.load("abc"))
    asyncio.run(device.saves.flush())
    assert device.games == {}
    assert list(device.items()) == ["abc"]
    assert other.bring(device.back_up()) == {"known": 1}


def test_an_unsaved_game_can_be_deleted_after_another_tab_has_saved_it(device):
    device.bring(game(4))
    device.saves.hold("abc", device.load("abc"))
    device.games["abc"]["revision"] += 1
    device.delete("abc")
    assert device.items()["abc"].deleted


def test_storage_that_cannot_be_read_gives_no_backup_rather_than_an_empty_one(device, monkeypatch):
    device.bring(game())
    monkeypatch.setattr(
        device.database, "keys", Mock(side_effect=StorageError(StorageProblem.FAILED))
    )
    with pytest.raises(StorageError):
        device.back_up()
