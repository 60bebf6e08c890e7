from random import Random

from playwright.sync_api import expect

from tests.browser.tablet import LANDSCAPE, PHONE
from tests.drivers.shelf import bring
from tests.web.app.shelf.evenings import finished

OFF_THEIR_POINTS = """(stars) => stars.map((star) => {
  const sky = star.closest(".constellation").getBoundingClientRect();
  const { x, y, width, height } = star.querySelector(".icon").getBoundingClientRect();
  const share = (name) => star.style.getPropertyValue(name) / 100;
  const point = [sky.x + share("--x") * sky.width, sky.y + share("--y") * sky.height];
  return Math.hypot(x + width / 2 - point[0], y + height / 2 - point[1]);
})"""


def test_a_group_that_has_played_is_seated_in_one_tap(tablet):
    files = {
        str(number): finished("stella", names, Random(1), number).to_json().encode()
        for number, names in enumerate(
            [("Ana", "Ben", "Cem", "Dorothea Maximiliane Lux", "Emil"), ("Zoë", "", "Ben")]
        )
    }
    bring(tablet.open("shelf"), **files)
    groups = tablet.open("stella").find("[data-group]")
    expect(groups).to_have_text(["Zoë and Ben", "Ana, Ben, Cem, Dorothea Maximiliane Lux and Emil"])
    tablet.tap(groups.last)
    expect(tablet.find('[name="people"]:checked')).to_have_value("5")
    players = tablet.tap(groups.first).do("start").settle("stella-table").record().players
    assert [(player.name, "computer" in player.extras) for player in players] == [
        ("Zoë", False),
        ("Ben", False),
    ]
    expect(tablet.open("chronicle").find(".constellation b")).to_have_count(6)
    for size in (LANDSCAPE, PHONE):
        tablet.turn_to(size)
        assert max(tablet.page.locator(".constellation span").evaluate_all(OFF_THEIR_POINTS)) < 1
