"""The seats of the set-up forms, which are worked by JavaScript, before Python is up."""

from playwright.sync_api import expect

ROWS = """(rows) => rows.map((row) =>
  [...row.querySelectorAll("[type=text], select")].map((field) => field.value).join(" ").trim())"""
# As the first release remembered a table
REMEMBERED = {"seats": "5", "pictures": "built-in", "words": "young"} | {
    f"{field}-{seat}": value
    for seat, row in enumerate(["Ana/", "Robo/normal", "Cem/", "Dora/", "Emil/", "Fay/"])
    for field, value in zip(("name", "level"), row.split("/"), strict=True)
}


def test_the_number_of_people_fills_the_table_and_forgets_no_name(tablet):
    def rows():
        return tablet.find(".seating li").evaluate_all(ROWS)

    def choose(selector):
        tablet.page.evaluate("document.getElementById('shield').hidden = true")
        tablet.find(selector).tap()
        return rows()

    def people(count):
        return choose(f'[name="people"][value="{count}"]')

    held = []
    tablet.page.route("**/python_stdlib.zip", lambda route: held.append(route))
    tablet.page.goto(f"{tablet.address}#nefertiti")
    expect(tablet.find('[name="people"]:checked')).to_have_value("4")
    expect(tablet.find("[data-computers]")).to_have_count(0)
    assert people(1) == ["", "normal", "normal"]
    assert choose('[data-computers="more"]') == ["", "normal", "normal", "normal"]
    expect(tablet.find('[data-computers="more"]')).to_have_count(0)
    assert people(2) == ["", "", "normal", "normal"]

    tablet.remember("stella-setup", REMEMBERED)
    tablet.page.goto(f"{tablet.address}#stella")
    expect(tablet.find('[data-screen="stella"] [name="people"]:checked')).to_have_value("4")
    assert rows() == ["Ana", "Robo tycho", "Cem", "Dora", "Emil"]
    assert choose('[data-computers="fewer"]') == ["Ana", "Cem", "Dora", "Emil"]
    assert people(2) == ["Ana", "Cem"]
    assert people(1) == ["Ana", "tycho"]
    assert choose('[data-computers="more"]') == ["Ana", "tycho", "selene"]
    tablet.find('[name="level-2"]').select_option("tycho")
    assert rows() == ["Ana", "selene", "tycho"]
    expect(tablet.find('[data-face="tycho"] .way')).to_contain_text("literally")
    expect(tablet.find('[name="name-2"]')).to_have_attribute("placeholder", "Tycho")
    assert people(2) == ["Ana", "Cem"]
    assert people(8) == ["Ana", "Cem", "Dora", "Emil", "", "Fay", "", ""]
    assert people(2) == ["Ana", "Cem"]
    assert choose('[data-computers="more"]') == ["Ana", "Cem", "selene"]
    assert choose('[data-seat="2"] [data-move-up]') == ["Ana", "selene", "Cem"]

    choose('[data-do="start"]')
    assert tablet.page.locator("html").get_attribute("data-state") != "ready"
    tablet.until(lambda: tablet.page.evaluate("true") and held, "the runtime's request")
    held[0].continue_()
    players = tablet.settle("stella-table").record().players
    assert [(each.name, each.extras) for each in players] == [
        ("Ana", {}),
        ("", {"computer": "normal", "character": "selene"}),
        ("Cem", {}),
    ]
