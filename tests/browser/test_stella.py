from playwright.sync_api import expect

from tests.browser import stella
from tests.browser.hosting import insecure
from tests.browser.stella import (
    NAMES,
    announced,
    dealt,
    marked,
    open_slate,
    picture,
    stage,
    tile,
)
from tests.browser.tablet import PHONE, SIZES


def hide_tab(tablet):
    tablet.page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          delete document.hidden;
        }"""
    )


def test_a_game_is_played_and_saved_over_plain_http(new_tablet, site):
    tablet = new_tablet(insecure(site), reduced_motion="no-preference")
    tablet.set_up("stella", NAMES[:3])
    assert tablet.page.evaluate("isSecureContext") is False
    for _ in range(4):
        stella.mark_all(tablet, [[4], [4], [9]])
        stella.reveal(tablet)
        tablet.do("continue")
    assert tablet.reload().final_scores() == {"Ana": 12, "Ben": 12, "Cem": 0}
    expect(tablet.part("verdict")).to_have_text("Ana and Ben share the win!")


def test_no_mark_is_in_the_page_while_the_cover_is_up(tablet):
    tablet.resume(dealt(3)).do("settle")
    open_slate(tablet, 1)
    tablet.tap(picture(2)).tap(picture(7)).tap('[data-position="7"] > .loupe')
    assert marked(tablet) == {2, 7}

    hide_tab(tablet)
    expect(tablet.part("uncover")).to_have_text("I am Ben")
    assert marked(tablet) == set()
    table = tablet.find(".table").inner_html()
    assert not any(trace in table for trace in ('pressed="true" data-do', "2 pictures", "Remove"))
    assert "Picture" not in tablet.find("#app").aria_snapshot()
    assert marked(tablet.do("uncover")) == {2, 7}

    tablet.page.go_back()
    assert marked(tablet.settle("home")) == set()
    tablet.page.go_forward()
    assert marked(tablet.settle("stella-table").reload()) == set()
    open_slate(tablet, 1)
    assert marked(tablet) == {2, 7}
    tablet.do("finish")
    assert marked(tablet) == set()
    expect(tablet.find(tile(1))).to_have_accessible_name("Ben, done, 0 stars")
    assert tablet.record().moves == ()


def test_marks_show_only_while_the_button_is_held_and_lifting_it_is_no_tap(tablet):
    tablet.resume(announced([0, 1, 2], [0], [0])).find('[data-do="peek"]').hover()
    tablet.page.mouse.down()
    expect(tablet.find("[data-marked]")).to_have_count(3)
    tablet.page.mouse.up()
    assert marked(tablet.settle()) == set()
    expect(tablet.find('[data-do="confirm"]')).to_have_count(0)


def test_any_picture_enlarges_and_only_the_button_there_marks(new_tablet):
    tablet = new_tablet(size=PHONE)
    tablet.resume(dealt(3)).tap(picture(6))
    slide = tablet.find('.strip [data-position="6"] img')
    expect(slide).to_be_in_viewport(ratio=1)
    assert slide.bounding_box()["width"] > 300
    tablet.tap(".zoom header [data-close]").do("settle")
    open_slate(tablet, 0)
    tablet.tap('.toolbar [data-do="zoom"]').tap('[data-do="turn"][data-by="1"]')
    expect(tablet.find('.strip [data-position="1"] img')).to_be_in_viewport(ratio=1)
    assert marked(tablet.tap('.strip [data-position="1"] img')) == set()
    assert marked(tablet.tap('.strip [data-position="1"] button')) == {1}


def test_a_double_tap_never_makes_the_next_players_move(tablet):
    tablet.resume(announced([0], [1], [0, 1]))
    box = tablet.find('[data-do="show"]').bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    # Timers stand still, so however slow the machine, the second tap comes within the moment.
    tablet.page.evaluate(
        """() => {
          const later = setTimeout;
          window.setTimeout = (job, ms, ...rest) => (ms === 400 ? 0 : later(job, ms, ...rest));
        }"""
    )
    tablet.page.touchscreen.tap(*spot)
    expect(tablet.part("prompt")).to_have_text("Ben, you have one mark left.")
    tablet.page.touchscreen.tap(*spot)
    assert len(tablet.settle().record().moves) == 4
    assert len(tablet.do("show").record().moves) == 5


def test_six_players_fit_every_screen_in_german_with_large_targets(new_tablet):
    tablet = new_tablet(locale="de-DE")
    record = announced([0, 1, 2], [0], [0], [0, 3], [0, 1, 3, 4, 5], [0])
    record["players"][4]["name"] = "Maximiliane-Luise von Berg 🎈"
    record["players"][0]["name"] = "<img src=x> ליאור"
    record["setup"]["words"][0][0] = "text:Liebe auf den ersten Blick"
    tablet.resume(record).tap(picture(1))
    for step in (lambda: None, lambda: stella.reveal(tablet), lambda: tablet.do("continue")):
        step()
        for size in SIZES:
            tablet.turn_to(size)
            assert not tablet.scrolls, (stage(tablet), size)
            assert tablet.small_targets() == []
    expect(tablet.find(tile(0))).to_contain_text("<img src=x>")


def test_the_language_switches_in_the_middle_of_a_slate(tablet):
    tablet.resume(dealt(3)).do("settle")
    open_slate(tablet, 2)
    tablet.tap(picture(3)).do("menu").tap('[data-language="de"]')
    expect(tablet.part("news")).to_have_text("1 Bild markiert")
    expect(tablet.tap(picture(4)).part("news")).to_have_text("2 Bilder markiert")
    expect(tablet.reload().part("round")).to_have_text("Runde 1 von 4")
