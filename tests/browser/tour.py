"""Visits every screen, dialog and phase. Each tour starts on a fresh tablet, beside the others.

To add a stop, bring it on show and `yield` a name for it. A new screen also goes into a `@tour`.
"""

from pathlib import Path
from random import Random

from playwright.sync_api import expect

from game_core import nefertiti as rules
from game_core.stella import Result
from tests.drivers import friends, nefertiti, phones, shelf, stella, two
from tests.drivers.computers import offered
from tests.drivers.nefertiti import recorded, steps, target
from tests.drivers.partners import at_the_table_of, with_partner
from tests.drivers.photos import snapshot, upload
from tests.drivers.stella import announced, dealt, picture, tile
from tests.drivers.two import mark, played
from tests.game_core.nefertiti.bots.coach.losers import lost
from tests.web.app.shelf.evenings import finished
from web.app.stella.round.showing import RESULT, STAR

BACKUP = Path(__file__).parents[1] / "saves" / "format-1" / "backup.lanternbackup"
TOURS = {}


def tour(*screens):
    """It must show these screens, and those of their dialogs that no earlier tour has to."""

    def add(stops):
        TOURS[stops] = screens
        return stops

    return add


def dialog(tablet, name, opener=None):
    """Without an `opener`, one that no tap on this device brings up."""
    if opener:
        tablet.tap(tablet.find(opener).first)
    else:
        tablet.page.locator(f'[data-dialog="{name}"]').evaluate("(sheet) => sheet.showModal()")
    expect(tablet.find("dialog[open]")).to_have_count(1)
    yield name
    tablet.page.keyboard.press("Escape")
    expect(tablet.find("dialog[open]")).to_have_count(0)


def ending(tablet):
    yield "ending"
    yield from dialog(tablet, "moment", '[data-do="moment"]')
    yield from dialog(tablet, "sums", '[data-open="sums"]')
    yield from dialog(tablet, "postcard", '[data-do="postcard"]')


@tour("home", "credits", "chronicle", "shelf", "stella", "nefertiti")
def pages(tablet):
    for screen in ("home", "credits", "chronicle", "shelf", "packs"):
        tablet.open(screen)
        yield screen
    for game in ("stella", "nefertiti"):
        tablet.open(game)
        yield f"{game} set-up"
        yield from dialog(tablet, f"{game} rules", f'[data-open="{game}-rules"]')
    tablet.open("stella").tap('[name="young-1"]').tap('[data-seat="1"] .wearer').tap("[value=fox]")
    yield "set-up with a young player"
    yield from dialog(tablet, "faces", ".wearer")

    tablet.open("shelf").find("[type=file]").first.set_input_files(BACKUP)
    expect(tablet.part("options").first).to_be_visible()
    tablet.settle()
    yield "full shelf"
    yield from dialog(tablet, "pasted link", '[data-open="paste-link"]')
    yield from dialog(tablet, "saved game", '[data-do="options"]')
    tablet.tap(tablet.part("options").first).do("delete").tap(tablet.part("deleted"))
    yield "deleted games"
    yield from dialog(tablet, "erase", '[data-do="ask-erase"]')
    yield from dialog(tablet, "file", '[data-do="back-up"]')
    for number, name in enumerate(("Ana", "Maximiliane-Luise Wimmer")):
        game = finished("stella", (name, "Ben", "Cem"), Random(number), number)
        shelf.bring(tablet.open("shelf"), game=game.to_json().encode())
    expect(tablet.open("chronicle").part("book")).to_be_visible()
    tablet.settle()
    yield "chronicle"
    yield from dialog(tablet, "spellings", '[data-id="ana"] [data-do="person"]')
    tablet.open("stella")
    yield "set-up with groups"
    tablet.open()
    yield "home with games"
    tablet.page.locator("html").evaluate("(root) => root.toggleAttribute('data-installable')")
    yield from dialog(tablet, "install", '[data-open="install"]')
    yield from dialog(tablet, "bug")

    root = tablet.open().page.locator("html")
    for state in ("loading", "failed"):
        root.evaluate("(root, state) => (root.dataset.state = state)", state)
        yield state


