from random import Random

from playwright.sync_api import expect

from tests.drivers.shelf import bring
from tests.web.app.shelf.evenings import finished


def test_a_group_that_has_played_is_seated_in_one_tap(tablet):
    files = {
        str(number): finished("stella", names, Random(1), number).to_json().encode()
        for number, names in enumerate([("Ana", "Ben", "Cem", "Dora", "Emil"), ("Zoë", "", "Ben")])
    }
    bring(tablet.open("shelf"), **files)
    groups = tablet.open("stella").find("[data-group]")
    expect(groups).to_have_text(["Zoë and Ben", "Ana, Ben, Cem, Dora and Emil"])
    tablet.tap(groups.last)
    expect(tablet.find('[name="people"]:checked')).to_have_value("5")
    players = tablet.tap(groups.first).do("start").settle("stella-table").record().players
    assert [(player.name, "computer" in player.extras) for player in players] == [
        ("Zoë", False),
        ("Ben", False),
        ("", True),
    ]
    expect(tablet.open("chronicle").find(".constellation b")).to_have_count(6)
