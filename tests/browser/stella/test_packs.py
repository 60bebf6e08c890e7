from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.hosts.hosting import insecure
from tests.drivers.photos import saved, sideways, snapshot, upload
from web.paths import ROOT

SAMPLES = ROOT / "tests" / "web" / "app" / "stella" / "packs" / "format-1"
NAMES = ("Ana", "Ben", "Cem")
DRAWING = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle r="1"/></svg>'
STORED_BYTES = """(store) => {
  const request = store.getAll(), bytes = {};
  request.onsuccess = () => {
    bytes.result = request.result.map((jpeg) => [...jpeg]);
    bytes.onsuccess();
  };
  return bytes;
}"""
FILL_STORAGE_AFTER = """(room) => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...parts) {
    if (this.name === "photos" && room-- === 0) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, parts);
  };
}"""


def pick(tablet, *files):
    tablet.find("[type=file]").set_input_files(files)
    tablet.settle()


def add_photos(tablet, files, outcome):
    pick(tablet, *files)
    expect(tablet.part("outcome")).to_have_text(outcome)
    tablet.settle()


def stored(tablet, store="photos"):
    return tablet.in_store(store, "(store) => store.count()")


def delete_pack(tablet, name):
    row = tablet.open("packs").find(".pack-list li").filter(has_text=name)
    tablet.tap(row.locator('[data-do="delete"]')).do("ask-erase").do("erase")


def option(tablet, field, value):
    return tablet.find(f'[name="{field}"]').locator(f'[value="{value}"]')


def test_photos_are_scaled_turned_and_counted_once_even_on_plain_http(new_tablet, site):
    tablet = new_tablet(insecure(site)).open("packs")
    assert tablet.page.evaluate("crypto.subtle") is None
    tablet.tap('[href="#pack-photos"]').settle("pack-photos")
    files = [
        sideways(),
        upload("<b>broken.heic", b"not a picture", "image/heic"),
        saved(Image.new("RGBA", (40, 30)), "clear.png"),
        saved(Image.new("RGB", (3600, 300)), "panorama.webp"),
        upload("drawing.svg", DRAWING, "image/svg+xml"),
        upload("empty.jpg", b"", "image/jpeg"),
        sideways() | {"name": "copy.jpg"},
    ]
    add_photos(tablet, files, "4 pictures added. 1 was in the pack already.")
    expect(tablet.part("problems")).to_contain_text("<b>broken.heic and empty.jpg")
    expect(tablet.part("filling")).to_contain_text("adds the other 26")

    jpegs = (Image.open(BytesIO(bytes(each))) for each in tablet.in_store("photos", STORED_BYTES))
    images = {image.size: image for image in jpegs}
    assert set(images) == {(900, 1200), (40, 30), (1200, 100), (1200, 600)}
    assert {image.format for image in images.values()} == {"JPEG"}
    assert images[900, 1200].getpixel((450, 100)) == pytest.approx((255, 0, 0), abs=6)
    assert images[40, 30].getpixel((20, 15)) == pytest.approx((230, 220, 195), abs=6)

    tablet.tap(tablet.part("choose").first).do("remove").reload()
    expect(tablet.part("size")).to_have_text("3 pictures")
    assert stored(tablet) == 3


def test_adding_photos_shows_progress_can_be_stopped_and_reports_full_storage(tablet):
    tablet.open("pack-photos").page.evaluate(FILL_STORAGE_AFTER, 2)
    add_photos(tablet, map(snapshot, range(5)), "2 pictures added. 3 were left out.")
    expect(tablet.part("problems")).to_contain_text("storage is full")
    assert stored(tablet) == 2

    # Tapped from within the page, since the test might be slower than the photos.
    tablet.part("gallery").evaluate(
        """(gallery) => new MutationObserver((changes, observer) => {
          const screen = gallery.closest("[data-screen]");
          window.progress = screen.querySelector("[data-part=place]").innerText;
          screen.querySelector("[data-do=stop]").click();
          observer.disconnect();
        }).observe(gallery, { childList: true })"""
    )
    pick(tablet, *map(snapshot, range(40)))
    expect(tablet.part("outcome")).to_contain_text("2 were in it already.")
    expect(tablet.part("outcome")).to_contain_text("were left out.")
    assert tablet.page.evaluate("progress") == "Photo 4 of 40"
    assert 3 <= stored(tablet.settle()) < 40


