"""The shelf by touch: finding, keeping and carrying games."""

import json

from playwright.sync_api import expect

from game_core import Record
from tests.browser.tablet import PHONE, SIZES
from tests.drivers import stella
from tests.drivers.shelf import bring, cards, download, fill, options, stored
from tests.game_core.recorded import recorded
from web.paths import ROOT

BACKUP = (ROOT / "tests" / "saves" / "format-1" / "backup.lanternbackup").read_bytes()

SPIES = """
window.seen = { persist: 0, summaries: 0, wholeStores: 0 };
const count = (owner, method, name) => {
  const original = owner[method];
  owner[method] = function (...values) {
    seen[name] += 1;
    return original.apply(this, values);
  };
};
count(StorageManager.prototype, "persist", "persist");
const { getAll } = IDBIndex.prototype;
IDBIndex.prototype.getAll = function (...values) {
  const request = getAll.apply(this, values);
  request.addEventListener("success", () => (seen.summaries += request.result.length));
  return request;
};
for (const method of ["getAll", "getAllKeys"]) {
  const original = IDBObjectStore.prototype[method];
  IDBObjectStore.prototype[method] = function (range) {
    seen.wholeStores += !range?.lower;
    return original.call(this, range);
  };
}
navigator.canShare = () => true;
navigator.share = async ({ files }) => (window.shared = files[0].name);
"""


def is_too_wide(tablet):
    return tablet.page.evaluate("document.documentElement.scrollWidth > innerWidth")


def test_a_new_game_keeps_the_old_one_and_deleting_can_be_taken_back(tablet):
    tablet.context.add_init_script(SPIES)
    tablet.set_up("stella", ["Ana", "Ben", "Cem"])
    stella.mark_all(tablet, [[0], [0, 1], [2]])
    old = tablet.record()
    tablet.set_up("nefertiti", ["Dora", "Emil", "Fay"]).open()
    assert tablet.page.evaluate("seen.persist") == 1
    expect(tablet.part("players")).to_have_text(["Dora, Emil and Fay", "Ana, Ben and Cem"])
    expect(tablet.part("welcome")).to_have_count(0)

    tablet.tap('footer [href="#shelf"]').settle("shelf")
    before = stored(tablet)
    options(tablet, 1).do("export").tap(tablet.part("share"))
    name, content = download(tablet)
    exported = json.loads(content)
    assert exported.pop("table_notes")["done"] == [0, 1, 2]
    assert exported == old.to_data() and tablet.page.evaluate("shared") == name
    options(tablet, 1).do("delete")
    expect(cards(tablet)).to_have_count(1)
    tablet.tap(tablet.part("undo"))
    expect(cards(tablet)).to_have_count(2)

    options(tablet, 1).do("delete").open()
    expect(tablet.part("players")).to_have_text(["Dora, Emil and Fay"])
    tablet.reload().open("shelf").tap('[data-section="deleted"]').do("put-back")
    assert stored(tablet) == before

    options(tablet.tap('[data-section="all"]'), 1).tap(tablet.part("rematch"))
    tablet.page.wait_for_url(lambda url: "table" in url and old.extras["id"] not in url)
    new = tablet.settle("stella-table").record()
    assert (new.players, new.moves) == (old.players, ()) and new.setup != old.setup
    tablet.page.go_back()

    options(tablet.settle("shelf"), 0).do("delete").tap('[data-section="deleted"]')
    tablet.do("ask-erase").do("erase")
    assert stored(tablet) == before
    tablet.tap(cards(tablet).nth(1).locator('[data-do="resume"]')).settle("stella-table")
    assert (tablet.record(), stella.stage(tablet)) == (old, "reveal")


