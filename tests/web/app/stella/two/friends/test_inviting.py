import pytest

from game_core import Record
from tests.drivers import friends, stella, two
from tests.drivers.computers import offered
from tests.drivers.friends import ANA, BEN, INVITATION, SAMPLES
from tests.drivers.stella import picture
from web.app.stella.packs.kind import PACKS
from web.app.stella.packs.pack import PHOTOS, WORDS, Pack
from web.app.stella.two.friends import link, partner
from web.app.table.match import Match

OWN_WORDS = ("Oma’s Küche", "<b>", "{x}", "🦊", "Nebel", "Zug", "Salz", "Tür")


def order(tablet):
    """As the row of marks shows it. The numbers on the pictures must say the same."""
    row = [int(each.get_attribute("data-position")) for each in tablet.find('[data-do="raise"]')]
    places = {n: tablet.find(picture(n)).get_attribute("data-place") for n in stella.marked(tablet)}
    assert places == {position: str(place) for place, position in enumerate(row, 1)}
    return row


def tap(tablet, *positions):
    for position in positions:
        tablet.tap(picture(position))
    return tablet


def test_the_order_is_on_show_can_be_corrected_and_outlasts_a_reload(tablet):
    friends.begin(tablet.open("invite"), "Ana")
    assert order(tap(tablet, 7, 3)) == [7, 3]
    assert tablet.do("next").toast == "Mark 3 pictures in this round first."
    assert tap(tablet, 9, 1).toast == "This round takes 3 marks. Take one back first."
    assert order(tap(tablet, 7, 1)) == [3, 9, 1]
    assert order(tablet.tap('[data-do="raise"][data-position="1"]')) == [3, 1, 9]
    assert tablet.spoken == "Mark 2 of 3."
    word = tap(tablet.do("next"), 4).part("word").inner_text()
    assert (order(tablet.reload()), tablet.part("word").inner_text()) == ([4], word)
    tablet.open("invite").tap(tablet.part("carry-on"))
    assert order(tablet.do("back")) == [3, 1, 9]


def test_marks_that_were_made_are_replaced_only_after_a_question(tablet):
    friends.begin(tablet.open("invite"), "Ana")
    tap(friends.begin(tablet.open("invite"), "Ana"), 7, 3)
    assert tablet.open("invite").do("start").route == "invite"
    tablet.tap("dialog .actions [data-close]:not([data-do])").tap(tablet.part("carry-on"))
    assert order(tablet) == [7, 3]
    assert order(tablet.open("invite").do("start").do("replace").settle("mark-ahead")) == []


def test_a_draft_of_format_1_opens(tablet):
    tablet.remember("invitation-drafts", SAMPLES["drafts"])
    assert order(tablet.open("mark-ahead")) == [9, 3]
    assert link.find(friends.mark_ahead(tablet, [(4, 5), *ANA[2:]])) == link.find(INVITATION)


def test_an_enlarged_picture_can_be_marked(tablet):
    friends.begin(tablet.open("invite"), "Ana").tap('.toolbar [data-do="zoom"]')
    tablet.tap('.strip [data-position="6"] [data-do="choose"]').tap(stella.CLOSE)
    assert order(tablet) == [6]


def test_an_invitation_needs_a_name_and_can_be_sent_again(tablet):
    assert tablet.open("invite").do("start").toast.startswith("Type your name first")
    sent = friends.invite(tablet)
    assert link.find(sent).partners == (("Ana", ANA),)
    assert tablet.open("invite").reload().part("name").input_value() == "Ana"
    assert friends.link_on(tablet.tap(tablet.part("send-again"))) == sent


@pytest.mark.parametrize("route", ["send", "mark-ahead", "send/gone", "invite/gone"])
def test_without_a_sound_draft_or_game_there_is_only_a_message(tablet, route):
    tablet.remember("invitation-drafts", {"last": {"fields": {"draft": '{"round": 9}'}}})
    tablet.go(route)
    assert tablet.settle("home").toast == "This is not on this device, or has been erased."


def test_own_words_travel_and_own_photos_are_said_not_to(new_tablet):
    tablet = new_tablet()
    assert not tablet.open("invite").part("photos").count()
    for pack in (Pack("a" * 8, WORDS, "Ours", OWN_WORDS), Pack("b" * 8, PHOTOS, "Us", ("c" * 8,))):
        tablet.store("packs", pack.id, PACKS.write(pack.id, pack))
    assert "photos cannot travel" in tablet.open().open("invite").part("photos").inner_text()
    word = friends.begin(tablet, "Ana", words="pack:aaaaaaaa").part("word").inner_text()
    sent = friends.mark_ahead(tablet, ANA)
    assert friends.accept(new_tablet(), sent, "Ben").part("word").inner_text() == word in OWN_WORDS


def test_a_page_that_a_friend_cannot_reach_says_so_beforehand(new_tablet, monkeypatch):
    assert not new_tablet().open("invite").part("nearby").count()
    monkeypatch.setattr("web.app.browser.network.site_address", lambda: "http://localhost/")
    assert new_tablet().open("invite").part("nearby").count()


def finished_for_two(first, **setup):
    """Ana and Ben have played at one tablet, and switched the first word."""
    record = stella.dealt(2, {"type": "switch_word", "seat": first})
    record["setup"] |= {"first": first, **setup}
    match = Match(Record.from_data(record))
    while seats := match.standing().to_act:
        view = match.view(seats[0])
        match.play(partner.move(view, (ANA, BEN)[seats[0]]))
    return match.record.to_data()


@pytest.mark.parametrize(("first", "seat"), [(0, 0), (0, 1), (1, 1)])
def test_the_marks_of_a_finished_game_make_an_invitation_to_the_same_game(new_tablet, first, seat):
    tablet, orders = new_tablet().resume(finished_for_two(first)), (ANA, BEN)
    stars = tablet.standing().scores
    tablet.tap(tablet.part("send-marks")).part("sender").select_option(str(seat))
    tablet.do("start").settle("mark-ahead")
    assert tablet.part("word").inner_text() == "Lower 0"
    assert sorted(order(tablet)) == sorted(orders[seat][0])
    sent = friends.mark_ahead(tablet, [()] * 4)
    assert link.find(sent).partners[0].name == stella.NAMES[seat]
    guest = friends.play(friends.accept(new_tablet(), sent, "Cem"), orders[1 - seat])
    assert guest.standing().scores == stars


def test_of_todays_table_the_persons_marks_are_sent_and_not_the_characters(tablet):
    tablet.go("today")
    dealt = tablet.settle("stella-table").record().setup
    for marks in BEN:
        two.mark(tablet, marks)
        while offered(tablet, "continue", "any") == "any":
            tablet.do("any")
        tablet.do("continue")
    assert not tablet.tap(tablet.part("send-marks")).part("senders").count()
    sent = link.find(friends.mark_ahead(friends.begin(tablet, "Ben"), [()] * 4))
    assert list(map(set, sent.partners[0].orders)) == list(map(set, BEN))
    assert sent.deal.setup["pictures"] == dealt["pictures"]


@pytest.mark.parametrize("kind", ["photo", "real"])
def test_a_game_with_pictures_that_cannot_travel_offers_no_link(tablet, kind):
    tablet.resume(finished_for_two(0, pictures=[f"{kind}:{n}" for n in range(30)]))
    assert tablet.part("ending").count() and not tablet.part("send-marks").count()
    tablet.go("invite/test")
    assert tablet.settle("home").toast == "Own photos and real cards cannot travel in a link."