@tour("packs", "pack-photos", "pack-words", "editions", "edition")
def packs_and_editions(tablet):
    shelf.bring(tablet.open("shelf"), backup=BACKUP.read_bytes())
    files = [snapshot(1), snapshot(2), upload("notes.jpg", b"no photo")]
    tablet.open("pack-photos").find("[type=file]").set_input_files(files)
    expect(tablet.part("problems")).to_contain_text("notes.jpg")
    tablet.settle().tap(tablet.part("choose").first)
    yield "picture pack"
    tablet.open("pack-words")
    yield "new word pack"
    tablet.part("text").fill("Moon, Homesickness, Attic, Rain, Luck, Secret, Noise, Home")
    tablet.settle().do("take").part("text").fill("# Week 3\nHund;dog\nMond;moon\nEule;owl")
    tablet.settle().tap('[data-column="1"]')
    yield "word pack"
    yield from dialog(tablet, "correction", '[data-word="Moon"]')
    tablet.open("packs")
    tablet.tap(tablet.part("delete").first)
    yield "full packs"
    yield from dialog(tablet, "erase pack", '[data-do="ask-erase"]')

    tablet.open("editions")
    tablet.do("delete")
    yield "editions"
    yield from dialog(tablet, "erase edition", '[data-do="ask-erase"]')
    tablet.tap(tablet.part("new")).find('[data-field="points.harp[1]"]').fill("x")
    tablet.settle()
    yield "edition form"
    yield from dialog(tablet, "discard", '[data-open="discard-edition"]')


@tour()
def stella_for_two(tablet):
    tablet.open("stella").tap('[name="people"][value="2"]')
    yield "set-up for two"
    tablet.resume(played(3, 2))
    yield "cover"
    mark(mark(tablet, [0, 1, 2, 3, 4]), [0, 1, 2, 8, 9])
    stella.stop_timers(tablet, STAR).tap(picture(0))
    tablet.until(lambda: tablet.find("[data-outcome]").count(), "the star")
    yield "a star"
    stella.show(stella.show(stella.come_to_rest(tablet), 8), 3)
    yield "talk"
    tablet.resume(played(3, 4, 0, 5), "finished")
    expect(tablet.find(".tidings li")).to_have_count(1)
    yield "finished sky"
    expect(tablet.open("chronicle").part("skies")).to_be_visible()
    yield "pairs"
    tablet.open("stella-table/lesson-for-two")
    yield "lesson for two"


@tour("stella-table")
def stella_table(tablet):
    tablet.resume(dealt(7))
    yield "look"
    yield from dialog(tablet, "menu", '[data-do="menu"]')
    tablet.do("switch")
    yield "question"
    tablet.do("cancel").do("settle")
    yield "cover"
    tablet.do("use-phones")
    yield "cover with phones"
    yield from dialog(tablet, "QR code", '[data-open="qr"]')
    phones.open_pad(tablet, 1).do("enter-code")
    yield "pad"
    yield from dialog(tablet.do("close-pad"), "replace")
    tablet.do("uncover").tap(picture(3))
    yield "marking"
    yield from dialog(tablet, "zoom", '.toolbar [data-do="zoom"]')

    tablet.resume(announced([0, 1], [0, 1, 2], [4], [0, 1, 3, 5, 6], [0], [0]))
    stella.show(tablet, 0)
    stella.stop_timers(tablet, RESULT[Result.SPARK]).tap(picture(1))
    tablet.until(lambda: tablet.find("[data-outcome]").count(), "the stars")
    yield "spark"
    assert tablet.find('[data-outcome="spark"]').count(), "The showing went on meanwhile."
    stella.come_to_rest(tablet)
    tablet.do("peek").do("confirm")
    yield "reveal"
    stella.reveal(tablet.do("peek"))
    yield "score"
    yield from dialog(tablet, "score-sheet", tile(3))
    yield from dialog(tablet, "log", '[data-do="log"]')
    tablet.do("continue")
    yield "new pictures"
    tablet.remember("pace", "instant")
    tablet.set_up("stella", ["Ana", "", ""], ["", "aurora", "ursa"])
    tablet.do("settle").tap(picture(3)).do("finish").do("announce")
    offered(tablet, "continue")
    yield "characters"
    yield from dialog(tablet, "a character's reasons", tile(1))
    yield from dialog(tablet, "a picture's reasons", ".pictures .face:has(.token)")
    tablet.remember("pace", "calm")
    tablet.resume(stella.finished())
    yield from ending(tablet)
    tablet.tap(tablet.part("ending-replay")).part("scrubber").fill("8")
    tablet.settle()
    yield "replay"
    tablet.open("stella-table/lesson")
    yield "lesson"
    tablet.set_up("stella", stella.NAMES[:3], pictures="real")
    yield "real cards"


@tour("today", "partners")
def today_and_partners(tablet):
    tablet.open().tap('[href="#today"]').settle("stella-table")
    day = tablet.route.partition("today-")[2]
    tablet.open()
    yield "home with today's game under way"
    tablet.tap(tablet.open("shelf").part("options")).do("delete").open()
    yield "home with today's game deleted"
    first = at_the_table_of(day, 3, 4, 5, 3, time="00:00", zone="+14:00")
    more = {f"game-{n}": with_partner(f"game-{n}", "ursa", 3, 4, 5, 6) for n in range(2)}
    shelf.bring(tablet.open("shelf"), first=first, **more)
    tablet.open()
    yield "home with today's result"
    tablet.tap('[href="#today"]').settle("today")
    yield "today's result"
    tablet.tap(tablet.part("sky")).settle("stella-table")
    yield "today's ending"
    tablet.open("partners")
    yield "partners"


