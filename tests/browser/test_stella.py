import re
from random import Random

from playwright.sync_api import expect

from tests.browser import stella
from tests.browser.hosting import insecure
from tests.browser.stella import (
    NAMES,
    announced,
    dealt,
    mark,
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


def test_four_play_a_whole_game_by_touch_and_then_a_rematch(tablet):
    tablet.set_up("stella", NAMES[:4])
    stella.play_to_the_end(tablet, 4, Random(2))

    first, standing = tablet.record(), tablet.standing()
    assert standing.finished
    assert tablet.final_scores() == dict(zip(NAMES, standing.scores, strict=False))
    verdict = tablet.part("verdict").inner_text()
    assert [seat for seat, name in enumerate(NAMES) if name in verdict] == list(standing.winners)
    expect(tablet.reload().part("verdict")).to_have_text(verdict)

    tablet.do("rematch")
    expect(tablet.part("round")).to_have_text("Round 1 of 4")
    second = tablet.settle().record()
    assert second.players == first.players
    assert not set(second.setup["pictures"]) & set(first.setup["pictures"])
    assert not {upper for upper, _ in second.setup["words"]} & {w for w, _ in first.setup["words"]}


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


def test_a_slate_takes_one_to_ten_marks_and_can_be_reopened(tablet):
    tablet.resume(dealt(3)).do("switch").do("confirm")
    expect(tablet.part("word")).to_have_text("Lower 0")
    expect(tablet.find('[data-do="switch"]')).to_have_count(0)
    open_slate(tablet.do("settle"), 0)
    expect(tablet.do("finish").toast).to_have_text("Mark at least one picture.")
    for position in range(11):
        tablet.tap(picture(position))
    expect(tablet.toast).to_contain_text("10 pictures at most")
    tablet.do("finish")
    mark(tablet, 1, [0])
    mark(tablet, 2, [0])
    mark(tablet, 0, [0, 14])
    tablet.do("announce").do("confirm")
    assert tablet.state().slates[0] == {*range(1, 10), 14}
    expect(tablet.part("news")).to_contain_text("Ana has the most marks and is in the dark")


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


def test_the_reveal_gives_nothing_away_and_resumes_in_every_stage(tablet):
    tablet.resume(announced([0, 1, 2], [0, 1, 3], [0, 4], [0, 1, 2, 3, 5]))
    assert marked(tablet) == set()
    tablet.tap(picture(9)).do("show")
    expect(tablet.toast).to_contain_text("mark")
    assert len(tablet.record().moves) == 4

    tablet.find('[data-do="peek"]').hover()
    tablet.page.mouse.down()
    expect(tablet.find("[data-marked]")).to_have_count(3)
    tablet.page.mouse.up()
    assert marked(tablet.settle()) == set()
    assert marked(tablet.do("peek")) == set()
    assert marked(tablet.do("confirm")) == {0, 1, 2}
    assert marked(tablet.do("peek")) == set()

    for position in (0, 3, 4):
        stella.show(tablet, position)
    expect(tablet.reload().part("news")).to_have_text("Nobody else marked it: Cem falls.")
    for position in (5, 1, 2):
        stella.show(tablet, position)
    assert stage(tablet.reload()) == "score"
    assert tablet.part("total").all_inner_texts() == ["7", "7", "2", "3"]
    expect(tablet.find(picture(1))).to_have_attribute("aria-label", re.compile("Ana, Ben and Dora"))

    account = tablet.tap(tile(3)).part("account")
    expect(account.locator("tbody tr")).to_have_text("1. Upper 02 + 3 − 2, fell in the dark3")
    expect(account.get_by_role("listitem")).to_contain_text(["In the dark", "Fallen"])
    tablet.tap("dialog header [data-close]").tap(picture(4))
    expect(tablet.find('.strip [data-position="4"]')).to_contain_text("Cem falls")
    tablet.tap("dialog header [data-close]")

    log = tablet.do("log").part("log-lines").inner_text()
    assert "Ben shows picture 4. A super-spark! 3 stars for Ben and Dora." in log
    assert not re.search(r"\byou", log, re.IGNORECASE)
    tablet.tap("dialog header [data-close]").do("continue")
    fresh = tablet.find("[data-fresh]").evaluate_all("(all) => all.map((e) => e.dataset.position)")
    assert fresh == ["10", "11", "12", "13", "14"]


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


def test_a_replay_steps_and_scrubs_and_shows_only_what_the_table_knew(tablet):
    record = announced([0, 1, 2], [0, 1], [5])
    record["moves"].append({"type": "show", "seat": 0, "position": 0})
    tablet.resume(record).do("menu").tap(tablet.part("menu-replay"))
    expect(tablet.part("replay-place")).to_have_text("Move 0 of 4")
    for _ in range(3):
        tablet.tap('[data-do="step"][data-by="1"]')
        assert not marked(tablet) and not tablet.find(".board .markers .token").count()
    tablet.part("scrubber").fill("4")
    expect(tablet.find(".board .markers .token")).to_have_count(2)
    assert len(tablet.record().moves) == 4
