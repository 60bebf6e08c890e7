"""Stella with phones as slates, and with real cards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosts.hosting import insecure
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SMALL
from tests.drivers.phones import (
    code_for,
    follow,
    hand_in,
    images,
    open_pad,
    pick,
    press,
    scan,
    turn_to,
)
from tests.drivers.stella import NAMES, mark, marked, picture, reveal
from web.app.stella.phones import codes, links

KEY = "some-key"
UNDER_BROWSER_BARS = (390, 664)


@pytest.fixture
def device(new_tablet, site):
    """Makes devices that reach the site under a made-up host name."""
    return lambda size=LANDSCAPE, **options: new_tablet(insecure(site), size=size, **options)


def link_to(phone, game="game", key=KEY, language="en", first=7):
    """From the clue `first` on. The last one has this `key`."""
    pictures = [links.tag("card:all-eyes"), links.tag("card:of-a-later-release")]
    pictures += [links.NO_PICTURE] * 13
    names, keys = ["Ana", "", "<i>{n}</i> 🦊"], [f"the-key{n}" for n in range(7)] + [key]
    clues = [
        links.Clue(game, keys[n], n // 2 + 1, language, pictures, "Größe", names, "")
        for n in range(first, links.CLUES)
    ]
    return f"{phone.address}slate/#{links.write(clues)}"


def test_the_qr_code_fits_and_the_pad_leaves_the_pictures_free(device):
    tablet = device(locale="de-DE", device_scale_factor=2)
    tablet.set_up("stella", [f"{name}-Maximiliane" for name in NAMES]).do("settle").do("use-phones")
    tablet.context.set_offline(True)
    expect(tablet.part("invitation")).to_contain_text("Handys brauchen Internet")
    for size in (PORTRAIT, SMALL, LANDSCAPE):
        tablet.turn_to(size)
        link = scan(tablet)
        assert tablet.part("qr-small").bounding_box()["width"] >= (150 if size == SMALL else 180)
        assert not tablet.scrolls
    tablet.context.set_offline(False)
    expect(tablet.part("invitation")).not_to_contain_text("Internet")
    tablet.turn_to(PHONE)
    assert not tablet.scrolls
    assert scan(tablet.tap(".scan")) == link
    tablet.tap(".qr [data-close]")

    for size in (PORTRAIT, SMALL):
        tablet.turn_to(size)
        pad = open_pad(tablet, 1).do("enter-code").part("pad").bounding_box()
        last = tablet.find(picture(14)).bounding_box()
        assert pad["x"] >= last["x"] + last["width"] or pad["y"] >= last["y"] + last["height"]
        assert not tablet.scrolls
        tablet.do("close-pad")

    # Plain HTTP has no camera, clipboard or share sheet.
    assert not tablet.part("start-camera").count()
    expect(tablet.tap(".scan").do("copy-link").toast).to_contain_text("Der Link ist ausgewählt")
    assert not tablet.part("share-link").count()
    assert tablet.page.evaluate("String(getSelection())") == link


def test_real_cards_are_numbers_on_both_devices_and_the_row_to_replace_is_named(device):
    tablet, phone = device(), device(PHONE)
    tablet.set_up("stella", NAMES[:3], pictures="real", words="spoken")
    expect(tablet.part("prompt")).to_contain_text(re.compile("Lay out 15 cards.*read out"))
    assert not tablet.find('[data-do="switch"], [data-do="zoom"]').count()
    expect(tablet.tap(picture(6)).toast).to_contain_text("card 7 on your table")
    pick(follow(phone, scan(tablet.do("settle").do("use-phones"))), 0)
    for each in (tablet, phone):
        assert each.find(".pictures .number").all_inner_texts() == [str(n + 1) for n in range(15)]
    hand_in(tablet, 0, code_for(phone, [6]))
    mark(tablet, 1, [6])
    mark(tablet, 2, [6])
    reveal(tablet.do("announce"))
    expect(tablet.do("continue").part("prompt")).to_contain_text("bottom row: cards 11 to 15")
    assert tablet.standing().scores == (2, 2, 2)


def test_on_localhost_the_tablet_says_why_phones_cannot_join(tablet):
    tablet.set_up("stella", NAMES[:3]).do("settle")
    expect(tablet.do("use-phones").toast).to_contain_text("localhost")
    assert not tablet.part("qr-small").count()
    assert not tablet.find('[data-do="open-pad"]').count()


def test_the_slate_is_light_and_keeps_its_owners_marks(new_tablet):
    # On loopback, where it could register a service worker
    phone = new_tablet(size=UNDER_BROWSER_BARS, service_workers="allow")
    responses = []
    phone.page.on("response", lambda response: responses.append(response))
    follow(phone, link_to(phone))
    assert phone.part("name").all_inner_texts() == ["Ana", "<i>{n}</i> 🦊"]
    pick(phone, 2)
    assert images(phone) == [f"{phone.address}cards/all-eyes.webp"]
    assert phone.find(".pictures .number").all_inner_texts() == [str(n) for n in range(1, 16)]
    expect(phone.do("finish").toast).to_have_text("Mark at least one picture.")

    phone.tap('.toolbar [data-do="zoom"]').tap('[data-do="turn"][data-by="1"]')
    expect(phone.find('.strip [data-position="1"]')).to_be_in_viewport(ratio=0.9)
    phone.tap('.strip [data-position="1"] [data-do="choose"]').tap("[data-close]")
    code = code_for(phone, range(5, 15))
    expect(phone.toast).to_contain_text("10 pictures at most")
    assert codes.read(KEY, 2, code.replace(" ", "")) == {1, *range(5, 14)}
    assert not phone.scrolls

    loaded = [each for each in responses if each.url.startswith("http") and ".webp" not in each.url]
    assert sum(len(each.body()) for each in loaded) < 1_500_000
    assert phone.page.evaluate("navigator.serviceWorker.getRegistrations()") == []

    follow(phone, link_to(phone, language="de"))
    assert phone.part("code").inner_text() == code
    turn_to(phone, "slate").tap('[data-do="reopen"]:has-text("Markierungen ändern")')
    assert code_for(phone, [1]) != code
    assert marked(pick(phone.do("rename"), 0)) == set()
    assert marked(pick(phone.do("rename"), 2)) == set()
    assert marked(turn_to(phone, "slate")) == set(range(5, 14))

    for link, title in (
        (link_to(phone)[:-12], "Dieser Link ist beschädigt"),
        (f"{phone.address}slate/#home", "Dieser Link enthält keine Stella-Runde"),
        (f"{phone.address}slate/#3.later", "Das Tablet hat eine neuere Version"),
    ):
        expect(follow(phone, link).find("h1")).to_have_text(title)
    expect(follow(phone, link_to(phone, game="new", key="new-game")).find("h1")).to_have_text(
        "Who are you?"
    )


def test_a_shared_phone_shows_nobodys_marks_unasked_and_fits_the_smallest_screen(device):
    phone = device((320, 520))
    pick(follow(phone, link_to(phone, language="de", first=5)), 0)
    expect(phone.find('[data-do="finish"]')).to_be_in_viewport(ratio=1)
    code = code_for(phone, [1])
    assert not phone.part("code-last").count()
    assert turn_to(phone, "sign").do("back").part("code").inner_text() == code
    code_for(pick(phone.do("rename"), 2), [2])
    for hand_over in (
        lambda: turn_to(phone, "sign").do("back"),
        lambda: phone.reload(),
        lambda: press(turn_to(phone, "sign"), links.sign("game", 6)),
    ):
        expect(hand_over().find("h1")).to_have_text("Wer bist du?")
        assert marked(pick(phone, 0)) == set()
    code_for(phone, [3])
    expect(phone.part("code-last")).to_be_in_viewport(ratio=1)
    turn_to(phone, "slate").do("reopen")
    expect(phone.find('[data-do="finish"]')).to_be_in_viewport(ratio=1)


def test_a_failed_load_says_so_and_denied_storage_or_a_lost_picture_stop_nothing(device):
    phone = device(PHONE)
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    phone.page.route("**/*.webp", lambda route: route.abort())
    phone.page.route("**/*.wasm", lambda route: route.abort())
    phone.page.goto(link_to(phone))
    expect(phone.find('[data-when="failed"]')).to_contain_text("could not be loaded")
    phone.page.unroute("**/*.wasm")
    with phone.page.expect_navigation():
        phone.find("[data-reload]").tap()
    pick(phone.settle(), 0)
    expect(phone.find(".pictures .number")).to_have_count(15)
    assert codes.read(KEY, 0, code_for(phone, [0]).replace(" ", "")) == {0}
    phone.problems.clear()
