"""People come and go, seats change hands, and marks stay with whoever made them."""

import json
from random import Random

import pytest

from tests.drivers import stella
from tests.drivers.computers import hand_over, judgeable, seated
from tests.drivers.stella import (
    CLOSE,
    NAMES,
    dealt,
    mark,
    marked,
    open_slate,
    picture,
    rename,
    stage,
    tile,
    welcome,
)
from tests.game_core.recorded import ROOT, recorded


def kinds(tablet):
    return [each.input_value() for each in tablet.part("level")]


def state_of(tablet, seat):
    return tablet.find(tile(seat)).locator(".state").inner_text()


def play_round(tablet, *slates):
    stella.mark_all(tablet, slates)
    stella.reveal(tablet)


def test_one_joins_late_and_one_leaves_and_returns(tablet):
    play_round(tablet.resume(dealt(4)), [0, 1], [0, 1], [0], [0])
    assert welcome(tablet, " Emil ").toast == "Emil joins, and gets 2 stars to catch up."
    assert (stage(tablet), state_of(tablet, 4)) == ("score", "joins")
    assert tablet.tap(tile(4)).part("sum").inner_text() == "2"
    hand_over(tablet.tap(CLOSE), 1, "away").reload().do("continue")
    assert tablet.part("state").all_inner_texts() == ["", "sits out", "first scout", "", ""]
    assert tablet.tap(tile(1)).part("objection").inner_text() == "Ben sits out."

    play_round(tablet.tap(CLOSE), [0], [], [0], [0], [0])
    hand_over(tablet.do("continue"), 1, "")
    stella.play_to_the_end(tablet, 5, Random(1))
    assert tablet.final_scores() == dict(zip(NAMES, tablet.standing().scores, strict=False))
    tablet.tap('[data-open="sums"]')
    rows = [row.locator('[data-part="points"]') for row in tablet.part("lines").locator("tr")]
    columns = zip(*(map(int, row.all_inner_texts()) for row in rows), strict=True)
    assert list(map(sum, columns)) == list(tablet.final_scores().values())
    saved = json.loads(tablet.stored("games", "test")["record"])
    assert saved["setup"]["seated"] == 4


def test_a_rematch_is_for_those_who_stayed(tablet):
    tablet.resume(recorded("stella-guests"))
    assert tablet.final_scores()["Gus"] == 4
    record = tablet.do("rematch").record()
    assert [player.name for player in record.players] == ["Ben", "Cem", "Fay"]


def test_a_replay_steps_through_all_comings_and_goings(tablet):
    record = recorded("stella-guests")
    tablet.resume(record).open("stella-table/test/replay")
    for _ in record["moves"]:
        assert not marked(tablet.tap('[data-do="step"][data-by="1"]'))
    assert list(map(int, tablet.part("total").all_inner_texts())) == record["expect"]["scores"]


def test_a_newcomer_with_the_name_of_somebody_who_sits_out_is_that_somebody(tablet):
    welcome(hand_over(tablet.resume(dealt(4)), 3, "away"), "dora")
    assert len(tablet.record().players) == 4 and not tablet.state().absent
    assert "Two players are called" in welcome(tablet, "ANA").toast
    assert len(tablet.record().players) == 4


def test_a_ninth_gets_no_seat(tablet):
    assert welcome(welcome(tablet.resume(dealt(7)), ""), "Ida").toast == "All 8 seats are taken."
    assert tablet.part("lanterns").locator(".who").all_inner_texts()[-1] == "Pink"


@pytest.mark.parametrize("name", ["Emil", ""])
def test_join_pressed_twice_seats_one_newcomer(tablet, name):
    tablet.resume(dealt(4)).do("menu").part("newcomer").fill(name)
    assert "type a name first" in tablet.do("welcome").do("welcome").toast
    assert [player.name for player in tablet.record().players[4:]] == [name]


