"""Two partners play for one sky."""

import json
from random import Random

import pytest

from game_core import replay
from game_core import stella as rules
from tests.drivers import two
from tests.drivers.computers import hand_over, judgeable
from tests.drivers.stella import NAMES, dealt, marked, picture, show, stage, tile, welcome


def text(tablet, part):
    return tablet.part(part).inner_text()


def stars(tablet, state):
    return len(tablet.attributes(f'.our-sky [data-star="{state}"]', "data-star"))


@pytest.mark.parametrize(("people", "more"), [(2, 5), (1, 2)])
def test_a_round_takes_the_marks_the_showings_and_at_most_five_more_taps(new_tablet, people, more):
    tablet, rng, taps = new_tablet(seed=people), Random(people), []
    tablet.set_up("stella", NAMES[:people])
    assert len(tablet.record().players) == 2
    tablet.window.document.addEventListener("click", taps.append)
    for count in rules.MARKS_FOR_TWO:
        for _ in range(people):
            two.mark(tablet, rng.sample(range(8), count))
        while stage(tablet.wait(120)) == "reveal":
            tablet.tap(picture(rng.choice(rules.legal_moves(tablet.state())).position))
        tablet.do("continue")
    assert f"{tablet.standing().scores[0]} of 18 stars" in text(tablet, "remark")

    scouted = (s.state for s in replay(tablet.record()) if s.state.scout in range(people))
    choices = sum(len(rules.legal_moves(state)) > 1 for state in scouted)
    assert len(taps) == people * rules.SKY + choices + rules.ROUNDS * more


def test_a_slate_takes_exactly_as_many_marks_as_the_round_asks(tablet):
    tablet.resume(dealt(2)).do("uncover")
    assert "exactly 3 pictures" in text(tablet, "prompt")
    tablet.tap(picture(0)).tap(picture(1)).do("finish")
    assert (stage(tablet), tablet.toast) == ("slate", "This round takes exactly 3 marks.")
    tablet.tap(picture(2)).tap(picture(3))
    assert marked(tablet) == {0, 1, 2}


def test_the_second_slate_leads_straight_to_the_reveal_and_shows_no_mark(tablet):
    tablet.resume(dealt(2))
    two.mark(two.mark(tablet, [0, 1, 2]), [0, 1, 7])
    assert (stage(tablet), marked(tablet)) == ("reveal", set())


def test_the_first_can_change_their_marks_until_the_second_is_done(tablet):
    two.mark(tablet.resume(dealt(2)), [0, 1, 2]).tap(tile(0))
    two.mark(two.mark(tablet, [2, 3]), [0, 1, 7])
    assert tablet.state().slates == ({0, 1, 3}, {0, 1, 7})


def test_a_character_who_takes_the_last_open_seat_marks_at_once(tablet):
    hand_over(two.mark(tablet.resume(judgeable(seats=2)), [0, 1, 2]), 1, "vesta")
    assert stage(tablet) == "reveal" and len(tablet.state().slates[1]) == 3


def test_a_spark_lights_a_star_and_a_parting_puts_one_out_of_reach(tablet):
    tablet.resume(dealt(2))
    assert (stars(tablet, "lit"), text(tablet, "reach")) == (0, "18 more within reach")
    show(two.mark(two.mark(tablet, [0, 1, 2]), [0, 1, 7]), 0)
    assert (stars(tablet, "lit"), text(tablet, "lit")) == (1, "1 of 18 stars")
    show(tablet, 7)
    assert (stars(tablet, "out"), text(tablet, "reach")) == (1, "16 more within reach")


def test_the_talk_names_where_they_parted_and_what_they_never_showed(tablet):
    two.mark(two.mark(tablet.resume(dealt(2)), [0, 1, 2]), [0, 1, 7])
    show(show(tablet, 2), 7)
    assert text(tablet, "prompt") == "You parted at pictures 3 and 8. What was there to see?"
    assert tablet.find(".talk .news").inner_text() == (
        "No stars this round. You had both marked pictures 1 and 2, but never showed them."
    )


def test_with_real_cards_the_first_cover_says_what_to_lay_out(tablet):
    tablet.set_up("stella", NAMES[:2], pictures="real", words="spoken")
    assert "Lay out 15 cards" in tablet.find(".talk .news").inner_text()
    two.play_round(tablet, [0, 1, 2], [0, 1, 2]).do("continue")
    news = tablet.find(".talk .news").inner_text()
    assert "Replace the bottom row" in news and "read out the next word" in news


@pytest.mark.parametrize("seats", [2, 3])
def test_only_a_larger_table_is_offered_to_join_and_to_sit_out(tablet, seats):
    tablet.resume(dealt(seats)).do("menu")
    assert tablet.attributes(".menu option", "value").count("away") == (seats > 2) * seats
    assert tablet.find(".menu[data-full]").count() == (seats == 2)


def test_nobody_joins(tablet):
    welcome(tablet.resume(dealt(2)), "Cem")
    assert tablet.toast == "In a game for two, nobody joins or leaves."
    assert len(tablet.record().players) == 2


@pytest.mark.parametrize(
    ("lit", "verdict", "remark"),
    [
        (
            (0, 0, 0, 0),
            "Two worlds to discover",
            "Together you lit 0 of 18 stars; it takes 9 to win",
        ),
        (
            (2, 2, 2, 2),
            "The night is getting brighter",
            "Together you lit 8 of 18 stars; it takes 9 to win",
        ),
        ((3, 2, 2, 2), "Your sky is shining!", "You win together, with 9 of 18 stars"),
        ((3, 4, 5, 6), "One mind, one sky!", "You win together, with 18 of 18 stars"),
    ],
)
def test_the_ending_shows_the_sky_with_a_warm_word(tablet, lit, verdict, remark):
    tablet.resume(two.played(*lit))
    assert (text(tablet, "verdict"), text(tablet, "remark")) == (verdict, remark)
    assert len(tablet.attributes('.finished-sky [data-star="lit"]', "data-star")) == sum(lit)


def test_no_picture_lies_on_top_of_two_piles(tablet):
    tablet.resume(two.played(3, 4, 5, 6))
    tops = tablet.attributes(".tableau .keepsake:first-child img", "src")
    assert len(set(tops)) == 4


def test_a_replay_lights_the_stars_again(tablet):
    record = two.played(3, 0, 2, 4)
    tablet.resume(record).open("stella-table/test/replay")
    lit = []
    for _ in record["moves"]:
        lit.append(stars(tablet.tap('[data-do="step"][data-by="1"]'), "lit"))
    assert list(dict.fromkeys(lit)) == list(range(10))


def test_playing_again_seats_the_same_two(tablet):
    tablet.resume(two.played(3, 0, 2, 4))
    assert text(tablet, "again") == "Play again"
    assert [each.name for each in tablet.do("rematch").record().players] == ["Ana", "Ben"]
    assert (stage(tablet), text(tablet, "asked"), stars(tablet, "lit")) == ("cover", "3 marks", 0)


def test_imported_notes_cannot_hand_in_too_few_marks(tablet):
    two.mark(tablet.resume(dealt(2)), [0, 1, 2]).open()
    slates = [{"seat": 0, "marks": [0, 1, 2]}, {"seat": 1, "marks": [5]}]
    entry = tablet.stored("games", "test")
    notes = json.loads(entry["notes"]) | {"slates": slates, "done": [0, 1]}
    tablet.store("games", "test", entry | {"notes": json.dumps(notes), "revision": 99})
    assert marked(tablet.open("stella-table/test").do("uncover")) == {5}
