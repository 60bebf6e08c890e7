"""No game is lost to a damaged save, to storage, to a second tab or to a bug of ours."""

import json
from copy import copy
from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect

from game_core import nefertiti as rules
from tests.browser.engines.launch import until
from tests.drivers import nefertiti, stella
from tests.drivers.shelf import bring, cards, download, fill, options, stored

DENY_STORAGE = """
const refuse = () => { throw new DOMException("Denied", "SecurityError"); };
IDBFactory.prototype.open = refuse;
Object.defineProperty(window, "localStorage", { get: refuse });
"""
DROPPED_CONNECTION = """
const { transaction } = IDBDatabase.prototype, used = new Set();
IDBDatabase.prototype.transaction = function (...parts) {
  used.add(this);
  return transaction.apply(this, parts);
};
window.dropConnections = () => used.forEach((connection) => connection.close());
"""
USE_UP_LOCAL_STORAGE = """() => {
  for (let size = 1e6, key = 0; size >= 1; key++) {
    try { localStorage.setItem(key, "x".repeat(size)); } catch { size /= 10; }
  }
}"""
USE_UP_QUOTA = """async () => {
  for (let size = 65536, key = 0; size > 64 && key < 500; key++) {
    const ballast = crypto.getRandomValues(new Uint8Array(size));
    await database.write([["photos", `${key}`, ballast, null]]).catch(() => (size /= 4));
  }
}"""


def test_a_damaged_save_fails_alone_stays_untouched_and_can_be_exported(tablet):
    fill(tablet.open(), 4)
    torn = json.dumps({"format": 1, "record": '{"format": 1, "ga', "notes": "{}", "revision": 1})
    tablet.in_store("games", f"(store) => store.put({torn}, 'game-0')")
    tablet.in_store("summaries", "(store) => store.put({ played: 'x', names: 7 }, 'game-2')")
    tablet.in_store("games", "(store) => store.put('rubble', 'lost')")
    before = stored(tablet)

    tablet.reload().tap(tablet.part("link"))
    expect(tablet.toast).to_contain_text("This is damaged. It is kept as it is")
    tablet.settle("home").open("shelf")
    expect(cards(tablet)).to_have_count(5)
    tablet.tap(cards(tablet).first.locator('[data-do="resume"]'))
    expect(tablet.part("damage")).to_contain_text("This is not JSON")
    assert download(tablet.do("export"))[1] == b'{"format": 1, "ga'
    expect(cards(tablet).filter(has_text="Damaged")).to_have_count(2)
    assert download(options(tablet, 4).do("export"))[1] == b'"rubble"'

    assert "Already here: 5 games" in bring(tablet, all=download(tablet.do("back-up"))[1])
    tablet.tap(cards(tablet).nth(3).locator('[data-do="resume"]')).settle("nefertiti-table")
    assert stored(tablet) == before


def test_full_storage_is_reported_and_play_goes_on_until_there_is_room(tablet):
    tablet.resume(nefertiti.recorded("whole-1", 0))
    steps = nefertiti.steps(nefertiti.recorded("whole-1", 3))
    tablet.page.evaluate(
        """() => {
          const { put } = IDBObjectStore.prototype;
          window.isFull = true;
          IDBObjectStore.prototype.put = function (...values) {
            const error = new DOMException("Full", "QuotaExceededError");
            if (isFull && this.name === "summaries") throw error;
            return put.apply(this, values);
          };
        }"""
    )
    for number in (1, 2):
        nefertiti.make(tablet, steps[number].move, steps[number - 1].state)
    expect(tablet.part("unsaved")).to_contain_text("storage is full")
    assert tablet.record().moves == ()
    assert len(json.loads(download(tablet.do("export"))[1])["moves"]) == 2

    expect(cards(tablet.open("shelf"))).to_contain_text("Not saved")
    tablet.do("resume").settle("nefertiti-table")
    expect(tablet.part("unsaved")).to_be_visible()
    tablet.page.evaluate("isFull = false")
    nefertiti.make(tablet, steps[3].move, steps[2].state)
    expect(tablet.part("unsaved")).to_have_count(0)
    assert tablet.state() == steps[3].state


def test_a_really_full_storage_warns_before_a_reload_and_erasing_makes_room(tablet):
    browser = tablet.context.new_cdp_session(tablet.page)
    origin = tablet.open().page.evaluate("origin")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 500_000})
    fill(tablet.resume(nefertiti.recorded("whole-1", 0)), 2)
    # Chromium goes by the room that it last saw, until that is used up.
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tablet.page.evaluate(USE_UP_QUOTA)
    tablet.page.evaluate(USE_UP_LOCAL_STORAGE)
    dialogs = []
    tablet.page.on("dialog", lambda dialog: (dialogs.append(dialog.type), dialog.dismiss()))
    nefertiti.make(tablet, rules.legal_moves(tablet.state())[0])
    expect(tablet.part("unsaved")).to_contain_text("storage is full")
    tablet.page.evaluate("location.reload()")
    until(lambda: tablet.settle() and dialogs == ["beforeunload"], "the warning")

    options(tablet.open("shelf"), 1).do("delete").do("erase")
    assert set(stored(tablet)) == {"test", "game-1"}
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(cards(tablet).first).not_to_contain_text("Not saved")
    assert len(json.loads(stored(tablet)["test"]["record"])["moves"]) == 1


