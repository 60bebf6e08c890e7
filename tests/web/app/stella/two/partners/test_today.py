from datetime import date, timedelta

import pytest

from game_core import stella
from tests.drivers import two
from tests.drivers.computers import offered
from tests.drivers.partners import at_the_table_of
from tests.drivers.stella import picture, rename
from tests.web.app.device import Device, game, run
from web.app.browser.storage.database import StorageProblem
from web.app.stella.two.partners import days

DAY, ID = date(2026, 3, 2), "today-2026-03-02"
PARTNER = days.partner(DAY).title()
ENTER = 'a[href="#today"]'


def home(tablet):
    """What its box says, and its button's state."""
    box = tablet.open("credits").open().part("today")
    return box.locator(".pitch").inner_text(), box.get_attribute("data-day")


def bring(tablet, *files):
    device = Device(tablet.database)
    for file in files:
        device.bring(file)
    return device


def play_round(tablet, count):
    two.mark(tablet, range(count))
    while offered(tablet, "continue", "any") == "any":
        tablet.tap(picture(stella.legal_moves(tablet.state())[0].position))
    return tablet.do("continue")


def test_one_tap_deals_the_same_on_every_device_and_uses_no_card_up(new_tablet):
    fresh = new_tablet().tap(ENTER).settle("stella-table")
    assert (fresh.route, fresh.record().setup) == (f"stella-table/{ID}", days.setup(DAY))
    assert not [name for name in fresh._storage if name.startswith("used-")]
    record = fresh.record()
    used = new_tablet(seed=7, language="de").set_up("stella", ["Ana", "Ben", "Cem"])
    other = used.open().tap(ENTER).record()
    assert (other.setup, other.players) == (record.setup, record.players)
    assert record.players[1].extras["character"] == days.partner(DAY)


def test_it_is_resumed_and_then_shows_a_result_that_is_the_games(tablet):
    moves = play_round(tablet.tap(ENTER), 3).record().moves
    assert home(tablet.reload()) == (f"With {PARTNER} · Round 2 of 4", "running")
    assert not tablet.part("running").count()
    assert tablet.tap(ENTER).record().moves == moves
    for count in (4, 5, 6):
        play_round(tablet, count)
    lit = tablet.standing().scores[0]
    line = tablet.tap(tablet.part("day-result")).part("shared").input_value()
    assert line.count("★") == lit and line.count("☆") == 18 - lit
    assert home(tablet) == (f"{lit} of 18 stars with {PARTNER} 1 day in a row", "over")
    assert tablet.tap(ENTER).route == "today"
    assert list(tablet.database.stores["games"]) == [ID]

    assert tablet.tap(tablet.part("invite")).part("played").count()
    tablet.open("today").tap(tablet.part("sky")).do("rematch")
    assert tablet.record().setup != days.setup(DAY) and ID not in tablet.route


def test_the_line_gives_the_date_and_each_rounds_stars(tablet):
    bring(tablet, at_the_table_of(DAY, 2, 0, 5, 3))
    assert tablet.open("today").part("shared").input_value() == (
        "Stella with Ursa, 2 Mar 2026 · ★★☆ ☆☆☆☆ ★★★★★ ★★★☆☆☆ · 10 of 18 stars"
        " · https://example.org/games/#today"
    )


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_devices_the_try_that_was_begun_first_counts(tablet, order):
    files = at_the_table_of(DAY, 1, 1, 1, 1, time="08:00"), at_the_table_of(DAY, 3, 4, 5, 6)
    assert len(bring(tablet, *files[::order]).games) == 2
    assert home(tablet)[0].startswith("4 of 18 stars")
    assert "4 of 18" in tablet.open("today").part("shared").input_value()
    assert "4 of 18" in tablet.open("partners").part("ursa").inner_text()


def test_an_unfinished_first_try_is_not_replaced_by_a_finished_second(tablet):
    bring(tablet, at_the_table_of(DAY, 3, 4, 5, 6), at_the_table_of(DAY, 0, time="08:00"))
    assert home(tablet)[1] == "running"
    assert tablet.tap(ENTER).route == f"stella-table/{ID}~2"


def test_a_deleted_try_stays_the_first_and_comes_back(tablet):
    files = at_the_table_of(DAY, 1, 1, 1, 1, time="08:00"), at_the_table_of(DAY, 3, 4, 5, 6)
    bring(tablet, *files).delete(ID)
    assert home(tablet) == ("You have deleted this game. Only the first try counts.", "deleted")
    assert "4 of 18" in tablet.tap(ENTER).part("shared").input_value()
    assert "first try" in tablet.toast and home(tablet)[1] == "over"


