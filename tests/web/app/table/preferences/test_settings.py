from unittest.mock import Mock

import js
import pytest

from tests.drivers.nefertiti import recorded
from tests.drivers.stella import dealt
from tests.web.app.device import Device
from web.app.table.games import GAMES
from web.app.table.menu import SETTINGS


def is_large(tablet):
    return tablet.window.document.documentElement.hasAttribute("data-large-print")


def test_large_print_holds_for_both_games_until_it_is_switched_off(tablet):
    assert not is_large(tablet.resume(dealt(3)))
    tablet.do("menu").setting("large-print").select_option("on")
    assert is_large(tablet)

    assert is_large(tablet.reload().resume(recorded("whole-2", 8)))
    tablet.do("menu").setting("large-print").select_option("off")
    assert not is_large(tablet)
    assert not is_large(tablet.reload())


@pytest.mark.parametrize("address", ["test", "test/replay", "lesson"])
@pytest.mark.parametrize("game", ["stella", "nefertiti"])
def test_no_setting_is_refused_and_each_is_remembered(tablet, game, address, monkeypatch):
    monkeypatch.setitem(vars(js), "speechSynthesis", Mock(getVoices=list))
    tablet.resume(dealt(3) if game == "stella" else recorded("whole-2", 8))
    tablet.open(f"{game}-table/{address}").do("menu")
    chosen = {}
    for setting in (*SETTINGS, *GAMES[game].settings()):
        assert tablet.setting(setting.name).input_value() == setting.default
        chosen[setting.name] = next(each for each in setting.values if each != setting.default)
        tablet.setting(setting.name).select_option(chosen[setting.name])
        tablet.wait(2)  # The device may take a moment to list its voices.
    assert is_large(tablet)
    tablet.reload().do("menu")
    assert {name: tablet.setting(name).input_value() for name in chosen} == chosen


@pytest.mark.parametrize("stored", ["hasty", 3, ["calm"], {}])
def test_what_is_no_value_of_a_setting_gives_its_default(tablet, stored):
    for setting in SETTINGS:
        tablet.remember(setting.key, stored)
    tablet.resume(dealt(3)).do("menu")
    assert all(tablet.setting(each.name).input_value() == each.default for each in SETTINGS)


def test_large_print_can_be_set_at_home(tablet):
    assert is_large(tablet.open().do("large-print"))
    assert tablet.reload().part("large-print").get_attribute("aria-pressed") == "true"
    assert tablet.resume(dealt(3)).do("menu").setting("large-print").input_value() == "on"
    assert not is_large(tablet.open().do("large-print"))


def test_a_backup_carries_every_setting_but_no_value_that_one_does_not_have(device, settings):
    everything = (*SETTINGS, *(each for game in GAMES.values() for each in game.settings()))
    for setting in everything:
        setting.put(next(each for each in setting.values if each != setting.default))
    chosen, backup = [setting.get() for setting in everything], device.back_up()
    settings.clear()
    Device().bring(backup)
    assert [setting.get() for setting in everything] == chosen

    settings.update({setting.key: "hasty" for setting in everything})
    backup = device.back_up()
    settings.clear()
    Device().bring(backup)
    assert not settings


def test_faster_holds_for_this_game_alone(tablet):
    players = [{"name": "", "computer": "easy"}, {"name": "Ana"}, {"name": "Ben"}, {"name": "Cem"}]
    record = recorded("whole-2", 0)
    tablet.resume(record | {"players": players[: len(record["players"])]})
    assert tablet.do("hurry").do("menu").setting("pace").input_value() == "brisk"
    assert tablet.resume(dealt(3)).do("menu").setting("pace").input_value() == "calm"


def test_the_sound_switch_says_that_silent_mode_mutes_it(tablet):
    tablet.resume(dealt(3)).do("menu")
    assert "silent mode" in tablet.find('[data-setting="muted"]').inner_text()
