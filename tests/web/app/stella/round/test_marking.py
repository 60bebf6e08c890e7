"""The tablet goes round."""

from random import Random

import pytest

from game_core import replay
from game_core import stella as rules
from tests.drivers.computers import judgeable, seated
from tests.drivers.stella import NAMES, dealt, mark, marked, open_slate, picture, stage, tile


def asked_for(tablet):
    assert stage(tablet) == "cover" and marked(tablet) == set()
    return tablet.part("do-uncover").inner_text().removeprefix("I am ")


def offers(tablet, action):
    return bool(tablet.find(f'[data-do="{action}"]').count())


@pytest.mark.parametrize(("people", "seed"), [(1, 0), (3, 1), (5, 2), (8, 3)])
def test_a_round_takes_the_marks_two_taps_a_person_one_a_choice_and_three_more(
    new_tablet, people, seed
):
    tablet, rng, taps = new_tablet(seed=seed), Random(seed), []
    computers = max(0, 3 - people)
    tablet.set_up(
        "stella", NAMES[:people] + ("",) * computers, [""] * people + ["normal"] * computers
    )
    tablet.window.document.addEventListener("click", taps.append)
    marks = 0
    tablet.do("settle")
    for _ in range(people):
        tablet.click_if_there('[data-do="uncover"]')
        for position in rng.sample(range(9), rng.randint(3, 6)):
            tablet.tap(picture(position))
            marks += 1
        tablet.do("finish")
    tablet.do("announce")
    while offers(tablet.wait(120), "any"):
        tablet.tap(picture(rng.choice(rules.legal_moves(tablet.state())).position))
    assert tablet.do("continue").part("round").inner_text() == "Round 2 of 4"

    before = (step.state for step in replay(tablet.record()))
    scouted = (state for state in before if state.scout in range(people))
    choices = sum(len(rules.legal_moves(state)) > 1 for state in scouted)
    assert choices
    # Alone among computer players, there is no cover to lift.
    assert len(taps) == marks + (2 * people if people > 1 else 1) + choices + 3


def test_done_leads_to_the_next_person_clockwise_who_has_not_marked(tablet):
    record = seated(judgeable(seats=5), 3)
    record["setup"]["first"] = 1
    assert asked_for(tablet.resume(record).do("settle")) == "Ben"
    for seat, following in ((2, "Emil"), (4, "Ana"), (1, "Ana")):
        mark(tablet, seat, [seat])
        assert asked_for(tablet) == following
    assert [each.inner_text() for each in tablet.part("state")] == ["waiting"] + ["done"] * 4
    mark(tablet, 0, [0])
    assert stage(tablet) == "ready" and tablet.record().moves == ()


def test_after_a_reload_the_cover_asks_for_whoever_was_marking(tablet):
    open_slate(tablet.resume(dealt(3)).do("settle"), 2)
    assert asked_for(tablet.tap(picture(4)).hide_tab()) == "Cem"
    assert asked_for(tablet.reload()) == "Cem"


def test_a_slate_opened_by_mistake_is_left_untouched(tablet):
    tablet.resume(dealt(3)).do("settle")
    assert asked_for(tablet.do("uncover").do("back")) == "Ana"
    for seat in range(3):
        mark(tablet, seat, [seat])
    notes = tablet.stored("games", "test")["notes"]
    assert stage(tablet.tap(tile(1)).do("back")) == "ready"
    assert marked(tablet.tap(tile(1)).do("uncover")) == {1}
    assert stage(tablet.do("back")) == "ready" and marked(tablet) == set()
    assert tablet.stored("games", "test")["notes"] == notes


@pytest.mark.parametrize("computers", [(), (1, 2)])
def test_the_word_can_be_switched_until_somebody_has_marked(tablet, computers):
    assert offers(tablet.resume(seated(judgeable(), *computers)).do("settle"), "switch")
    tablet.click_if_there('[data-do="uncover"]')
    assert not offers(tablet.tap(picture(0)).reload(), "switch")
    tablet.click_if_there('[data-do="uncover"]')
    tablet.tap(picture(0)).reload().do("switch").do("confirm")
    assert (stage(tablet), tablet.part("word").inner_text()) == ("look", "Cheeky")
    assert not offers(tablet.do("settle"), "switch")
