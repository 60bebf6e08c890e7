"""What only a browser shows of the game for two."""

from playwright.sync_api import expect

from tests.browser.hosts.hosting import insecure
from tests.browser.stella.test_fit import PLAY_A_ROUND, faults
from tests.browser.tablet import PHONE, SEED
from tests.drivers import phones, two
from tests.drivers.computers import hand_over
from tests.drivers.stella import dealt, picture, stage


def test_a_whole_game_fits_with_a_person_and_with_a_character(new_tablet, site):
    tablet = new_tablet(insecure(site), locale="de-DE")
    tablet.context.add_init_script(f"({SEED})(1)")
    tablet.open().remember("pace", "instant")
    tablet.set_up("stella", ["Maximiliane-Luise", "Oma Hannelore"])
    for round in range(4):
        tablet.page.evaluate(PLAY_A_ROUND, round + 1)
        if round == 1:
            hand_over(tablet, 1, "oberon")
        tablet.do("continue")
    expect(tablet.part("news")).to_have_count(1)
    found = faults(tablet)
    assert not found, "\n".join(found)


def test_a_phone_hands_in_exactly_as_many_marks_as_the_round_asks(new_tablet, site):
    tablet, phone = new_tablet(insecure(site)), new_tablet(insecure(site), size=PHONE)
    tablet.resume(dealt(2)).do("use-phones")
    phones.pick(phones.follow(phone, phones.scan(tablet)), 1)
    expect(phone.part("task")).to_contain_text("exactly 3 pictures")
    expect(phone.tap(picture(0)).do("finish").toast).to_contain_text("exactly 3 marks")
    code = phones.code_for(phone, [1, 7])
    phones.hand_in(two.mark(tablet, [0, 1, 2]), 1, code)
    assert (stage(tablet), tablet.state().slates[1]) == ("reveal", {0, 1, 7})
