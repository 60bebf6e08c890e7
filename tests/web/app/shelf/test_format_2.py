"""What commit 55debaf stored opens whole in every release. It wrote these samples in Chromium."""

import json
from base64 import b64decode
from copy import deepcopy

import pytest

from tests.drivers import stella
from tests.web.app.device import Device
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.stella.packs.kind import PACKS
from web.paths import ROOT

SAMPLES = ROOT / "tests" / "saves" / "format-2"
DEVICE = json.loads((SAMPLES / "device.json").read_bytes())
STORES = DEVICE["stores"] | {
    "photos": {id: b64decode(photo) for id, photo in DEVICE["stores"]["photos"].items()}
}
MARKING, AGAINST_BEK = "fa49b5a0f26f69139db62fa3", "820214ba364746617add5fe5"
DELETED = "1177239e4721324959dc0b52"
SCORES = {
    MARKING: (5, 5, 2, 2, 2),  # With both packs. Emil has joined, and Ben sits out.
    AGAINST_BEK: (5, 5, 6),  # With the edition
    "17923258172b2ad1db849e91": (19, 18, 25, 27, 14, 11, 4),  # With many comings and goings
    "666a77a893b8ae3744ed96fe": (0, 2, 3),  # With two characters
    "93d4434bb03ebe28c315f4b8": (0, 0, 0),  # With real cards
    "game-0": (30, 13, 15),
    "game-1": (51, 55, 146),
}


def left_behind(tablet):
    for name, entries in STORES.items():
        tablet.database.stores[name] |= deepcopy(entries)
    for name, text in DEVICE["settings"].items():
        tablet.remember(name, json.loads(text))
    return tablet.reload()


def restored(tablet):
    return tablet.open("shelf").pick(backup=(SAMPLES / "backup.lanternbackup").read_bytes())


@pytest.fixture(params=[left_behind, restored])
def updated(request, tablet):
    return request.param(tablet)


def test_every_game_has_its_moves_and_scores_and_opens(updated):
    assert Device(updated.database).items().keys() - {DELETED} == SCORES.keys()
    for id, scores in SCORES.items():
        record = json.loads(STORES["games"][id]["record"])
        place = updated.open(f"{record['game']}-table/{id}/replay").part("replay-place")
        assert place.inner_text() == f"Move 0 of {len(record['moves'])}"
        assert updated.record().to_data() | {"format": record["format"]} == record
        assert updated.standing().scores == scores
        assert updated.open(f"{record['game']}-table/{id}").find(".board, .ending").count()


def test_the_slates_of_a_round_are_as_they_were_left(updated):
    updated.open(f"stella-table/{MARKING}")
    stella.mark(updated, 4, [])
    stella.mark(updated, 0, [1])
    stella.mark(updated, 3, [1])
    moves = updated.do("announce").record().to_data()["moves"][9:13]
    slates = {move["seat"]: move["positions"] for move in moves}
    assert slates == {0: [1], 2: [3, 4, 9], 3: [1], 4: [7, 12]}


def test_the_packs_and_the_edition_are_whole(updated):
    device = Device(updated.database)
    family, holiday = sorted(device.usable(PACKS).values(), key=lambda pack: pack.name)
    assert (family.name, holiday.name) == ("Family", "Holiday")
    assert " ".join(family.items) == "Moon Homesickness Attic Rain Luck Secret Noise Grüße"
    assert {id: device.photos[id] for id in holiday.items} == STORES["photos"]
    [edition] = device.usable(EDITIONS).values()
    assert (edition.name, edition.points["harp"]) == ("Kitchen table", (9, 15, 5))


def test_the_settings_still_steer_what_they_did(updated):
    updated.open(f"nefertiti-table/{AGAINST_BEK}").do("menu")
    # The field of `muted` is called Sound.
    chosen = {"pace": "brisk", "muted": "off", "large-print": "on", "aid-tally": "off"}
    assert {name: updated.setting(name).input_value() for name in chosen} == chosen
    people = updated.open("chronicle").attributes("[data-id]:has([data-do=person])", "data-id")
    assert "ana" in people
    assert "anna" not in people


def test_drafts_and_deleted_things_stay_on_the_device(tablet):
    left_behind(tablet)
    assert tablet.open("pack-words").part("text").input_value() == "Harbour, Snow"
    [draft] = json.loads(DEVICE["settings"]["edition-drafts"])
    assert tablet.open(f"edition/{draft}").part("name").input_value() == "Half typed"
    assert tablet.find('[data-field="points.harp[1]"]').input_value() == "x"
    assert "Thrown away" in tablet.open("packs").find("[data-screen]").inner_text()
    device = Device(tablet.database)
    assert device.items()[DELETED].deleted
    assert device.load(DELETED).names == ("Gus", "Hana", "Ida")
