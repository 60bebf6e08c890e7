"""All that each release left on a tablet opens in place. The samples never change."""

import json

from playwright.sync_api import expect

from tests.browser.hosts.hosting import insecure
from tests.browser.tablet import PHONE
from tests.drivers import phones, stella
from tests.drivers.shelf import cards
from web.paths import ROOT

DEVICE, SECOND = (
    json.loads((ROOT / "tests" / "saves" / f"format-{n}" / "device.json").read_bytes())
    for n in (1, 2)
)
# Without an icon of its own, a page has the browser ask the host for one.
EMPTY_PAGE = {"content_type": "text/html", "body": '<link rel="icon" href="data:,">'}
# As the releases laid their storage out
LEAVE_BEHIND = """async ({ version = 1, stores = {}, settings }) => {
  const site = `lantern-ankh:${new URL(".", location.href).pathname}`;
  for (const name in settings) localStorage.setItem(`${site} ${name}`, settings[name]);
  const opening = indexedDB.open(site, version);
  opening.onupgradeneeded = () => {
    for (const name in stores) {
      const store = opening.result.createObjectStore(name);
      if (name == "summaries") store.createIndex("played", "played");
      for (const [key, value] of Object.entries(stores[name])) {
        const bytes = () => Uint8Array.from(atob(value), (letter) => letter.charCodeAt());
        store.put(name == "photos" ? bytes() : value, key);
      }
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""


def left_with(device, stored):
    device.page.route("**/earlier", lambda route: route.fulfill(**EMPTY_PAGE), times=1)
    device.page.goto(f"{device.address}earlier")
    device.page.evaluate(LEAVE_BEHIND, stored)
    return device


def assert_unchanged(tablet, device):
    for name, entries in device["stores"].items():
        if name != "photos":
            assert {key: tablet.stored(name, key) for key in entries} == entries


def test_its_storage_routes_links_and_codes_work_after_the_update(new_tablet, site):
    tablet = left_with(new_tablet(insecure(site)), DEVICE).open()
    expect(tablet.part("link")).to_have_count(3)
    expect(tablet.open("shelf").part("count")).to_have_text(["4", "3", "0", "1"])
    expect(cards(tablet).filter(has_text="Damaged")).to_have_count(1)
    expect(tablet.open("packs").part("name")).to_have_text(["Holiday", "Family"])
    expect(tablet.open(f"pack-photos/{'a1' * 12}").find('img[src^="blob:"]')).to_have_count(2)
    expect(tablet.open(f"pack-words/{'b2' * 12}").part("size")).to_have_text("8 words")
    expect(tablet.open("pack-words").part("preview").locator("li")).to_have_text(["Attic", "Rain"])
    titles = tablet.open("editions").find(".edition-list h2")
    expect(titles).to_have_text(["House edition", "Kitchen table", "Half typed"])
    [edition] = DEVICE["stores"]["editions"]
    expect(tablet.open(f"edition/{edition}").part("name")).to_have_value("Kitchen table")
    expect(tablet.open("nefertiti").part("edition")).to_have_value(edition)
    expect(tablet.find('[name="name-0"]')).to_have_value("Dora")
    expect(tablet.open("stella").part("pictures")).to_have_value(f"pack:{'a1' * 12}")

    for id, summary in DEVICE["stores"]["summaries"].items():
        if "game" in summary:
            moves = len(json.loads(DEVICE["stores"]["games"][id]["record"])["moves"])
            place = tablet.open(f"{summary['game']}-table/{id}/replay").part("replay-place")
            expect(place).to_have_text(f"Move 0 of {moves}")
    expect(tablet.open("stella-table/lesson").part("caption")).to_be_visible()
    expect(tablet.open("nefertiti-table/lesson").part("caption")).to_be_visible()
    assert_unchanged(tablet, DEVICE)

    phone, scanned = new_tablet(insecure(site), size=PHONE), DEVICE["phone"]
    link = phones.scan(tablet.open(scanned["table"]).do("use-phones"))
    phones.follow(left_with(phone, scanned), link)
    assert phone.part("code").inner_text() == scanned["code"]
    assert stella.marked(phones.turn_to(phone, "slate")) == {2, 14}
    phones.hand_in(tablet, 1, scanned["code"])
    notes = json.loads(tablet.stored("games", scanned["table"].partition("/")[2])["notes"])
    assert notes["slates"] == [{"seat": 1, "marks": [2, 14]}]

    tablet.page.goto(f"{tablet.address}#{scanned['table']}/rematch")
    tablet.page.wait_for_url(lambda url: scanned["table"] not in url)
    assert tablet.settle("stella-table").record().extras["sources"]["pictures"].startswith("pack:")


def test_the_second_version_of_the_database_opens_in_place(tablet):
    """tests/web/app/shelf/test_format_2.py looks at each thing in it."""
    expect(cards(left_with(tablet, SECOND).open("shelf"))).to_have_count(7)
    [holiday] = [id for id, pack in SECOND["stores"]["packs"].items() if "photos" in pack]
    expect(tablet.open(f"pack-photos/{holiday}").find('img[src^="blob:"]')).to_have_count(2)
    expect(tablet.open("nefertiti").find('[name="name-0"]')).to_have_value("Gus")
    expect(tablet.open("stella").part("pictures")).to_have_value("real")
    assert_unchanged(tablet, SECOND)


def test_a_further_step_of_the_upgrade_keeps_every_store(tablet):
    left_with(tablet, DEVICE).open()
    tablet.page.evaluate(
        """async () => {
          database.STEPS.push((upgraded) => upgraded.createObjectStore("later"));
          await database.write([["later", "key", {}, null]]);
        }"""
    )
    assert tablet.stored("later", "key") == {}
    assert_unchanged(tablet, DEVICE)
    assert tablet.in_store("photos", "(store) => store.count()") == 2