@tour("invite", "mark-ahead", "send", "friend")
def friend_far_away(tablet):
    tablet.open("invite")
    yield "invite"
    record = two.played(3, 2, 2, 2)
    tablet.resume(record).tap(tablet.part("send-marks")).settle("invite")
    yield "invite with marks"
    invitation = friends.mark_ahead(friends.begin(tablet, "Maximiliane-Luise Wimmer"), [()] * 4)
    yield "invitation to send"
    tablet.tap(tablet.part("back")).settle("mark-ahead").tap(picture(3))
    yield "marking ahead"
    yield from dialog(tablet.open("invite"), "replacing an invitation", '[data-do="start"]')
    friends.follow(tablet, invitation[:-20])
    yield "damaged invitation"
    friends.follow(tablet, invitation)
    yield "invitation"
    record["players"][0]["slates"] = friends.ANA
    tablet.resume(record, "guest")
    yield "guest's ending"
    friends.send_back(tablet)
    yield "reply to send"
    friends.follow(tablet, friends.REPLY)
    yield "reply"


@tour()
def slate(tablet):
    tablet.open().remember("phones", True)
    link = phones.scan(tablet.resume(dealt(3), "phones").do("settle"))
    phones.follow(tablet, link)
    yield "names"
    phones.pick(tablet, 1).tap(picture(2))
    yield "marking"
    yield from dialog(tablet, "zoom", '.toolbar [data-do="zoom"]')
    tablet.do("finish")
    yield "code"
    phones.turn_to(tablet, "slate")
    yield "marks"
    phones.press(phones.turn_to(tablet, "sign"), "000")
    yield "sign"
    phones.follow(tablet, link[:-9])
    yield "damaged link"


@tour("nefertiti-table", "nefertiti-review")
def nefertiti_table(tablet):
    def before(name, wanted):
        record, move = nefertiti.first(name, wanted)
        tablet.resume(record)
        return move

    merchant = before("whole-4", lambda state, move: isinstance(move, rules.HireMerchant))
    yield "turn with a recap and a tip"
    yield from dialog(tablet, "recap", '[data-do="recap"]')
    yield from dialog(tablet, "explanation", target("score", 1))
    yield from dialog(tablet, "menu", '[data-do="menu"]')
    nefertiti.choose(tablet, merchant)
    yield "hire"
    before("whole-2", lambda state, move: isinstance(move, rules.Roll))
    yield "roll"
    before("whole-2", lambda state, move: state.closing and state.closing.settled == 1)
    yield "settle"
    tablet.resume(recorded("whole-2", -1))
    nefertiti.make(tablet, steps(recorded("whole-2"))[-1].move)
    yield "over"
    tablet.do("score")
    yield from ending(tablet)
    tablet.tap(tablet.part("ending-replay")).part("scrubber").fill("30")
    tablet.settle()
    yield "replay"

    expect(tablet.resume(recorded("whole-2", 0)).do("hint").part("more")).to_have_count(1)
    yield from dialog(tablet, "hint", '[data-do="more"]')
    tablet.resume(recorded("whole-2", 8)).open("nefertiti-review/test")
    expect(tablet.part("clear")).to_have_count(1)
    yield "review without a turning point"
    tablet.resume(lost("overbids").to_data()).open("nefertiti-review/test")
    expect(tablet.part("overview")).to_have_count(1)
    yield "review"
    tablet.tap(tablet.part("pin").last)
    yield "review, turning point"
    tablet.tap('[data-do="step"][data-by="1"]')
    yield "review, position"
    tablet.do("overview").tap(tablet.part("try").first).settle("nefertiti-table").do("hint")
    expect(tablet.part("thinking")).to_have_count(0)
    yield "second try, with a hint"
    expect(tablet.do("confirm").part("attempt")).to_have_count(1)
    yield "second try, judged"
    tablet.tap(tablet.part("answer")).settle("nefertiti-review")
    tablet.page.locator('[data-part="working"]').evaluate("(notice) => (notice.hidden = false)")
    yield "review at work"

    record = recorded("whole-2", 0)
    for stall in record["setup"]["edition"]["markets"]["giza"].values():
        stall["rows"] = ["1 2 3cr 4 5 99p"] * 6
    yield from dialog(tablet.resume(record), "enlarged stall", '[data-do="enlarge"]')
    tablet.open("nefertiti-table/lesson")
    yield "lesson"