def erase_here(tablet):
    tablet.open("shelf").do("options").do("delete")
    tablet.tap(tablet.part("deleted")).do("ask-erase").do("erase").open()


def erase_in_another_tab(tablet):
    tablet.open()
    run(Device(tablet.database).saves.erase([ID]))


@pytest.mark.parametrize("erase", [erase_here, erase_in_another_tab])
def test_an_erased_try_is_dealt_anew_and_saved(tablet, erase):
    erase(play_round(tablet.tap(ENTER), 3))
    assert not tablet.tap(ENTER).record().moves
    assert play_round(tablet, 3).record().moves and not tablet.part("other-tab").count()


@pytest.mark.parametrize("erase", [None, erase_here, erase_in_another_tab])
def test_a_tab_that_deals_a_moment_later_gives_way(tablet, monkeypatch, erase):
    if erase:
        erase(tablet.tap(ENTER))
        tablet.open("credits").open()
    everything = tablet.database.all

    async def overtaken(store, prefix=""):
        found = await everything(store, prefix)
        tablet.database.stores["games"].update(other.games)
        tablet.database.stores["summaries"].update(other.summaries)
        return found

    (other := Device()).bring(at_the_table_of(DAY, 1))
    monkeypatch.setattr(tablet.database, "all", overtaken)
    assert tablet.tap(ENTER).part("other-tab").count()
    assert tablet.record().moves and list(tablet.database.stores["games"]) == [ID]


def test_storage_that_does_not_answer_deals_no_second_try(tablet):
    bring(tablet, at_the_table_of(DAY, 1))
    tablet.database.problem = StorageProblem.FAILED
    assert tablet.tap(ENTER).route == "home" and "does not answer" in tablet.toast


def test_it_can_be_played_where_nothing_may_be_stored(tablet):
    tablet.database.problem = StorageProblem.DENIED
    two.mark(tablet.tap(ENTER), range(3))
    assert home(tablet)[1] == "running"


def test_at_midnight_home_turns_the_page_and_the_game_keeps_its_day(tablet, calendar):
    rename(tablet.tap(ENTER), 0, "Mia").open()
    calendar.today = "2026-03-03"
    assert tablet.wait(10).part("day").inner_text() == "3 Mar"
    assert tablet.tap(tablet.part("running").locator("a")).route == f"stella-table/{ID}"
    assert tablet.open().tap(ENTER).route == "stella-table/today-2026-03-03"
    assert tablet.record().players[0].name == "Mia"


@pytest.mark.parametrize("day", ["2026-03-01", "2026-03-03", "20260302", "0001-01-01", "x", "~"])
def test_no_other_day_can_be_dealt(tablet, day):
    tablet.window.go(f"#today/{day}")
    assert tablet.settle().route == "home" and not tablet.database.stores["games"]


def test_days_in_a_row_go_back_beyond_the_newest_games_and_end_at_a_gap(tablet):
    played = (at_the_table_of(DAY - timedelta(n), 0, 0, 0, 0) for n in (*range(35), 36))
    device = bring(tablet, *played)
    assert home(tablet)[0].endswith("35 days in a row")
    device.delete("today-2026-02-27")
    assert home(tablet)[0].endswith(" 3 days in a row")
    assert tablet.tap(ENTER).part("lit").all_inner_texts() == ["0"] * 6


def test_nothing_nags_before_the_days_game(tablet):
    bring(tablet, at_the_table_of(DAY - timedelta(1), 3, 4, 5, 6))
    said = f"Stella for you and {PARTNER}. Everybody has the same cards today."
    assert home(tablet) == (said, "new")
    shown = [f"card:{each[6:-5]}" for each in tablet.attributes(".glimpse > img", "src")]
    assert shown == tablet.tap(ENTER).record().setup["pictures"][:3]


def test_home_leads_to_the_lesson_of_a_game_that_was_never_played_here(tablet):
    def leads():
        return tablet.open("credits").open().attributes("[data-game] .primary", "href")

    assert leads() == ["#stella-table/lesson", "#nefertiti-table/lesson"]
    bring(tablet, *(game(0, id=f"game-{number}") for number in range(31)))
    assert leads() == ["#stella", "#nefertiti-table/lesson"]
    bring(tablet, game(0, "nefertiti-whole-1", started="2020-01-01"))
    assert leads() == ["#stella", "#nefertiti"]
