"""A game with friends far away, each on their own device."""

from playwright.sync_api import expect

from tests.browser.accessibility import keyboard
from tests.browser.tablet import PHONE
from tests.drivers import friends
from tests.drivers.friends import ANA, BEN
from tests.drivers.stella import picture

SHARE_SHEET = "navigator.share = async ({ url }) => (window.shared = url)"


def shared(device):
    return device.do("share").page.wait_for_function("() => window.shared").json_value()


def test_a_link_goes_from_a_tablet_to_two_phones_and_one_result_comes_back(new_tablet):
    tablet, ben, cem = new_tablet(), new_tablet(size=PHONE), new_tablet(size=PHONE)
    for device in (tablet, ben):
        device.context.add_init_script(SHARE_SHEET)
    # The host needs no finger.
    friends.invite(keyboard.take_over(tablet.open()))
    invitation = shared(tablet)
    assert len(invitation) < 1_000

    for phone, name, orders in ((cem, "Cem", ANA[:1]), (ben, "Ben", BEN)):
        phone.page.goto(invitation)
        expect(phone.settle("friend").part("title")).to_have_text("Ana invites you to Stella")
        expect(phone.find('[data-do="play"]')).to_be_in_viewport(ratio=1)
        phone.remember("pace", "instant")
        phone.part("name").fill(name)
        phone.part("name").press("Enter")
        expect(phone.settle("stella-table").find(picture(14))).to_be_in_viewport(ratio=1)
        assert not phone.scrolls and not phone.small_targets()
        friends.play(phone, orders)
    expect(cem.part("lit")).to_have_text("3 of 18 stars")
    game = ben.record()
    friends.send_back(ben)

    tablet.remember("pace", "instant")
    friends.paste(tablet, f"What a sky!\n{shared(ben)}\nBen")
    expect(tablet.settle("friend").part("title")).to_have_text("Ben has played with Ana")
    tablet.do("watch").settle("stella-table")
    expect(tablet.part("ending")).to_have_count(0)
    expect(friends.watch(tablet).part("ending")).to_be_visible()
    assert tablet.record().moves == game.moves
    friends.follow(tablet, shared(ben), "stella-table")
    assert len(tablet.in_store("games", "(store) => store.getAllKeys()")) == 1
