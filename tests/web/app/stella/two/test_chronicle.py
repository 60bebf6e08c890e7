"""A pair's games are kept apart from the wins of larger tables."""

from tests.drivers import two
from tests.drivers.computers import seated
from tests.web.app.device import Device


def bring(tablet, day, record, names=("Ana", "Ben")):
    for player, name in zip(record["players"], names, strict=True):
        player["name"] = name
    record |= {"id": f"day-{day}", "started": f"2026-03-0{day}T18:00:00Z"}
    Device(tablet.database).bring(record)


def news(tablet, day):
    return tablet.open(f"stella-table/day-{day}").wait(5).find(".tidings li").all_inner_texts()


def test_an_ending_tells_the_best_sky_of_this_pair_however_they_sat(tablet):
    bring(tablet, 1, two.played(1, 1, 1, 1))
    bring(tablet, 2, two.played(3, 4, 5, 6), ("Ana", "Cem"))
    bring(tablet, 3, two.played(3, 3, 3, 3), ("ben", "Ana"))
    bring(tablet, 4, two.played(2, 2, 2, 2))
    assert [news(tablet, day) for day in (1, 2, 3, 4)] == [
        ["Your first sky together"],
        ["Your first sky together"],
        ["Your best sky yet!"],
        ["Your best so far: 12 stars"],
    ]


def test_the_chronicle_lists_the_pairs_and_counts_no_win(tablet):
    bring(tablet, 1, two.played(1, 1, 1, 1))
    bring(tablet, 2, two.played(3, 3, 3, 3), ("Ben", "Ana"))
    bring(tablet, 3, seated(two.played(3, 4, 4, 4), 1), ("Ana", ""))
    skies = tablet.open("chronicle").wait(5).part("skies")
    columns = (skies.locator(f'[data-part="{part}"]') for part in ("who", "games", "best"))
    assert list(zip(*(each.all_inner_texts() for each in columns), strict=True)) == [
        ("Ana and Tycho", "1 game", "best 15"),
        ("Ana and Ben", "2 games", "best 12"),
    ]
    assert tablet.part("partnered").all_inner_texts() == ["3 games for two", "2 games for two"]
    assert not tablet.part("wins").count()


def test_a_game_without_a_win_is_finished_all_the_same(tablet):
    bring(tablet, 1, two.played(1, 1, 1, 1))
    assert "4 of 18 stars together" in tablet.open("shelf").part("state").inner_text()
    assert not tablet.open().part("running").count()
