"""A game and the real IndexedDB, when that is slow, taken or lost."""

import pytest
from playwright.sync_api import expect

from game_core import nefertiti as rules
from tests.drivers import nefertiti

# Each is run in another tab, and holds the database until `letGo()`.
HOLD_A_TRANSACTION = """async (site) => {
  const request = indexedDB.open(site);
  await new Promise((resolve) => (request.onsuccess = resolve));
  const store = request.result.transaction("games", "readwrite").objectStore("games");
  let isHeld = true;
  const ask = () => isHeld && (store.count().onsuccess = ask);
  ask();
  window.letGo = () => (isHeld = false);
}"""
HOLD_THE_FIRST_VERSION = """async (site) => {
  const request = indexedDB.open(site, 1);
  request.onupgradeneeded = ({ target: { result } }) => {
    for (const name of ["games", "editions", "packs", "photos"]) result.createObjectStore(name);
    result.createObjectStore("summaries").createIndex("played", "played");
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  window.letGo = () => request.result.close();
}"""
LOSE_THE_DATABASE = """() => {
  const refuse = () => { throw new DOMException("Connection lost", "UnknownError"); };
  IDBFactory.prototype.open = IDBDatabase.prototype.transaction = refuse;
}"""
SITE = "lantern-ankh:/some/path/"


@pytest.fixture
def other_tab(tablet):
    """Of the same origin, but without the app."""
    page = tablet.context.new_page()
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(f"{tablet.address}blank")
    return page


def test_a_reload_as_the_dice_appear_does_not_roll_them_again(tablet):
    record, _roll = nefertiti.first("whole-1", lambda state, move: isinstance(move, rules.Roll))
    with tablet.resume(record).page.expect_navigation():
        tablet.page.evaluate(
            """() => {
              // Nothing reaches the database before the page has gone.
              IDBDatabase.prototype.transaction = () => { throw new Error("Too late"); };
              document.querySelector('[data-do="roll"]').click();
              location.reload();
            }"""
        )
    assert tablet.settle("nefertiti-table").record().moves[len(record["moves"])]["type"] == "roll"
    assert not tablet.part("unsaved").count()


def test_play_goes_on_while_another_tab_holds_a_transaction(tablet, other_tab):
    steps = nefertiti.steps(nefertiti.recorded("whole-1", 3))
    tablet.resume(nefertiti.recorded("whole-1", 0))
    other_tab.evaluate(HOLD_A_TRANSACTION, SITE)
    for number in (1, 2):
        nefertiti.make(tablet, steps[number].move, steps[number - 1].state)
        expect(tablet.part("unsaved")).to_contain_text("perhaps with another tab")
    other_tab.evaluate("letGo()")
    expect(tablet.part("unsaved")).to_have_count(0)
    assert tablet.state() == steps[2].state


def test_a_blocked_upgrade_delays_neither_the_start_nor_a_game(tablet, other_tab):
    other_tab.evaluate(HOLD_THE_FIRST_VERSION, SITE)
    expect(tablet.open().part("unread")).to_contain_text("perhaps with another tab")
    tablet.set_up("stella", ["Ana", "Ben", "Cem"])
    expect(tablet.part("unsaved")).to_be_visible()
    other_tab.evaluate("letGo()")
    expect(tablet.part("unsaved")).to_have_count(0)
    assert tablet.record().players[0].name == "Ana"


def test_a_game_survives_the_reload_that_brings_a_lost_database_back(tablet):
    steps = nefertiti.steps(nefertiti.recorded("whole-1", 1))
    tablet.resume(nefertiti.recorded("whole-1", 0)).page.evaluate(LOSE_THE_DATABASE)
    nefertiti.make(tablet, steps[1].move, steps[0].state)
    with tablet.page.expect_navigation():
        tablet.part("unsaved").locator("[data-reload]").tap()
    assert tablet.settle("nefertiti-table").state() == steps[1].state
    assert not tablet.part("unsaved").count()
