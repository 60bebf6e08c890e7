"""Faces and young seats in the set-up form, which JavaScript works before Python is up."""

from playwright.sync_api import expect

from tests.browser.tablet import SMALL

ROWS = """(rows) => rows.map((row) => [
  row.querySelector("[type=text]").value,
  row.dataset.face,
  row.querySelector(":checked[type]")?.value,
].filter(Boolean).join(" "))"""


def test_a_face_and_being_young_go_with_the_name(new_tablet):
    tablet = new_tablet(size=SMALL, locale="de-DE")

    def rows():
        return tablet.find(".seating li").evaluate_all(ROWS)

    def choose(selector):
        tablet.page.evaluate("document.getElementById('shield').hidden = true")
        tablet.find(selector).tap()

    held = []
    tablet.page.route("**/python_stdlib.zip", lambda route: held.append(route))
    tablet.page.goto(f"{tablet.address}#stella")
    expect(tablet.find('[name="young-1"]')).to_have_count(1)
    expect(tablet.find("[data-offer]")).to_have_count(0)
    choose('[name="young-1"]')
    for seat, name in enumerate(["Ana", "Mia", "Ben", "Cem"]):
        tablet.find(f'[name="name-{seat}"]').fill(name)
    for selector in ('[data-seat="1"] .wearer', '[value="fox"]', '[data-seat="0"] .wearer'):
        choose(selector)
    expect(tablet.find('[data-wear][value="fox"]')).to_be_disabled()
    for selector in ('[value="owl"]', '[data-seat="2"] [data-move-up]', '[data-offer="words"]'):
        choose(selector)
    choose('[data-offer="voice"]')
    assert rows() == ["Ana owl", "Ben", "Mia fox young", "Cem"]

    choose('[data-do="start"]')
    assert tablet.page.locator("html").get_attribute("data-state") != "ready"
    tablet.until(lambda: tablet.page.evaluate("true") and held, "the runtime's request")
    held[0].continue_()
    record = tablet.settle("stella-table").record()
    assert (record.setup["young"], record.extras["sources"]["words"]) == ([2], "young")
    expect(tablet.do("menu").setting("read-aloud")).to_have_value("on")

    tablet.open("stella").find('[name="name-2"]').fill("Opa")
    assert rows() == ["Ana owl", "Ben", "Opa", "Cem"]
    tablet.find('[name="name-3"]').fill("mia")
    assert rows()[3] == "mia fox young"
    choose("[data-group]")
    assert rows() == ["Ana owl", "Ben", "Mia fox young", "Cem"]
    assert not tablet.tap('[name="people"][value="7"]').tap('[data-computers="more"]').scrolls
    assert not tablet.small_targets()
