"""What the browser's own `Intl` makes of dates, numbers and names."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.drivers.shelf import bring, cards, download
from tests.game_core.recorded import recorded


def test_a_british_device_far_from_greenwich_has_its_own_dates_and_finds_any_spelling(new_tablet):
    # At any hour, one of these has another day than UTC.
    zone = ZoneInfo("Etc/GMT+12" if datetime.now(ZoneInfo("UTC")).hour < 11 else "Etc/GMT-14")
    tablet, files = new_tablet(timezone_id=zone.key).open("shelf"), {}
    for number, name in enumerate(("Chloé", "Søren", *"ABCDEFGH")):
        record = recorded("stella-unfinished") | {"id": f"game-{number}"}
        record["players"][0]["name"] = name
        record["started"] = datetime(2026, 1, 1, 13, tzinfo=zone).isoformat()
        files[str(number)] = json.dumps(record).encode()
    bring(tablet, **files)
    expect(tablet.part("date").first).to_have_text("1 Jan 2026, 13:00")
    for typed, found in {"chloe": "Chloé", "SOREN stel": "Søren"}.items():
        tablet.part("search").fill(typed)
        expect(cards(tablet)).to_contain_text([found])
        expect(cards(tablet)).to_have_count(1)
    before = datetime.now(zone)
    name, _content = download(tablet.do("back-up"))
    assert name in [f"lantern-ankh-{at:%F}.lanternbackup" for at in (before, datetime.now(zone))]
