from playwright.sync_api import expect

from tests.drivers import stella


def test_a_french_browser_gets_french_by_itself(new_tablet):
    record = stella.dealt(3)
    record["setup"]["words"][0] = ["word:holidays", "word:courage"]
    tablet = new_tablet(locale="fr-CA").resume(record)
    expect(tablet.find("html")).to_have_attribute("lang", "fr")
    expect(tablet.find(".clue")).to_contain_text("Manche 1 sur 4")
    expect(tablet.find(".clue")).to_contain_text("Vacances")

    tablet.page.goto(f"{tablet.address}slate/")
    expect(tablet.settle().find("h1")).to_have_text("Ce lien ne contient aucune manche de Stella")