def test_a_first_start_offers_a_backup_which_carries_everything_over(new_tablet):
    first, second = new_tablet().open(), new_tablet()
    first.tap(first.part("welcome").locator("a")).settle("shelf")
    said = bring(first, old=BACKUP)
    assert said == (
        "“old”: Added: 2 games, 2 packs and 1 edition. "
        "Cannot be opened, but kept unchanged: 1 game. Settings taken over."
    )
    name, backup = download(first.do("back-up"))
    assert name.endswith(".lanternbackup")
    expect(first.part("lines")).to_have_text(
        "The backup holds 3 games, 2 packs, 1 edition and the settings. "
        "Cannot be opened, but kept unchanged: 1 game."
    )

    assert "incomplete" in bring(second.open("shelf"), torn=backup[:-200])
    assert stored(second) == {}
    assert bring(second, old=backup) == said
    assert bring(second, again=backup) == "“again”: Already here: 3 games, 2 packs and 1 edition."
    assert stored(second) == stored(first)
    assert second.in_store("photos", "(store) => store.count()") == 2

    second.tap(cards(second).filter(has_text="Zoë").locator('[data-do="resume"]'))
    stella.open_slate(second.settle("stella-table"), 1)
    assert stella.marked(second) == {3, 4, 9}
    expect(second.open("stella").find('[name="name-2"]')).to_have_value("Zoë")


def test_odd_records_break_no_address_file_name_or_layout(tablet):
    record = recorded("stella-whole-1") | {"id": "../#a/replay"}
    names = ["W" * 5000, "مريم عبد الله", "<img src=x>👩‍👩‍👧\n\ud800", "\u2069\u202eabc"]
    for player, name in zip(record["players"], names, strict=False):
        player["name"] = name
    files = {
        "odd": json.dumps(record).encode("utf-16"),
        "big": b"{" + bytes(2_000_000),
        "x": b"GIF",
    }
    assert bring(tablet.open("shelf"), **files).split("\n\n") == [
        "“odd”: Added: 1 game.",
        "“big” was not imported. “big” is too large: 2 MB is the limit.",
        "“x” was not imported. This is neither the record of a game nor a backup.",
    ]
    expect(cards(tablet)).to_contain_text("<img src=x>")
    for size in SIZES:
        tablet.turn_to(size)
        assert not is_too_wide(tablet) and cards(tablet).bounding_box()["height"] < 300
    name, content = download(options(tablet.do("dismiss"), 0).do("export"))
    record["players"][2]["name"] = names[2].removesuffix("\ud800")
    assert json.loads(content)["players"] == record["players"] and "/" not in name
    tablet.do("resume").settle("stella-table")
    assert len(tablet.part("verdict").inner_text()) < 80 and not is_too_wide(tablet)


def test_500_games_cost_home_a_few_summaries_and_keep_the_shelf_short(new_tablet):
    tablet = new_tablet(locale="de-DE")
    tablet.context.add_init_script(SPIES)
    fill(tablet.open(), 500)
    tablet.reload()
    expect(tablet.part("link")).to_have_count(3)
    seen = tablet.page.evaluate("seen")
    assert seen["wholeStores"] == 0 and 0 < seen["summaries"] <= 31
    for size in SIZES:
        tablet.turn_to(size)
        assert not tablet.scrolls or size == PHONE

    tablet.open("shelf")
    expect(tablet.part("count")).to_have_text(["500", "250", "250", "0"])
    expect(cards(tablet)).to_have_count(24)
    assert tablet.small_targets() == [] and not is_too_wide(tablet)
    expect(cards(tablet.do("more"))).to_have_count(48)
    tablet.tap('[data-section="finished"]').part("search").fill("nefer ANA")
    expect(cards(tablet).locator("h2")).to_have_text(["Nefertiti"] * 24)

    before = stored(tablet)["game-1"]
    options(tablet, 0).tap(tablet.part("replay")).settle("nefertiti-table")
    moves = len(recorded("nefertiti-whole-1")["moves"])
    tablet.tap('[data-do="step"][data-by="1"]')
    expect(tablet.part("replay-place")).to_have_text(f"Zug 1 von {moves}")
    tablet.part("scrubber").fill(str(moves))
    expect(tablet.part("replay-place")).to_have_text(f"Zug {moves} von {moves}")
    tablet.part("scrubber").fill("3")
    _, content = download(tablet.do("menu").do("export"))
    assert Record.from_json(content) == Record.from_json(before["record"])
    assert tablet.in_store("games", "(store) => store.get('game-1')") == before
