from game_core import CHARACTERS
from tests.drivers import two
from tests.drivers.partners import with_partner
from tests.drivers.stella import rename
from tests.web.app.device import Device
from web.app.browser.storage.database import StorageProblem


def card(tablet, partner):
    found = tablet.open("credits").open("partners").part(partner)
    best, missing = (found.locator(f'[data-part="{each}"]') for each in ("best", "missing"))
    return best.inner_text(), missing.inner_text(), found.locator("g[data-lit]").count()


def play(tablet, partner):
    return tablet.tap(tablet.open("partners").part(partner).locator("button")).record()


def test_each_can_be_chosen_at_once(tablet):
    for partner in CHARACTERS:
        person, character = play(tablet, partner).players
        assert (person.extras, character.extras["character"]) == ({}, partner)
    assert card(tablet, "ursa") == ("No sky together yet", "42 stars to go", 0)


def test_a_name_is_kept_unless_it_is_the_partners(tablet):
    play(tablet, "tycho")
    rename(tablet, 0, "Ursa")
    assert play(tablet, "vesta").players[0].name == "Ursa"
    assert play(tablet, "ursa").players[0].name == ""


def test_finished_games_complete_a_constellation_and_a_backup_carries_it(tablet):
    device = Device()
    device.bring(with_partner("a", "ursa", 3, 4, 5, 5))
    device.bring(with_partner("b", "ursa", 3, 4, 0, 0))
    device.bring(with_partner("unfinished", "ursa", 3, 4, 5))
    device.bring(with_partner("other", "vesta", 1, 0, 0, 0))
    device.bring(two.played(3, 4, 5, 6))
    (here := Device(tablet.database)).bring(device.back_up())
    assert card(tablet, "ursa") == ("Best sky: 17 of 18 stars", "18 stars to go", 4)
    assert card(tablet, "vesta") == ("Best sky: 1 of 18 stars", "41 stars to go", 0)
    here.bring(with_partner("c", "ursa", 3, 4, 5, 6))
    assert card(tablet, "ursa") == ("Best sky: 18 of 18 stars", "Complete!", 7)
    here.delete("c")
    assert card(tablet, "ursa")[2] == 4


def test_storage_that_does_not_answer_is_not_shown_as_no_games(tablet):
    tablet.database.problem = StorageProblem.FAILED
    assert card(tablet, "ursa") == ("", "", 0) and tablet.part("unread").inner_text()
    tablet.database.problem = None
    assert "No sky" in tablet.wait(3).part("ursa").inner_text()
