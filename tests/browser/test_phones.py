"""Stella with phones as slates, and with real cards."""

import re

import pytest
from playwright.sync_api import expect

from game_core import replay, stella
from tests.browser.hosting import insecure
from tests.browser.phones import code_for, follow, hand_in, key_in, open_pad, pick, scan
from tests.browser.stella import CLOSE, NAMES, mark, marked, picture, reveal, stage, tile
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SMALL
from web.app.stella.phones import codes, links

UNDER_BROWSER_BARS = (390, 664)


@pytest.fixture
def device(new_tablet, site):
    """Makes devices that reach the site under a made-up host name."""
    return lambda size=LANDSCAPE, **options: new_tablet(insecure(site), size=size, **options)


def link_to(phone, **changes):
    pictures = [links.tag("card:all-eyes"), links.tag("card:of-a-later-release")]
    names = ["Ana", "", "<i>{n}</i> 🦊"]
    round = links.Round("game", "key", 1, "en", pictures + [links.NO_PICTURE] * 13, "Größe", names)
    return f"{phone.address}slate/#{links.write(links.Round(**vars(round) | changes))}"


def images(device):
    return device.find(".pictures img").evaluate_all("(all) => all.map((image) => image.src)")


def test_a_tablet_and_three_phones_play_a_whole_game(device):
    tablet, phones = device(), [device(PHONE) for _ in range(3)]
    tablet.set_up("stella", NAMES[:4])
    slates = []
    for round in range(4):
        assert not tablet.part("invitation").count()
        link = scan(tablet.do("settle"))
        slates += [[round, 14] if seat == round else [round] for seat in range(4)]
        for seat, (phone, slate) in enumerate(zip(phones, slates[-4:], strict=False)):
            follow(phone, link)
            if round == 0:
                pick(phone, seat)
            assert phone.part("owner-name").inner_text() == NAMES[seat]
            assert phone.part("word").inner_text() == tablet.part("word").inner_text()
            assert images(phone) == images(tablet)
            assert marked(phone) == set()
            hand_in(tablet, seat, code_for(phone, slate))
        mark(tablet, 3, slates[-1])
        tablet.do("announce")
        if round == 1:
            assert marked(phones[2].reload()) == set(slates[-2])
        reveal(tablet)
        tablet.do("continue")

    moves = [step.move for step in replay(tablet.record()) if isinstance(step.move, stella.Mark)]
    assert [list(move.positions) for move in moves] == slates
    assert tablet.final_scores() == dict(zip(NAMES, tablet.standing().scores, strict=False))


def test_the_qr_code_fits_and_the_pad_takes_only_the_right_code(device):
    tablet = device(locale="de-DE")
    tablet.set_up("stella", [f"{name}-Maximiliane" for name in NAMES]).do("settle")
    tablet.context.set_offline(True)
    expect(tablet.part("invitation")).to_contain_text("Handys brauchen Internet")
    for size in (PORTRAIT, SMALL, LANDSCAPE):
        tablet.turn_to(size)
        link = scan(tablet)
        assert tablet.part("qr-small").bounding_box()["width"] >= (110 if size == SMALL else 180)
        assert not tablet.scrolls
    tablet.context.set_offline(False)
    expect(tablet.part("invitation")).not_to_contain_text("Internet")
    tablet.turn_to(PHONE)
    assert not tablet.scrolls
    assert scan(tablet.tap(".scan")) == link
    tablet.tap(".qr [data-close]")

    # The phone scanned in German; the table goes on in English.
    tablet.do("menu").tap('[data-language="en"]')
    if tablet.find("dialog[open]").count():
        tablet.tap("dialog[open] header [data-close]")
    tablet.turn_to(SMALL)
    code = codes.make(links.read(link.partition("#")[2]).key, 1, {2, 14})
    field = tablet.page.locator('[data-part="pad-code"]')

    key_in(open_pad(tablet, 0), code)
    expect(tablet.part("pad-refusal")).to_contain_text("shows Ana-Maximiliane and round 1")
    assert not tablet.scrolls
    tablet.tap(CLOSE).tap(tile(1))
    assert field.input_value() == ""

    key_in(open_pad(tablet, 1), code[:6])
    expect(tablet.part("pad-refusal")).to_have_text("A code has 7 digits.")
    key_in(tablet, str(9 - int(code[6])))
    expect(tablet.part("pad-refusal")).to_contain_text("does not fit")
    key_in(tablet.do("erase"), code[6])
    expect(tablet.find(tile(1))).to_contain_text("done")
    assert (stage(tablet), marked(tablet), field.input_value()) == ("cover", set(), "")
    assert codes.spaced(code) not in tablet.page.content()

    tablet.reload().tap(tile(1)).do("uncover")
    assert marked(tablet) == {2, 14}


