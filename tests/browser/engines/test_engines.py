"""Games and files in Firefox and WebKit. `python build.py test --all-browsers` runs these."""

import json
from base64 import b64decode
from io import BytesIO
from random import Random
from unittest.mock import patch

import pytest
from PIL import Image, ImageStat

from game_core import nefertiti as rules
from game_core.nefertiti import bots
from tests.browser.engines.launch import Firefox, WebKit
from tests.browser.engines.tablet import OtherTablet
from tests.browser.hosts.patchy import Patchy
from tests.browser.shell.test_offline import HEAR_WORKERS, LOADS
from tests.browser.tablet import PORTRAIT, SEED
from tests.drivers import nefertiti, stella
from tests.drivers.computers import assert_the_end_is_the_cores, await_person, offered, seated
from web.paths import STATIC
from web.site.build import build
from web.site.files import Site
from web.tools.tasks.browsers import program

ENGINES = {"Firefox": Firefox, "WebKitGTK": WebKit}

# Neither driver picks or downloads files, so they stay in the page. `offered` is the last one out.
FILES = """() => {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => createObjectURL(blob.name ? (window.offered = blob) : blob);
  window.pick = (...files) => {
    const transfer = new DataTransfer(), picker = document.querySelector("[type=file]");
    files.forEach((file) => transfer.items.add(file));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
  };
}"""
# All grain, so that together they are more than Python holds at a time
PICK_PHOTOS = """async (count) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 800, height: 800 });
  const grain = new ImageData(800, 800), photos = [];
  while (photos.length < count) {
    grain.data.forEach((_, index) => (grain.data[index] = Math.random() * 256));
    canvas.getContext("2d").putImageData(grain, 0, 0);
    photos.push(new File([await new Promise((done) => canvas.toBlob(done))], "photo.png"));
  }
  pick(...photos);
}"""
PHOTO_SUMS = """(store) => {
  const request = store.getAll(), sums = {};
  request.onsuccess = () => {
    sums.result = request.result.map((jpeg) => jpeg.reduce((sum, byte) => sum + byte));
    sums.onsuccess();
  };
  return sums;
}"""
AS_TEXT = """() => new Promise((done) => {
  const reader = new FileReader();
  reader.onload = () => done(reader.result.split(",")[1]);
  reader.readAsDataURL(offered);
})"""


@pytest.fixture(scope="module")
def site_folder(tmp_path_factory):
    """The site, with a seed in its first script: WebKit's driver can run none before a page's."""
    folder, add_hashed = tmp_path_factory.mktemp("origin") / "seeded", Site.add_hashed

    def add_seeded(site, name, files):
        if "check.js" in files:
            files |= {"check.js": f"({SEED})(1);".encode() + files["check.js"]}
        return add_hashed(site, name, files)

    with patch.object(Site, "add_hashed", add_seeded):
        build(folder)
    return folder


@pytest.fixture
def host(site_folder):
    with Patchy(site_folder.parent) as host:
        yield host


@pytest.fixture(params=ENGINES)
def tablet(request, host, site_folder, tmp_path):
    with ENGINES[request.param]() as engine:
        engine.start(program(request.param), tmp_path)
        tablet = OtherTablet(engine, f"{host.address}{site_folder.name}/").open()
        assert tablet.page.evaluate("sessionStorage.loads") == "1", "The page is not seeded."
        tablet.remember("pace", "instant")
        yield tablet.tap('[data-language="en"]')
        assert engine.errors() == []


def test_stella_is_resumed_under_its_cover_and_played_to_the_end(tablet):
    tablet.set_up("stella", stella.NAMES[:3], ["", "", "normal"]).do("settle")
    stella.open_slate(tablet, 0)
    tablet.tap(stella.picture(7)).reload()
    assert not tablet.page.evaluate("document.querySelector('[data-marked][data-position]')")
    stella.mark(tablet, 0, [2])
    stella.mark(tablet, 1, [2])
    assert tablet.do("announce").state().slates[:2] == ({2, 7}, {2})

    tablet.turn_to(PORTRAIT)
    while not tablet.part("ending").count():
        assert not tablet.scrolls
        action = offered(tablet, "settle", "any", "continue")
        if action == "settle":
            stella.mark_all(tablet, [[4], [4]])
        else:
            tablet.do(action)
    assert_the_end_is_the_cores(tablet)


def test_with_the_server_stopped_hard_thinks_and_nefertiti_is_played_to_the_end(tablet, host):
    tablet.page.wait_for_function("() => document.documentElement.dataset.offline == 'ready'")
    host.stop()
    tablet.reload()
    pictures = [f"cards/{path.name}" for path in (STATIC / "cards").glob("*.webp")]
    assert all(tablet.page.evaluate(LOADS, pictures))

    tablet.set_up("nefertiti", stella.NAMES[:3], ["", "easy", "easy"])
    rng = Random(1)
    while (state := await_person(tablet)).phase is not rules.Phase.OVER:
        assert not tablet.scrolls
        nefertiti.make(tablet, bots.suggest(rules.view(state, 0), "normal", rng), state)
    assert_the_end_is_the_cores(tablet.do("score"))

    # `hard` thinks by the clock, which no seed repeats, so it makes one move of another game.
    # Were the worker to fail, `normal` would move for it; so the worker itself is heard.
    tablet.page.evaluate(HEAR_WORKERS)
    record = nefertiti.recorded("whole-1", 0)
    await_person(tablet.resume(seated(record, record["setup"]["first"], level="hard")))
    assert tablet.record().moves and tablet.page.evaluate("window.suggested")


def test_a_postcard_is_painted_and_packs_come_back_from_a_backup(tablet):
    def kept():
        packs = tablet.in_store("packs", "(store) => store.getAll()")
        items = [pack[pack["kind"]] for pack in packs]
        moves = json.loads(tablet.stored("games", "test")["record"])["moves"]
        return items, tablet.in_store("photos", PHOTO_SUMS), moves

    tablet.resume(stella.finished()).page.evaluate(FILES)
    tablet.do("postcard").page.wait_for_function("() => window.offered")
    postcard = Image.open(BytesIO(b64decode(tablet.page.evaluate(AS_TEXT))))
    assert (postcard.format, postcard.size) == ("JPEG", (1800, 1200))
    assert min(ImageStat.Stat(postcard).stddev) > 20

    tablet.open("pack-words").part("text").fill("a, b, c, d, e, f")
    tablet.settle().do("take")
    sheet = [*"Nr;Wort\r\n1;Größe\r\n2;Küche".encode("cp1252")]
    tablet.page.evaluate("(bytes) => pick(new File([new Uint8Array(bytes)], 'a.csv'))", sheet)
    assert tablet.settle().do("take").part("word").all_inner_texts() == [
        "Größe",
        "Küche",
        *"abcdef",
    ]
    tablet.open("pack-photos").page.evaluate(PICK_PHOTOS, 8)
    tablet.until(
        lambda: tablet.part("outcome").all_inner_texts() == ["8 pictures added."], "photos"
    )

    before = kept()
    tablet.settle().open("shelf").do("back-up")
    tablet.page.wait_for_function("() => offered.name.endsWith('.lanternbackup')")
    assert tablet.page.evaluate("offered.size") > 2_000_000
    for store in ("games", "summaries", "packs", "photos"):
        tablet.in_store(store, "(store) => store.clear()")
    tablet.open().open("shelf").page.evaluate("pick(offered)")
    [said] = tablet.settle().part("lines").all_inner_texts()
    assert "Added: 1 game and 2 packs" in said
    assert kept() == before
