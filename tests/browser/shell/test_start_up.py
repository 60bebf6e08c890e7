import re

import pytest
from playwright.sync_api import expect

WASM = "**/pyodide.asm.wasm"


def test_set_up_and_rules_work_while_python_loads_and_nothing_is_lost(tablet):
    held, asked = [], []
    tablet.page.route("**/python_stdlib.zip", lambda route: held.append(route))
    tablet.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    tablet.page.goto(tablet.address)
    tablet.find('a[href="#stella"]').tap()
    tablet.find('[name="name-1"]').fill("Ben")
    tablet.find('[data-seat="1"] [data-move-up]').tap()
    tablet.find('[data-open="stella-rules"]').tap()
    expect(tablet.find(".rules")).to_contain_text("A super-spark")
    tablet.page.keyboard.press("Escape")
    tablet.find('[data-do="start"]').tap()

    expect(tablet.find(".status")).to_have_text("Loading the games …", use_inner_text=True)
    loaded = "Number(document.querySelector('.status').style.getPropertyValue('--loaded'))"
    while not held:
        tablet.page.wait_for_function(f"{loaded} > 0")
    assert 0 < tablet.page.evaluate(loaded) < 1
    assert "app.zip" not in asked, "It would share the line with what is needed first."
    held[0].continue_()
    tablet.settle("stella-table")
    assert tablet.find(".lanterns .who").all_inner_texts() == ["Ben", "Blue", "Yellow", "Green"]
    expect(tablet.open("stella").find('[name="name-0"]')).to_have_value("Ben")


@pytest.mark.parametrize("missing", [WASM, "**/core.js", "**/screens.js"])
def test_a_failed_load_says_so_and_can_be_tried_again(tablet, missing):
    tablet.page.route(missing, lambda route: route.fulfill(status=404))
    tablet.page.goto(tablet.address)
    expect(tablet.find(".status")).to_contain_text("could not be loaded")
    tablet.page.unroute(missing)
    tablet.find("[data-reload]").tap()
    tablet.settle("home")
    tablet.problems.clear()


@pytest.mark.parametrize("address", ["", "slate/"])
def test_the_globals_are_the_browsers_own_again_after_start_up(tablet, address):
    tablet.page.add_init_script(
        """const globals = () => [fetch, indexedDB, indexedDB.open], own = globals();
        window.areOwn = () => globals().map((each, n) => each === own[n]);"""
    )
    tablet.page.goto(tablet.address + address)
    assert tablet.settle().page.evaluate("areOwn()") == [True] * 3


def test_a_browser_that_is_too_old_is_told_in_its_language(new_tablet):
    tablet = new_tablet(locale="de-AT")
    tablet.page.add_init_script("delete window.WebAssembly")
    tablet.page.goto(tablet.address)
    expect(tablet.find('[role="alert"]')).to_contain_text("Dieser Browser ist zu alt.")


def test_names_survive_a_change_of_language_and_must_differ(tablet):
    tablet.open("stella")
    tablet.find('[name="name-0"]').fill("Ana")
    tablet.find('[name="name-2"]').fill(" ana ")
    tablet.open().tap('[data-language="de"]').open("stella").do("start")
    expect(tablet.toast).to_have_text("Zwei von euch heißen ana. Bitte ändert einen der Namen.")
    expect(tablet.find('[name="name-0"]')).to_have_value("Ana")


def test_the_credits_name_the_publishers_and_lead_to_every_licence(tablet):
    credits = tablet.open("credits").find(".credits")
    expect(credits).to_contain_text(re.compile("unofficial.*Libellud.*Matagot"))
    links = tablet.find(".licences a").evaluate_all("(links) => links.map((link) => link.href)")
    assert len(links) >= 9
    assert all(len(tablet.page.request.get(link).text()) > 500 for link in links)


def test_an_unknown_game_leads_home_with_a_sentence(tablet):
    tablet.page.goto(f"{tablet.address}#stella-table/none")
    expect(tablet.settle("home").toast).to_have_text(
        "This is not on this device, or has been erased."
    )


def test_a_game_starts_where_the_browser_denies_all_storage(tablet):
    tablet.page.add_init_script(
        """const deny = () => { throw new DOMException("denied", "SecurityError"); };
        IDBFactory.prototype.open = deny;
        Object.defineProperty(window, "localStorage", { get: deny });"""
    )
    tablet.set_up("stella", ["Ana", "Ben", "Cem"]).do("settle")
    expect(tablet.part("unsaved")).to_contain_text("not being saved")
    expect(tablet.find('[data-do="uncover"]')).to_contain_text("I am")
