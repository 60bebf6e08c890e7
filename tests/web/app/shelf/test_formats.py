"""What was stored in format 1 opens whole in every release. These samples never change."""

import json

import pytest

from tests.game_core.recorded import ROOT
from tests.web.app.device import Device, unzipped
from web.app.browser.storage import settings as remembered
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.stella.packs.kind import PACKS
from web.app.stella.round.slates import Slates
from web.app.table.preferences.pace import PACE
from web.app.table.saves.summaries import Summary

SAMPLES = ROOT / "tests" / "saves" / "format-1"
BACKUP = (SAMPLES / "backup.lanternbackup").read_bytes()
SETTINGS = json.loads((SAMPLES / "settings.json").read_bytes())
GAMES = {
    "stella": (("Ana", "Ben", "Zoë"), (5, 5, 2)),
    "nefertiti": (("Dora", "Emil", "Fay"), (5, 5, 6)),
}


def sample(game):
    stores = json.loads((SAMPLES / f"{game}.json").read_bytes())
    return stores["summaries"]["id"], stores["games"], stores["summaries"]


def assert_whole(device, game):
    id, entry, summary = sample(game)
    match = device.load(id)
    assert (match.names, match.standing().scores, match.length) == (*GAMES[game], 5)
    assert match.record.to_data() == json.loads(entry["record"]) | {"format": 3}
    assert device.items()[id].value == Summary.of(match, summary["played"]) == Summary.read(summary)
    if game == "stella":
        slates = Slates.from_notes(match.notes)
        assert (slates.round, slates.marks(1), slates.done) == (1, {3, 4, 9}, {1})


@pytest.mark.parametrize("game", GAMES)
def test_a_save_opens_whole(device, game):
    id, device.games[id], device.summaries[id] = sample(game)
    assert_whole(device, game)


def test_the_settings_open_whole(settings):
    settings |= {name: json.loads(text) for name, text in SETTINGS.items()}
    assert PACE.get() == "brisk"
    assert remembered.get("stella-setup", {})["name-2"] == "Zoë"
    assert len(remembered.get("used-pictures", [])) == 30
    assert remembered.everything().keys() == SETTINGS.keys() - {"format"}


def test_a_backup_opens_whole(device, settings):
    assert device.bring(BACKUP) == {"added": 2, "damaged": 1}
    for game in GAMES:
        assert_whole(device, game)
    assert device.export("torn")[1] == b'{"format": 1, "game": "ste'
    found = sorted(device.usable(PACKS).values(), key=lambda pack: pack.name)
    assert [(pack.name, len(pack.items)) for pack in found] == [("Family", 8), ("Holiday", 2)]
    assert len(device.database.stores["photos"]) == 2
    [edition] = device.usable(EDITIONS).values()
    assert edition.name == "Kitchen table"
    assert settings == {name: json.loads(text) for name, text in SETTINGS.items()}


def test_a_backup_adds_nothing_the_second_time_and_leaves_our_settings(device):
    PACE.put("instant")
    device.bring(BACKUP)
    before = device.snapshot()
    assert device.bring(BACKUP) == {"known": 3}
    assert (device.outcomes(PACKS), device.outcomes(EDITIONS)) == ({"known": 2}, {"known": 1})
    assert device.report.remark == "This device keeps its own settings."
    assert (device.snapshot(), PACE.get()) == (before, "instant")


def test_a_backup_of_a_restored_device_holds_the_same(device):
    other = Device()
    device.bring(BACKUP)
    other.bring(again := device.back_up())
    assert unzipped(other.back_up()) == unzipped(again)
    ours, theirs = ([name.split("/")[0] for name in unzipped(each)] for each in (again, BACKUP))
    assert sorted(ours) == sorted(theirs)
