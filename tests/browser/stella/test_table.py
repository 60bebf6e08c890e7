from playwright.sync_api import expect

from tests.browser.hosts.hosting import insecure
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SIZES, SMALL
from tests.drivers import stella
from tests.drivers.computers import hand_over
from tests.drivers.stella import (
    announced,
    dealt,
    marked,
    open_slate,
    picture,
    stage,
    tile,
)
from web.app.stella.round.showing import GROWING

LONG_NAMES = (
    *("Maximiliane-Luise Berg", "Maximiliane-Luise Burg", "Oma Hannelore Schmidt"),
    *("Opa Hans-Joachim Schmidt", "Konstantin Alexander II", "Konstantin Alexander III"),
    *("Wilhelmina Wunderwald", "Tante Annemarie Müller"),
)
CUT_OFF = """(names) => names
  .filter((name) => name.scrollWidth > name.clientWidth + 1)
  .map((name) => name.textContent)"""


def assert_fits(tablet):
    """At each size nothing scrolls, no target is small, and no name is cut."""
    for size in (SMALL, PORTRAIT, LANDSCAPE):
        tablet.turn_to(size)
        assert not tablet.scrolls, (stage(tablet), size)
        assert tablet.small_targets() == []
        assert tablet.part("name").evaluate_all(CUT_OFF) == []


def test_eight_play_a_whole_game_in_which_one_joins_late_and_one_leaves(new_tablet, site):
    """With long names, in German, and over plain HTTP, where the cover has a code for phones."""
    tablet = new_tablet(insecure(site), locale="de-DE", reduced_motion="no-preference")
    tablet.open().remember("pace", "instant")
    tablet.set_up("stella", LONG_NAMES[:7])
    assert tablet.page.evaluate("isSecureContext") is False
    for round, present in enumerate((range(7), range(8), range(8), range(1, 8))):
        check = assert_fits if round == 1 else lambda _: None
        check(tablet)
        check(tablet.do("settle"))
        for _ in present:
            tablet.do("uncover").tap(picture(4))
            if round == 1:
                tablet.tap(picture(9))
            tablet.do("finish")
        check(tablet)
        check(tablet.do("announce"))
        stella.reveal(tablet)
        check(tablet)
        if round == 0:
            stella.welcome(tablet, LONG_NAMES[7])
        if round == 2:
            hand_over(tablet, 0, "away")
        tablet.do("continue")
    assert_fits(tablet.reload())
    assert tablet.final_scores() == dict.fromkeys(LONG_NAMES, 10) | {LONG_NAMES[0]: 8}
    verdict = tablet.part("verdict").inner_text()
    assert tuple(name for name in LONG_NAMES if name in verdict) == LONG_NAMES[1:]


def test_no_mark_is_in_the_page_while_the_cover_is_up(tablet):
    tablet.resume(dealt(3)).do("settle")
    open_slate(tablet, 1)
    tablet.tap(picture(2)).tap(picture(7)).tap('[data-position="7"] > .loupe')
    assert marked(tablet) == {2, 7}

    stella.hide_tab(tablet)
    expect(tablet.part("do-uncover")).to_have_text("I am Ben")
    assert marked(tablet) == set()
    table = tablet.find(".table").inner_html()
    assert not any(trace in table for trace in ('pressed="true" data-do', "2 pictures", "Remove"))
    assert "pressed" not in tablet.find("#app").aria_snapshot()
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


def test_tiles_and_loupes_keep_their_shape_while_the_tablet_goes_round(new_tablet, site):
    def shapes():
        sizes = "(all) => all.map((each) => [each.offsetWidth, each.offsetHeight])"
        return tablet.find(".tile, .loupe").evaluate_all(sizes)

    tablet = new_tablet(insecure(site)).resume(dealt(4)).do("settle")
    covered = shapes()
    assert len(covered) == 4 + 15
    tablet.do("uncover")
    assert shapes() == covered


