"""The guest's game, and the reply on the host's shelf."""

import json

import pytest

from tests.drivers import friends, stella
from tests.drivers.friends import ANA, BEN, INVITATION, REPLY, SAMPLES
from tests.drivers.stella import picture
from web.app.stella.two.friends import games, link

WHO = '[data-part="skies"] [data-part="who"]'


def saves(tablet):
    return json.dumps(tablet.database.stores["games"], sort_keys=True)


def kept(tablet):
    return len(tablet.database.stores["games"])


def document(tablet):
    return [
        (each.tag, dict(each.attrib), each.text, each.get("value")) for each in tablet.all("#app *")
    ]


def test_a_group_plays_and_each_reply_shows_the_host_that_very_game(new_tablet):
    host, laid = new_tablet(), []
    friends.begin(host.open("invite"), "Ana")
    for order in ANA:
        laid.append(host.attributes('.pictures [data-part="image"]', "src"))
        for position in order:
            host.tap(picture(position))
        host.do("next")
    sent, replies = friends.link_on(host), {}
    for name, orders in {"Ben": BEN, "Cem": ANA}.items():
        guest = friends.follow(new_tablet(), sent)
        assert guest.part("title").inner_text() == "Ana invites you to Stella" and not kept(guest)
        friends.accept(guest, sent, name)
        for order, pictures in zip(orders, laid, strict=True):
            assert guest.attributes('.pictures [data-part="image"]', "src") == pictures
            friends.play(guest, [order])
        replies[name] = guest.record(), friends.send_back(guest)

    host.reload()
    for name, (record, reply) in replies.items():
        assert (
            friends.follow(host, reply).part("title").inner_text() == f"{name} has played with Ana"
        )
        assert not host.part("spoiler").count()
        friends.watch(host.do("watch"))
        assert host.part("ending").count() and host.record().moves == record.moves
    assert host.standing().scores == (18, 18) and kept(host) == 2
    pairs = host.open("chronicle").until(lambda: host.find(WHO).all_inner_texts(), "the pairs")
    assert pairs == ["Ana and Cem", "Ana and Ben"]


def test_the_page_is_the_same_whatever_the_host_has_marked_until_it_is_shown(new_tablet):
    def pages(orders):
        sent = link.find(INVITATION)
        sent = sent._replace(partners=(sent.partners[0]._replace(orders=orders),))
        tablet = friends.follow(new_tablet(), f"#{sent.address}")
        yield document(tablet)
        friends.accept(tablet, f"#{sent.address}", "Ben")
        assert sent.address not in tablet.route
        for step in (*map(picture, BEN[0]), '[data-do="finish"]', '[data-do="menu"]'):
            yield repr(document(tablet.tap(step))).replace(sent.id, "")

    assert list(pages(ANA)) == list(pages(tuple(order[::-1] for order in BEN)))


def test_the_hosts_marks_outlast_a_reload_and_a_backup(new_tablet):
    tablet = friends.play(friends.accept(new_tablet(), INVITATION, "Bén 🦊"), BEN[:1])
    route = friends.play(tablet.reload(), BEN[1:2]).route
    [(_name, backup)] = tablet.open("shelf").do("back-up").window.files
    other = new_tablet().open("shelf").pick(backup=backup).open(route)
    friends.play(other, BEN[2:])
    assert other.record().moves == games.played(link.find(REPLY)).record.moves


def test_the_host_can_be_neither_replaced_nor_asked_for_nor_given_another_word(tablet):
    friends.accept(tablet, INVITATION, "Ben")
    assert not tablet.find('[data-do="switch"], [data-do="use-phones"]').count()
    assert not stella.marked(tablet.tap(stella.tile(0)))
    tablet.tap(stella.CLOSE).do("menu")
    for seat in (0, 1):
        tablet.find(f'.menu [data-seat="{seat}"] select').select_option("ursa")
        assert tablet.toast == "In a game from a link, everybody keeps their seat."


def test_a_guest_needs_a_name_of_their_own(tablet):
    assert friends.follow(tablet, INVITATION).do("play").toast.startswith("Type your name first")
    tablet.part("name").fill("ana")
    assert tablet.do("play").toast.startswith("Two players are called") and not kept(tablet)


