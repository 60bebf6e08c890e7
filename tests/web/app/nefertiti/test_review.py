"""The review's screen, and what it says."""

import re
from itertools import count
from random import Random

import pytest

from game_core import Record, nefertiti, replay
from game_core.nefertiti.bots.coach import TurningPoint, review
from game_core.nefertiti.bots.coach.ratings import rated_hires, rated_moves
from game_core.nefertiti.bots.evaluation.judge import Judge
from tests.drivers import stella
from tests.drivers.computers import seated
from tests.drivers.nefertiti import recorded
from tests.game_core.nefertiti.bots.coach.blunders import good_game, planted, ruinous_bid
from tests.game_core.nefertiti.editions import random_edition
from web.app.nefertiti.review import position, screen, verdicts
from web.app.shell import i18n

NAMES = ("Ana", "Ben", "Cem", "Dora")


def reviewed(tablet, record):
    tablet.resume(record).do("review").settle("nefertiti-review")
    tablet.until(lambda: not tablet.part("working").count(), "the review")
    return tablet


def person(seat):
    return f'[data-do="person"][data-seat="{seat}"]'


def test_a_planted_blunder_is_shown_on_the_board_as_it_was(tablet):
    record, index = planted(ruinous_bid, 0)
    [point] = (point for point in review(record) if point.move == index)
    seat, bid = point.played.seat, nefertiti.preview(point.seen, point.played).events[0].space.bid
    reviewed(tablet, record.to_data()).tap(person(seat))
    tablet.tap(
        next(b for b in tablet.find('[data-do="point"]') if f" {index + 1} " in b.inner_text())
    )

    assert f"{NAMES[seat]} about {round(point.loss)} points" in tablet.part("headline").inner_text()
    assert f"cannot pay your bid of {bid}. You stand to lose" in tablet.part("played").inner_text()
    assert tablet.find('.n-space[data-mark="played"]').inner_text() == str(bid)
    assert tablet.find('[data-mark="better"]').count() == 1
    purses = tablet.find('.review-ledger [data-part="deben"]').all_inner_texts()
    assert purses == [str(player.deben) for player in replay(record)[index].state.players]
    assert tablet.spoken.startswith(f"This cost {NAMES[seat]}")

    assert tablet.tap(tablet.part("back")).part("ending").count() == 1


def test_a_game_without_a_real_mistake_is_told_so(tablet):
    reviewed(tablet, good_game(0).to_data())
    assert tablet.part("praise").inner_text() == "Ana made no real mistake."
    assert not tablet.part("findings").count()


def test_only_people_are_reviewed_and_they_see_what_the_command_prints(new_tablet):
    record = recorded("other-edition")
    tablet = reviewed(new_tablet(language="de"), seated(record, 0))
    seats = list(map(int, tablet.attributes('[data-do="person"]', "data-seat")))
    assert seats == list(range(1, len(record["players"])))
    points = review(Record.from_data(record))
    for seat in seats:
        own = [f"Zug {p.move + 1} −{round(p.loss)}" for p in points if p.played.seat == seat]
        assert tablet.tap(person(seat)).find('[data-do="point"]').all_inner_texts() == own != []


def test_progress_is_shown_and_taps_are_answered_meanwhile(tablet, monkeypatch):
    later = screen.ReviewScreen.later
    monkeypatch.setattr(screen, "monotonic", count(step=0.01).__next__)
    monkeypatch.setattr(screen.ReviewScreen, "later", lambda self, _, job: later(self, 1, job))
    tablet.resume(recorded("whole-1")).do("review")
    shares = [float(tablet.wait(3).find("progress").get_attribute("value")) for _ in range(3)]
    assert 0 < shares[0] < shares[1] < shares[2] < 1
    assert tablet.tap(person(1)).find(person(1)).get_attribute("aria-pressed") == "true"
    assert not tablet.part("clear").count()
    assert tablet.tap(tablet.part("back")).wait(60).part("ending").count() == 1


def test_a_game_of_stella_is_refused(tablet):
    tablet.resume(stella.finished()).window.go("#nefertiti-review/test")
    assert tablet.settle("home").toast == "Only a game of Nefertiti can be reviewed."


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("seed", range(2))
def test_any_move_can_be_set_against_the_best_and_its_pictures_are_true(language, seed):
    i18n.use(language)
    rng = Random(seed)
    steps = replay(good_game(seed, random_edition(rng) if seed else None, level="easy"))
    for index, (_, state, _) in enumerate(steps):
        if state.phase == "roll" or len(moves := nefertiti.legal_moves(state)) < 2:
            continue
        judge, played = Judge(state), rng.choice(moves)
        hires = [option for option in rated_hires(judge, state) if option[0] > 0]
        (_, better), *_ = hires or rated_moves(judge, state)
        point = TurningPoint(index, nefertiti.view(state), played, better, 5)
        assert position.marks_of(point)
        said = verdicts.spoken(point, NAMES[: len(state.players)])
        assert "{" not in said
        assert language == "en" or not re.search(r"\b(the|[Yy]our?|deben)\b", said)
        side, _ = verdicts.sides(point, NAMES[: len(state.players)])
        if not isinstance(played, nefertiti.Place | nefertiti.Close):
            was, now = (s.players[played.seat] for s in (state, nefertiti.play(state, played)[0]))
            assert side.deben == now.deben - was.deben
            assert sorted(was.gifts + ("seal",) * was.seals + side.pieces) == sorted(
                now.gifts + ("seal",) * now.seals + side.lost
            )