def test_a_refused_change_says_why_and_does_not_stay_in_the_menu(tablet):
    def refused(seat, kind):
        before, record = kinds(tablet.do("menu")), tablet.record()
        tablet.part("level")[seat].select_option(kind)
        assert kinds(tablet) == before and tablet.record() == record
        toast = tablet.toast
        tablet.tap(CLOSE)
        return toast

    tablet.resume(dealt(3))
    assert "At least 3" in refused(0, "away")
    assert "cannot join this game" in refused(0, "normal")
    hand_over(tablet.resume(seated(judgeable(seats=5), 2, 3, 4), "other"), 1, "away")
    assert "a person" in refused(0, "away") and "a person" in refused(0, "normal")
    tablet.do("settle").tap(picture(0))
    assert "between rounds" in refused(1, "") and "hand their seat" in refused(2, "away")
    assert "between rounds" in welcome(tablet, "Fay").toast


@pytest.mark.parametrize("leaver", [0, 1])
def test_whoever_is_left_alone_by_a_hand_over_still_gets_a_cover(tablet, leaver):
    tablet.resume(seated(judgeable(), 2)).do("settle")
    open_slate(tablet, 1)
    hand_over(tablet.tap(picture(3)).tap(picture(4)), leaver, "normal")
    for each in (tablet.settle, tablet.reload):
        assert stage(each()) == "cover" and marked(tablet) == set()
    assert marked(tablet.do("uncover")) == ({3, 4} if leaver == 0 else set())

    tablet.tap(picture(5)).tap(picture(6)).do("finish").do("announce")
    stella.come_to_rest(tablet)
    assert stage(tablet) == "reveal" and marked(tablet) == marked(tablet.reload()) == set()
    stella.reveal(tablet)
    assert stage(tablet.do("continue").do("settle")) == "slate"


def test_no_change_of_seats_in_the_reveal_lays_anybodys_marks_open(tablet):
    tablet.resume(seated(judgeable([0, 1], [2, 3], [4, 5]), 1, 2))
    assert marked(tablet) == {0, 1}
    for seat, kind in ((1, ""), (0, "normal"), (0, ""), (1, "normal")):
        assert marked(hand_over(tablet, seat, kind)) == marked(tablet.reload()) == set()
    assert marked(tablet.do("peek").do("confirm")) == {0, 1}


def test_an_older_save_in_which_a_computers_seat_has_a_slate_opens_covered(tablet):
    tablet.resume(seated(judgeable(), 1, 2))
    slates = [{"seat": 0, "marks": [1]}, {"seat": 1, "marks": [2]}]
    notes = json.dumps({"round": 0, "settled": True, "slates": slates, "done": [1]})
    tablet.store("games", "test", tablet.stored("games", "test") | {"notes": notes})
    assert stage(tablet.reload()) == "cover"


def test_marks_stay_with_the_name_under_which_they_were_made(tablet):
    tablet.resume(dealt(3)).do("settle")
    mark(tablet, 1, [2])
    open_slate(tablet, 0)
    assert marked(rename(tablet.tap(picture(1)), 0, "Zoe")) == set()
    assert "made them as “Ana”" in tablet.reload().part("news").inner_text()
    assert "has marked as ana" in rename(tablet, 1, "ana").toast
    assert not rename(tablet, 0, "Ana").part("news").inner_text()
    assert marked(tablet.do("uncover")) == {1}


def test_a_save_whose_record_has_format_2_opens_whole(tablet):
    """The sample never changes."""
    stores = json.loads((ROOT / "tests" / "saves" / "format-2" / "stella.json").read_bytes())
    for store, entry in stores.items():
        tablet.store(store, stores["summaries"]["id"], entry)
    link = tablet.reload().part("running").locator("a")
    assert "Round 2 of 4" in link.inner_text() and "Zoé" in link.inner_text()
    assert tablet.tap(link).part("total").all_inner_texts() == ["5", "5", *["2"] * 5]
    assert [state_of(tablet, seat) for seat in (1, 2, 6)] == ["waiting", "sits out", "done"]
    assert "“Zoë”" in tablet.tap(tile(6)).part("news").inner_text()
    assert marked(tablet.do("uncover")) == {3, 4}