def test_a_link_that_is_opened_again_leads_to_its_game_and_changes_nothing(tablet):
    friends.play(friends.accept(tablet, INVITATION, "Ben"), BEN[:2])
    before, route = saves(tablet), tablet.route
    assert friends.follow(tablet, INVITATION, "stella-table").route == route
    assert saves(tablet) == before
    reply = friends.send_back(friends.play(tablet, BEN[2:]))
    before = saves(tablet)
    assert friends.follow(tablet, reply, "stella-table").route == route and saves(tablet) == before


def test_a_game_that_another_tab_has_begun_meanwhile_is_carried_on(new_tablet):
    other, id = friends.accept(new_tablet(), INVITATION, "Ben"), SAMPLES["invitation"]["id"]
    entry = friends.play(other, BEN[:1]).stored("games", id)
    tablet = friends.follow(new_tablet(), INVITATION)
    tablet.store("games", id, entry)
    tablet.part("name").fill("Cem")
    assert tablet.do("play").part("round").inner_text() == "Round 2 of 4"
    assert tablet.stored("games", id) == entry and not tablet.part("other-tab").count()


def test_a_deleted_game_comes_back_and_an_erased_one_begins_anew(tablet):
    friends.play(friends.accept(tablet, INVITATION, "Ben"), BEN[:1])
    tablet.open("shelf").do("options").do("delete")
    assert friends.follow(tablet, INVITATION, "stella-table").record().moves
    tablet.open("shelf").do("options").do("delete")
    tablet.tap(tablet.part("deleted")).do("ask-erase").do("erase")
    assert not friends.accept(tablet, INVITATION, "Ben").record().moves


def test_a_damaged_game_is_not_overwritten_by_its_link(tablet):
    tablet.store("games", SAMPLES["invitation"]["id"], {"format": 1, "record": "{"})
    before = saves(tablet)
    assert friends.follow(tablet, INVITATION, "home").toast.startswith("This is damaged.")
    assert saves(tablet) == before


def test_a_reply_is_kept_finished_but_its_score_is_told_only_after_the_reveal(tablet):
    friends.follow(tablet, REPLY).do("watch")
    assert tablet.standing().finished and tablet.part("lit").inner_text() == "0 of 18 stars"
    assert stella.come_to_rest(tablet).part("lit").inner_text() == "2 of 18 stars"
    assert "stars" not in tablet.do("continue").open("shelf").part("state").inner_text()
    friends.follow(tablet.reload(), REPLY, "stella-table")
    assert tablet.standing().finished and tablet.part("lit").inner_text() == "0 of 18 stars"
    assert friends.watch(tablet).part("ending").count()
    assert not tablet.part("send-back").count()
    assert tablet.open("shelf").part("state").inner_text() == "9 of 18 stars together"
    assert (
        friends.follow(tablet, REPLY, "stella-table").part("ending").count() and kept(tablet) == 1
    )


def test_another_guest_who_opens_a_reply_is_offered_their_own_game_first(tablet):
    friends.follow(tablet, REPLY).tap(tablet.part("play-first"))
    assert tablet.part("title").inner_text() == "Ana invites you to Stella"


def test_a_rematch_is_a_new_invitation_and_never_uses_the_old_marks(tablet):
    route = friends.watch(friends.follow(tablet, REPLY).do("watch")).route
    tablet.do("rematch").settle("invite").open(f"{route}/rematch")
    assert [player.extras for player in tablet.record().players] == [{}, {}]


def test_a_seat_whose_slates_are_damaged_is_played_at_the_table(tablet):
    record = games.begun(link.find(INVITATION), "Ben").record.to_data()
    record["players"][0]["slates"] = [[1]]
    assert stella.stage(tablet.resume(record)) == "cover"


def test_the_shelf_takes_a_pasted_message(tablet):
    assert friends.paste(tablet, "See you!").toast.startswith("This holds no link to a game.")
    tablet.part("pasted").fill(f"Look: {REPLY[:120]} {REPLY[120:]}. Nine!")
    assert "has played with Ana" in tablet.do("follow-link").part("title").inner_text()


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_damaged_link_is_named_and_stores_nothing(new_tablet, language):
    tablet = friends.follow(new_tablet(language=language), INVITATION[:-20])
    assert {"en": "damaged", "de": "beschädigt"}[language] in tablet.part("cause").inner_text()
    assert not tablet.find('[data-do="play"]').count() and not kept(tablet)