def test_real_cards_are_numbers_on_both_devices_and_the_row_to_replace_is_named(device):
    tablet, phone = device(), device(PHONE)
    tablet.set_up("stella", NAMES[:3], pictures="real", words="spoken")
    expect(tablet.part("prompt")).to_contain_text(re.compile("Lay out 15 cards.*read out"))
    assert not tablet.find('[data-do="switch"], [data-do="zoom"]').count()
    expect(tablet.tap(picture(6)).toast).to_contain_text("card 7 on your table")
    pick(follow(phone, scan(tablet.do("settle"))), 0)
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
    expect(tablet.part("invitation")).to_contain_text("localhost")
    assert not tablet.part("qr-small").count()
    assert not tablet.find('[data-open="code"]').count()


def test_the_slate_is_light_and_keeps_its_owners_marks(new_tablet):
    # On loopback, where it could register a service worker
    phone = new_tablet(size=UNDER_BROWSER_BARS, service_workers="allow")
    responses = []
    phone.page.on("response", lambda response: responses.append(response))
    follow(phone, link_to(phone))
    assert phone.part("name").all_inner_texts() == ["Ana", "<i>{n}</i> 🦊"]
    pick(phone, 2)
    assert images(phone) == [f"{phone.address}cards/all-eyes.webp"]
    assert phone.find(".pictures .number").all_inner_texts() == [str(n) for n in range(2, 16)]
    expect(phone.do("finish").toast).to_have_text("Mark at least one picture.")

    phone.tap('.toolbar [data-do="zoom"]').tap('[data-do="turn"][data-by="1"]')
    expect(phone.find('.strip [data-position="1"]')).to_be_in_viewport(ratio=0.9)
    phone.tap('.strip [data-position="1"] [data-do="choose"]').tap("[data-close]")
    code = code_for(phone, range(5, 15))
    expect(phone.toast).to_contain_text("10 pictures at most")
    assert codes.read("key", 2, code.replace(" ", "")) == {1, *range(5, 14)}
    assert not phone.scrolls

    loaded = [each for each in responses if each.url.startswith("http") and ".webp" not in each.url]
    assert sum(len(each.body()) for each in loaded) < 1_500_000
    assert phone.page.evaluate("navigator.serviceWorker.getRegistrations()") == []

    follow(phone, link_to(phone, language="de"))
    assert phone.part("code").inner_text() == code
    phone.tap('[data-do="reopen"]:has-text("Markierungen ändern")')
    assert code_for(phone, [1]) != code
    assert marked(pick(phone.do("rename"), 0)) == set()
    assert marked(pick(phone.do("rename"), 2)) == set(range(5, 14))

    for link, title in (
        (link_to(phone)[:-12], "Dieser Link ist beschädigt"),
        (f"{phone.address}slate/#home", "Dieser Link enthält keine Stella-Runde"),
        (f"{phone.address}slate/#2.later", "Das Tablet hat eine neuere Version"),
    ):
        expect(follow(phone, link).find("h1")).to_have_text(title)
    expect(follow(phone, link_to(phone, game="new", key="new")).find("h1")).to_have_text(
        "Who are you?"
    )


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
    assert codes.read("key", 0, code_for(phone, [0]).replace(" ", "")) == {0}
    phone.problems.clear()
