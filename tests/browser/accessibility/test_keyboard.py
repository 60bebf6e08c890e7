"""Both games without a finger, and what a screen reader is told meanwhile."""

import re
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.accessibility import keyboard
from tests.browser.accessibility.keyboard import heard, listen, press
from tests.browser.hosts.hosting import insecure
from tests.drivers import nefertiti, phones, shelf, stella
from tests.drivers.nefertiti import recorded, steps, target
from tests.drivers.partners import at_the_table_of
from tests.drivers.stella import NAMES, announced, dealt, marked, picture, stage, tile


def start(tablet, game):
    """From home, three people sit down."""
    keyboard.take_over(tablet.open()).tap(f'.box [href="#{game}"]').settle(game)
    expect(tablet.page).to_have_title(f"New game of {game.title()} · Lantern & Ankh")
    press(tablet, "Tab", "ArrowLeft", "Tab", "Tab")
    for name in NAMES[:3]:
        tablet.page.keyboard.type(f"{name}\n")
    press(tablet, "Enter").settle(f"{game}-table")
    expect(tablet.page).to_have_title(f"{game.title()} · Lantern & Ankh")
    expect(tablet.find("[data-rest]")).to_be_focused()
    assert tuple(player.name for player in tablet.record().players) == NAMES[:3]


def test_a_whole_game_of_stella(tablet):
    start(tablet, "stella")
    stella.play_to_the_end(tablet, 3, Random(1))
    assert tablet.final_scores() == dict(zip(NAMES, tablet.standing().scores, strict=False))
    expect(tablet.part("verdict")).to_be_focused()

    tablet.tap('.ending [href="#home"]').settle("home").tap('[data-language="de"]')
    expect(tablet.find('[data-language="de"]')).to_be_focused()


def test_todays_table_its_line_and_a_partner(new_tablet):
    """Far to the west of Greenwich, where a date without a time would be read as yesterday."""
    tablet = new_tablet(
        timezone_id="Pacific/Honolulu", permissions=["clipboard-read", "clipboard-write"]
    )
    day = datetime.now(ZoneInfo("Pacific/Honolulu")).date() - timedelta(1)
    shelf.bring(tablet.open("shelf"), game=at_the_table_of(day, 3, 0, 1, 6))
    keyboard.take_over(tablet.open(f"today/{day}")).do("copy")
    line = tablet.page.evaluate("navigator.clipboard.readText()")
    assert f", {day.day} {day:%b}" in line and "★★★ ☆☆☆☆ ★☆☆☆☆ ★★★★★★" in line

    tablet.tap('[href="#home"]').settle("home").tap('[href="#today"]').settle("stella-table")
    assert "/today-" in tablet.route
    expect(tablet.find("[data-rest]")).to_be_focused()
    tablet.page.go_back()
    tablet.settle("home").tap('[href="#partners"]').settle("partners")
    tablet.tap('[data-face="oberon"] button').settle("stella-table")
    assert tablet.record().players[1].extras["character"] == "oberon"


def test_a_whole_game_of_nefertiti(tablet):
    start(tablet, "nefertiti")
    # A known deal, in which characters are hired
    record = recorded("whole-3")
    nefertiti.follow(tablet.resume(recorded("whole-3", 0)), record)
    assert tablet.do("score").state() == steps(record)[-1].state
    expect(tablet.part("verdict")).to_be_focused()