def test_nobody_notices_that_a_sleep_has_closed_the_connection(tablet):
    tablet.context.add_init_script(DROPPED_CONNECTION)
    fill(tablet.open(), 3)

    def asleep():
        tablet.page.evaluate("dropConnections()")
        return tablet

    state = tablet.resume(nefertiti.recorded("whole-1", 0)).state()
    nefertiti.make(asleep(), rules.legal_moves(state)[0], state)
    assert len(tablet.record().moves) == 1 and not tablet.part("unsaved").count()
    expect(asleep().open().part("link")).to_have_count(3)
    expect(cards(asleep().open("shelf"))).to_have_count(4)
    _, backup = download(asleep().do("back-up"))
    assert len(json.loads(ZipFile(BytesIO(backup)).read("backup.json"))["games"]) == 4


def test_where_storage_is_denied_a_game_is_played_listed_and_backed_up(tablet):
    tablet.context.add_init_script(DENY_STORAGE)
    tablet.set_up("stella", ["Ana", "Ben", "Cem"])
    expect(tablet.part("unsaved")).to_be_visible()
    stella.mark(tablet.do("dismiss").do("settle"), 0, [5])
    expect(tablet.open().part("players")).to_have_text("Ana, Ben and Cem")
    assert tablet.find("html[data-postpone-update]").count() == 1

    _, backup = download(tablet.open("shelf").do("back-up"))
    [game] = json.loads(ZipFile(BytesIO(backup)).read("backup.json"))["games"]
    assert game["notes"]["slates"] == [{"seat": 0, "marks": [5]}]
    assert "does not allow this page" in bring(tablet, backup=backup)


def test_two_tabs_never_overwrite_each_others_moves(tablet):
    state = tablet.resume(nefertiti.recorded("whole-1", 0)).state()
    other = copy(tablet)
    other.page = tablet.context.new_page()
    other.open("nefertiti-table/test")
    first, second = rules.legal_moves(state)[:2]

    nefertiti.make(tablet, first)
    nefertiti.make(other, second, state)
    expect(other.part("other-tab")).to_contain_text("went on in another tab")
    assert other.record().moves == (first.to_data(),)

    reply = rules.legal_moves(other.state())[0]
    nefertiti.make(other, reply)
    assert tablet.record().moves == (first.to_data(), reply.to_data())


def test_a_move_shows_within_its_tap_and_is_saved_though_no_frame_follows(tablet):
    state = tablet.resume(nefertiti.recorded("whole-1", 0)).state()
    nefertiti.choose(tablet, first := rules.legal_moves(state)[0])
    confirm = """(then) => {
      const frame = requestAnimationFrame;
      window.requestAnimationFrame = () => {};
      document.querySelector('.n-prompt-bar [data-do="confirm"]').click();
      window.requestAnimationFrame = frame;
      if (then) location.hash = then;
      return document.querySelector(".n-space[data-last]").dataset.seat;
    }"""
    assert tablet.page.evaluate(confirm) == str(first.seat)
    assert tablet.settle().record().moves == (first.to_data(),)

    # Nor is one lost when the table is left in the same instant.
    nefertiti.choose(tablet, second := rules.legal_moves(tablet.state())[0])
    assert tablet.page.evaluate(confirm, "home") == str(second.seat)
    tablet.settle("home").reload().open("nefertiti-table/test")
    assert tablet.record().moves == (first.to_data(), second.to_data())


def test_a_bug_leaves_the_save_intact_and_offers_to_export_and_reload(tablet):
    tablet.set_up("stella", ["Ana", "Ben", "Cem"])
    before, record = stored(tablet), tablet.record()
    # From now on every draw raises, and so does this handler.
    tablet.page.evaluate(
        """() => {
          const get = () => { throw new Error("Planted"); };
          Object.defineProperty(document.querySelector("dialog.zoom"), "open", { get });
          document.querySelector('[data-do="settle"]').dataset.do = "planted";
        }"""
    )
    bug = tablet.do("planted").find('[data-dialog="bug"]')
    expect(bug).to_contain_text("Your games are saved")
    assert json.loads(download(tablet.do("rescue"))[1]).items() >= record.to_data().items()

    tablet.do("planted")
    with tablet.page.expect_navigation():
        bug.locator("[data-reload]").click()
    assert stella.stage(tablet.settle("stella-table")) == "look" and stored(tablet) == before
    assert tablet.problems and all("lanted" in problem for problem in tablet.problems)
    tablet.problems.clear()