def test_the_table_makes_way_for_a_shown_picture_and_comes_back(tablet):
    def seen():
        script = """(all) => all
          .filter((each) => each.checkVisibility({ opacityProperty: true }))
          .map((each) => each.classList[0])"""
        return set(tablet.page.locator(".stella > *, .spotlight").evaluate_all(script))

    stella.stop_timers(tablet.resume(announced([0, 1], [0], [0])), GROWING)
    before = seen()
    tablet.tap(picture(0))
    assert seen() == {"toolbar", "spotlight"}
    tablet.do("skip")
    assert seen() == before > {"pictures", "clue", "talk", "lanterns"}


def test_any_picture_enlarges_and_only_the_button_there_marks(new_tablet):
    tablet = new_tablet(size=PHONE)
    tablet.resume(dealt(3)).tap(picture(6))
    slide = tablet.find('.strip [data-position="6"] [data-part="image"]')
    expect(slide).to_be_in_viewport(ratio=1)
    assert slide.bounding_box()["width"] > 300
    tablet.tap(".zoom header [data-close]").do("settle")
    open_slate(tablet, 0)
    tablet.tap('.toolbar [data-do="zoom"]').tap('[data-do="turn"][data-by="1"]')
    expect(tablet.find('.strip [data-position="1"] [data-part="image"]')).to_be_in_viewport(ratio=1)
    # What a picture shows is for each to see, and is told only to a screen reader.
    description = tablet.find('.strip [data-position="1"] [data-part="description"]')
    assert description.inner_text() and description.bounding_box()["width"] == 1
    assert marked(tablet.tap('.strip [data-position="1"] .face')) == set()
    assert marked(tablet.tap('.strip [data-position="1"] button')) == {1}


def test_a_double_tap_neither_opens_the_next_slate_nor_calls_a_picture_back(tablet):
    def double_tap(selector):
        tablet.page.evaluate("document.getElementById('shield').hidden = true")
        box = tablet.find(selector).bounding_box()
        for _ in range(2):
            tablet.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            tablet.settle()

    # Timers stand still, so however slow the machine, the second tap comes within the moment.
    stella.stop_timers(stella.stop_timers(tablet.resume(dealt(3)), 0.4), GROWING).do("settle")
    for following in ("cover", "cover", "ready"):
        tablet.do("uncover").tap(picture(0)).tap(picture(1))
        double_tap('[data-do="finish"]')
        assert stage(tablet) == following
    tablet.do("announce")
    double_tap(picture(0))
    expect(tablet.part("skip")).to_have_text("Call it back")
    assert stage(tablet.do("skip")) == "reveal" and len(tablet.record().moves) == 3


def test_six_players_fit_every_screen_in_german_with_large_targets(new_tablet):
    tablet = new_tablet(locale="de-DE")
    record = announced([0, 1, 2], [0], [0], [0, 3], [0, 1, 3, 4, 5], [0])
    record["players"][4]["name"] = "Maximiliane-Luise von Berg 🎈"
    record["players"][0]["name"] = "<img src=x> ליאור"
    record["setup"]["words"][0][0] = "text:Liebe auf den ersten Blick"
    stella.stop_timers(tablet.resume(record), GROWING)
    for step in (
        lambda: None,
        lambda: tablet.tap(picture(1)),
        lambda: stella.reveal(tablet.reload()),
        lambda: tablet.do("continue"),
    ):
        step()
        for size in SIZES:
            tablet.turn_to(size)
            assert not tablet.scrolls, (stage(tablet), size)
            assert tablet.small_targets() == []
    expect(tablet.find(tile(0))).to_contain_text("<img src=x>")
    tablet.do("menu").tap(tablet.part("menu-replay"))
    expect(tablet.find(".replay .icon")).to_have_count(3)


def test_the_language_switches_in_the_middle_of_a_slate(tablet):
    tablet.resume(dealt(3)).do("settle")
    open_slate(tablet, 2)
    tablet.tap(picture(3)).do("menu").tap('[data-language="de"]')
    expect(tablet.part("news")).to_have_text("1 Bild markiert")
    expect(tablet.tap(picture(4)).part("news")).to_have_text("2 Bilder markiert")
    expect(tablet.reload().part("round")).to_have_text("Runde 1 von 4")
