from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

from game_core.nefertiti import house_edition, parse_edition
from tests.browser.tablet import SIZES

HOUSE = files("game_core.nefertiti").joinpath("house.toml").read_text("utf-8")
NEW = '[data-part="new"]'
ROWS, CLOSES = "markets.giza.left.rows", "markets.giza.left.closes"
MARKUP = '<img src=x> {name} "שלום" ' + "W" * 30


def field(tablet, name):
    return tablet.find(f'[data-field="{name}"]')


def type_in(tablet, values):
    for name, text in values.items():
        field(tablet, name).fill(text)
    return tablet.settle()


def notes(tablet, place):
    return tablet.page.locator(f'[id="notes-{place}"]')


def titles(tablet):
    return tablet.find(".edition-list h2")


def last(tablet, action):
    """Tap a button of the newest edition."""
    return tablet.tap(tablet.find(".edition-list article").last.locator(f'[data-part="{action}"]'))


def import_file(tablet, content):
    file = {"name": "box.toml", "mimeType": "text/plain", "buffer": content}
    tablet.part("picker").set_input_files(file)
    return tablet.settle().part("lines")


def exported(tablet):
    with tablet.page.expect_download() as download:
        tablet.tap(tablet.part("download"))
    tablet.page.keyboard.press("Escape")
    return Path(download.value.path()).read_bytes()


def assert_fits(tablet):
    for size in SIZES:
        tablet.turn_to(size)
        assert tablet.page.evaluate("document.documentElement.scrollWidth") <= size[0]
        assert tablet.small_targets() == []


def test_a_fault_is_told_at_its_field_and_nothing_typed_is_lost(tablet):
    tablet.open("editions").tap(NEW).settle("edition")
    picture = tablet.find(".edition-frame").first
    type_in(tablet, {ROWS: "1 2C\n. 12p"})
    expect(picture.locator('[data-part="bid"]')).to_have_text(["1", "2", "12"])
    field(tablet, f"{CLOSES}.rule").select_option("line")
    # On the way no direction at all is ticked.
    for direction in ("row", "column", "diagonal", "diagonal"):
        tablet.tap(field(tablet, f"{CLOSES}.{direction}"))
    expect(picture).to_contain_text("5 servants in a diagonal")
    expect(notes(tablet, CLOSES)).to_contain_text("can never be met")

    typed = {"name": MARKUP, "points.harp[1]": "700", ROWS: "1 2C\n. 12x"}
    type_in(tablet, typed).do("save")
    expect(field(tablet, "points.harp[1]")).to_be_focused()
    expect(field(tablet, "points.harp[1]")).to_have_accessible_description(
        "“Harp, 2 holders” must be from 0 to 99, not 700."
    )
    expect(tablet.part("state")).to_have_text("2 fields need mending")
    assert tablet.in_store("editions", "(store) => store.count()") == 0
    assert_fits(tablet)

    tablet.reload().open().tap('[data-language="de"]').open("editions")
    expect(import_file(tablet, b"name = ")).to_contain_text("wurde nicht importiert")
    last(tablet, "edit").settle("edition")
    assert {name: field(tablet, name).input_value() for name in typed} == typed
    expect(notes(tablet, ROWS)).to_contain_text("linke Markthälfte, Reihe 2“ enthält „12x“")

    type_in(tablet, {"points.harp[1]": "8", ROWS: "1 2C\n. 12p"}).do("save").settle("editions")
    expect(titles(tablet)).to_have_text(["Hausausgabe", MARKUP])
    assert_fits(tablet)
    edition = parse_edition(exported(last(tablet, "export")))
    stall = edition.stalls["giza"]["left"]
    assert (edition.name, edition.points["harp"]) == (MARKUP, (9, 8, 5))
    assert (stall.rows, stall.closes) == (("1 2c", ". 12p"), ("line", 5, None, ("diagonal",)))

    type_in(last(tablet, "edit").settle("edition"), {"name": "Slip"})
    tablet.tap(tablet.part("ask-discard")).do("discard").settle("editions")
    expect(field(last(tablet, "edit").settle("edition"), "name")).to_have_value(MARKUP)