def test_stellas_keys_and_voice_keep_the_secrets(new_tablet, site):
    tablet = keyboard.take_over(new_tablet(insecure(site)))
    listen(tablet.open()).resume(dealt(3))
    [opening] = heard(tablet)
    assert opening.startswith("Round 1 of 4: Upper 0. Ana is first scout.")

    press(tablet, "ArrowDown", "Enter", "Enter", "Enter")
    assert stage(tablet) == "cover"
    tablet.do("use-phones")
    press(tablet.do("open-pad").tap('[data-digit="1"]'), "ArrowDown", "ArrowRight", "Enter")
    expect(tablet.part("pad-code")).to_have_value("15")
    tablet.do("close-pad")
    press(tablet.do("uncover"), "Enter", "ArrowDown", "ArrowDown", "ArrowRight", "Space")
    # Enlarged, it is the picture in view that gets the mark.
    press(tablet, "End", "ArrowUp", "+", "Tab", "Enter", "Escape")
    assert marked(tablet) == {6, 9}
    expect(tablet.find(picture(9))).to_be_focused()
    for position in (0, 1, 2, 3, 4, 5, 7, 8, 10):
        tablet.tap(picture(position))
    expect(tablet.toast).to_contain_text("10 pictures")

    # The next player finds no trace, from whichever side they come to the pictures.
    tablet.do("finish").tap(tile(1))
    tree = tablet.find("body").aria_snapshot()
    assert "I am Ben" in tree and not re.search("pressed|pictures marked|10 pictures", tree)
    press(tablet.do("uncover"), "Tab")
    expect(tablet.find(picture(0))).to_be_focused()
    press(tablet, "End", "Tab", "Shift+Tab")
    expect(tablet.find(picture(0))).to_be_focused()
    tablet.do("menu").tap('[data-language="de"]')
    expect(tablet.find("[data-rest]")).to_be_focused()
    tablet.do("menu").tap('[data-language="en"]')

    tablet.resume(announced([0, 7], [0, 1], [3]))
    assert not marked(tablet.do("peek"))
    assert marked(press(tablet, "Enter", "ArrowDown", "Enter")) == {0, 7}
    assert heard(tablet)[-1].endswith("Your marks: 1 and 8.")
    tablet.do("peek")
    assert "Your mark" not in tablet.find("body").aria_snapshot()
    heard(tablet)
    stella.show(tablet, 7)
    expect(tablet.find("[data-rest]")).to_be_focused()
    assert len(press(tablet, "Enter", "Enter").record().moves) == 4
    assert heard(tablet) == [
        "Ana shows picture 8. Nobody else marked it: Ana falls. "
        "Ben, tap one of your marks to show it."
    ]


def test_a_repeated_enter_makes_no_move_in_nefertiti_and_each_move_is_told_once(tablet):
    listen(keyboard.take_over(tablet.open())).resume(recorded("whole-2", 0))
    press(tablet, "ArrowDown", "ArrowDown", "ArrowRight")
    expect(tablet.find(target("space giza 1 1"))).to_be_focused()
    press(tablet, "Enter")
    question = tablet.part("prompt").inner_text()
    assert heard(tablet)[-1].startswith(question)
    press(tablet, "Enter", "Enter")
    name = tablet.record().players[tablet.record().moves[0]["seat"]].name
    bid = steps(recorded("whole-2"))[0].state.market("giza").stall.spaces[1, 1].bid
    [told] = heard(tablet)
    assert told.startswith(f"{name} bids {bid} in Giza.") and told.count(" bids ") == 1
    assert told.endswith(tablet.part("prompt").inner_text())
    expect(tablet.find(".board [aria-live]")).to_have_count(0)

    # The next bidder could take the money with the very button that has just paid.
    game = steps(recorded("whole-2"))
    index = next(n for n, step in enumerate(game) if step.state.closing)
    nefertiti.make(tablet.resume(recorded("whole-2", index)), game[index + 1].move)
    expect(tablet.find('[data-do="money"]')).to_be_visible()
    assert len(press(tablet, "Enter", "Enter", "Enter").record().moves) == index + 1


def test_a_lesson_leads_the_arrow_keys_to_what_it_points_at(tablet):
    press(tablet.open("nefertiti-table/lesson"), "ArrowDown")
    expect(tablet.find(target("space giza 1 1"))).to_be_focused()
    press(tablet, "Enter", "Enter")
    expect(tablet.part("next")).to_be_visible()
    press(tablet, "ArrowDown")
    expect(tablet.part("next")).to_be_focused()


def test_the_slate_has_the_same_keys(new_tablet, site):
    phone = keyboard.take_over(new_tablet(insecure(site)))
    phones.follow(phone, phones.scan(phone.resume(dealt(3)).do("settle").do("use-phones")))
    press(phones.pick(phone, 1), "Tab", "ArrowDown", "ArrowRight", "Enter", "End", "Space")
    assert marked(phone) == {6, 14}
    expect(phone.page).to_have_title("Upper 0 · Stella")
    press(phone, "Home", "Tab", "Enter")
    expect(phone.part("code")).to_be_focused()