def test_a_picture_pack_is_played_deleted_and_brought_back_from_its_file(tablet):
    add_photos(tablet.open("pack-photos"), map(snapshot, range(20)), "20 pictures added.")
    source = "pack:" + tablet.page.url.rpartition("/")[2]
    tablet.part("name").fill("<i>Sea")
    with tablet.page.expect_download() as download:
        tablet.settle().do("export").tap(tablet.part("download"))
    exported = upload(download.value.suggested_filename, download.value.path().read_bytes())
    add_photos(tablet.open("packs").open("pack-photos"), [snapshot(0)], "1 picture added.")

    tablet.open("stella").part("pictures").select_option(label="<i>Sea · 20 pictures")
    expect(tablet.part("filling")).to_contain_text("adds the other 10")
    expect(option(tablet, "level-1", "normal")).to_be_disabled()
    # Typing and starting before Python is up keeps the remembered pack.
    tablet.page.reload(wait_until="domcontentloaded")
    tablet.find('[name="name-0"]').fill("Ana")
    tablet.do("start").settle("stella-table")
    table, record = tablet.page.url.partition("#")[2], tablet.record()
    assert record.extras["sources"]["pictures"] == source
    laid_out = record.setup["pictures"][:15]
    photos = tablet.find('.pictures img[src^="blob:"]')
    expect(photos).to_have_count(own := sum(id.startswith("photo:") for id in laid_out))
    assert photos.first.evaluate("(image) => image.decode().then(() => image.naturalWidth)") == 120

    delete_pack(tablet, "Sea")
    assert (stored(tablet, "packs"), stored(tablet)) == (1, 1)
    [shared] = tablet.in_store("photos", "(store) => store.getAllKeys()")
    tablet.open(table)
    blanks = tablet.find(".pictures img:not([src]) + .number")
    expect(blanks).to_have_count(own - (f"photo:{shared}" in laid_out))
    expect(tablet.find(".table")).to_contain_text("pack is not on this device")
    expect(tablet.open("stella").part("lost")).to_be_visible()
    expect(tablet.part("pictures")).to_have_value("built-in")

    pick(tablet.open("packs"), upload("notes.pdf", b"%PDF"), exported)
    expect(tablet.part("lines")).to_contain_text("“notes.pdf” was not imported.")
    pick(tablet, exported)
    expect(tablet.part("lines")).to_contain_text("Already here: 1 pack.")
    tablet.open(table)
    expect(photos).to_have_count(own)
    expect(tablet.find(".table")).not_to_contain_text("pack is not on this device")


def test_words_are_previewed_kept_as_a_draft_saved_and_played(tablet):
    tablet.open().open("pack-words").part("text").fill(" <b>Oma ,夢,<b>oma, Küche")
    expect(tablet.part("line")).to_have_text(["<b>Oma", "夢", "Küche"])
    expect(tablet.do("take").part("objection")).to_contain_text("Add 5 more")
    assert stored(tablet, "packs") == 0

    tablet.reload()
    sheet = '#html:true\r\na\t<i>b</i>\r\n"c, d"\te&nbsp;\r\nGrüse\tKüche\r\n'
    russian = upload("old.csv", "Надежда".encode("cp1251"))
    pick(tablet, russian, upload("a.txt", sheet.encode("cp1252")))
    expect(tablet.part("problems")).to_contain_text("“old.csv” is not saved as UTF-8")
    tablet.tap('[data-column="0"]').tap('[data-column="1"]').do("take")
    tablet.tap('[data-word="Grüse"]').part("spelling").fill("Grüße")
    tablet.page.keyboard.press("Enter")
    words = ["a", "c, d", "Grüße", "b", "e", "<b>Oma", "夢", "Küche"]
    expect(tablet.settle().part("word")).to_have_text(words)

    [pack] = tablet.in_store("packs", "(store) => store.getAll()")
    tablet.set_up("stella", NAMES[:6], words=f"pack:{pack['id']}")
    cards = tablet.record().setup["words"]
    assert {word for card in cards for word in card} == {f"text:{word}" for word in words}
    delete_pack(tablet, "Our words")
    tablet.page.go_back()
    expect(tablet.settle("stella-table").part("word")).to_have_text(
        cards[0][0].removeprefix("text:")
    )


def test_a_pasted_list_never_enters_the_field(tablet):
    field = tablet.open("pack-words").part("text")
    field.fill("Harbour")
    tablet.page.keyboard.insert_text(", ".join(f"Word{n}" for n in range(100_000)))
    expect(tablet.part("problems")).to_contain_text("over 20,000 entries")
    tablet.context.grant_permissions(["clipboard-write"])
    pasted = "\n".join(f"{n}. Word{n}" for n in range(1, 3_001))
    tablet.page.evaluate("(text) => navigator.clipboard.writeText(text)", pasted)
    field.press("ControlOrMeta+v")
    expect(tablet.part("take")).to_have_text("Add 3,000 words")
    expect(tablet.do("take").part("size")).to_have_text("3,000 words")
    assert field.input_value() == "Harbour"


def test_a_pack_that_cannot_be_opened_is_named_with_the_cause(tablet):
    tablet.open().store("packs", "newer", {"format": "lantern-ankh-pack", "version": 2})
    expect(tablet.open("packs").part("leftovers")).to_contain_text("This comes from a newer")


def test_set_up_does_not_offer_computers_with_what_they_cannot_judge(tablet):
    pick(tablet.open("packs"), *SAMPLES.iterdir())
    tablet.tap('[aria-label="Back"]').settle("stella")
    tablet.find('[name="level-3"]').select_option("normal")
    locked = tablet.find(".options").locator("option:disabled")
    expect(locked).to_have_text(
        [
            "Real cards on the table",
            "Sea · 2 pictures",
            "Read out from your own cards",
            "Familie · 8 words",
        ]
    )
    # Filling up a small table can still bring the two together.
    tablet.tap('[data-computers="fewer"]').part("pictures").select_option("real")
    expect(option(tablet, "level-2", "normal")).to_be_disabled()
    tablet.tap('[name="people"][value="1"]').tap('[data-seat="1"] [data-move-up]')
    expect(tablet.find(".clash")).to_be_visible()
    tablet.do("start")
    expect(tablet.toast).to_contain_text("cannot join this game")
    assert stored(tablet, "games") == 0