def test_a_file_is_imported_once_and_a_bad_one_changes_nothing(tablet):
    box = HOUSE.replace("House edition", "Jörgs Spiel")
    tablet.open("editions")
    windows = box.replace("\n", "\r\n")
    expect(import_file(tablet, windows.encode("utf-8-sig"))).to_contain_text("Added: 1 edition")
    for content, sentence in (
        (windows.encode("utf-16"), "Already here"),
        (box.replace("3 4c 5", "3 4x 5").encode(), "“Giza, left stall, row 2” has “4x”"),
        (box.encode("cp1252"), "Save it as UTF-8"),
        (b"#" * 5_000_000, "0.1 MB is the limit"),
        (b"a = " + b"[" * 90_000, "not an edition’s TOML file"),
        (b"a." * 40_000 + b"a = 1", "nested more than"),
        (b"a = " + b"{a=" * 30_000, "not an edition’s TOML file"),
    ):
        expect(import_file(tablet, content)).to_contain_text(sentence)

    tablet.in_store("editions", "(store) => store.put({version: 2, id: 'newer'}, 'newer')")
    tablet.open().open("editions")
    expect(titles(tablet)).to_have_text(["House edition", "Jörgs Spiel"])
    expect(tablet.part("leftovers")).to_contain_text("This comes from a newer")
    assert exported(tablet.tap('.leftovers [data-do="export"]')) == b'{"version": 2, "id": "newer"}'
    tablet.tap('.leftovers [data-do="delete"]').do("ask-erase").tap("dialog .primary[data-close]")
    assert tablet.in_store("editions", "(store) => store.count()") == 2
    expect(tablet.do("ask-erase").do("erase").part("leftovers")).to_have_count(0)
    expect(titles(tablet)).to_have_text(["House edition", "Jörgs Spiel"])


def test_a_game_begins_with_the_chosen_edition_and_keeps_it(tablet):
    tablet.open("nefertiti").tap('a[href="#editions"]').settle("editions")
    stalls = {f"markets.giza.{side}.rows": "41 42\n43 44" for side in ("left", "right")}
    type_in(tablet.tap(NEW).settle("edition"), stalls).do("save").settle("editions")
    last(tablet, "play").settle("nefertiti")
    chosen = tablet.part("edition").locator(":checked")
    expect(chosen).to_have_text("Our box")

    # Typing and starting before Python is up must not forget the choice.
    held = []
    tablet.page.route("**/pyodide.asm.wasm", lambda route: held.append(route), times=1)
    with tablet.page.expect_request("**/pyodide.asm.wasm"):
        tablet.page.reload()
    expect(chosen).to_have_text("Your own edition")
    tablet.find('[name="name-0"]').fill("Ana")
    tablet.find('[data-do="start"]').tap()
    held[0].continue_()
    table = tablet.settle("nefertiti-table").page.url.partition("#")[2]
    assert tablet.state().edition.name == "Our box"

    options = tablet.open("nefertiti").part("edition").locator("option")
    expect(options).to_have_text(["House edition (our values)", "Our box"])
    expect(chosen).to_have_text("Our box")
    last(tablet.open("editions"), "delete").open("nefertiti")
    expect(tablet.part("lost")).to_be_visible()
    expect(chosen).to_have_text("House edition (our values)")
    expect(tablet.open(table).part("bid").filter(has_text="43")).to_have_count(1)


def test_with_full_storage_an_edition_can_still_be_typed_and_exported(tablet):
    tablet.page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };"
        "document.addEventListener('appready', () => {"
        "  IDBObjectStore.prototype.put = Storage.prototype.setItem;"
        "});"
    )
    tablet.open("editions").tap(NEW).settle("edition")
    type_in(tablet, {"name": "Kept"}).do("save")
    expect(tablet.toast).to_contain_text("storage is full")
    last(tablet.open("editions"), "edit").settle("edition")
    assert parse_edition(exported(tablet.do("export"))) == house_edition()._replace(name="Kept")
