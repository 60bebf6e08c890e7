"""What an import says of the settings is what became of them."""

import pytest

from tests.web.app.device import Device, game, run
from tests.web.app.storage.test_contract import ID, SAMPLES

UNTOUCHED = {"seats": "4", "people": "4", "name-0": "", "level-0": "", "edition": "house"}
THEIRS = UNTOUCHED | {"seats": "3", "people": "3", "name-0": "Ana", "edition": ID}
TAKEN, KEPT = "Settings taken over.", "This device keeps its own settings."
PARTLY = "Settings taken over, except where this device has its own."


@pytest.fixture
def backup(settings):
    run((other := Device()).editions.save(ID, SAMPLES["editions"](0)))
    settings["nefertiti-setup"] = THEIRS
    content = other.back_up()
    settings.clear()
    return content


@pytest.mark.parametrize(
    ("has_played", "ours", "after", "remark"),
    [
        (False, {"seats": "3"}, THEIRS, TAKEN),
        (False, {"name-0": "x"}, THEIRS, TAKEN),
        (True, {"seats": "3"}, THEIRS, TAKEN),
        (True, {"name-0": "Zoë"}, UNTOUCHED | {"name-0": "Zoë", "edition": ID}, PARTLY),
        (True, THEIRS | {"edition": "mine"}, THEIRS | {"edition": "mine"}, KEPT),
        (True, THEIRS | {"edition": "erased"}, THEIRS, TAKEN),
        (True, THEIRS, THEIRS, ""),
    ],
)
def test_names_and_edition_come_over_unless_this_device_has_played_with_its_own(
    device, settings, backup, has_played, ours, after, remark
):
    run(device.editions.save("mine", SAMPLES["editions"](1)))
    if has_played:
        device.bring(game(2))
    settings["nefertiti-setup"] = UNTOUCHED | ours
    device.bring(backup)
    assert (settings["nefertiti-setup"], device.report.remark) == (after, remark)


def test_a_setting_that_both_devices_have_chosen_stays_and_the_report_says_so(device, settings):
    settings |= {"pace": "brisk", "muted": True}
    backup = device.back_up()
    settings.clear()
    settings["pace"] = "instant"
    device.bring(backup)
    assert (settings["pace"], settings["muted"], device.report.remark) == ("instant", True, PARTLY)
