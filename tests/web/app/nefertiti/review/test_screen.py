"""The review's screen, and what it says."""

import re
from functools import cache

import pytest

from game_core import Record, nefertiti, replay
from game_core.nefertiti.bots import coach
from tests.drivers import stella
from tests.drivers.computers import seated
from tests.drivers.nefertiti import recorded
from tests.game_core.nefertiti.bots.coach.blunders import planted, ruinous_bid
from tests.game_core.nefertiti.bots.coach.losers import lost
from web.app.nefertiti.review import screen


@pytest.fixture(autouse=True)
def fresh(monkeypatch):
    monkeypatch.setattr(screen, "_last", None)


def reviewed(tablet, record):
    return tablet.resume(record.to_data()).open("nefertiti-review/test")


@cache
def blundered():
    """A game that ends with a bid that cannot be paid, and the one who made it."""
    record, index = planted(ruinous_bid, 0)
    data = record.to_data() | {"moves": list(record.moves[: index + 1])}
    seat = record.moves[index]["seat"]
    others = [other for other in range(len(record.players)) if other != seat]
    return Record.from_data(seated(data, *others)), index


def texts(tablet, selector):
    return tablet.find(selector).all_inner_texts()


def number(text):
    return int(text.replace("−", "-").replace("±", ""))


def test_one_who_never_hires_is_told_what_the_winner_made_of_it(tablet):
    record = lost("never_hires")
    steps = replay(record)
    standing = nefertiti.standing(steps[-1].state)
    [winner] = standing.winners
    hires = sum((step.move.seat, step.move.type) == (winner, "hire") for step in steps[1:])
    scored = steps[-1].state.players[winner].points
    tablet.resume(record.to_data()).do("review").settle("nefertiti-review")

    gap = standing.scores[winner] - standing.scores[0]
    assert tablet.part("outcome").inner_text().endswith(f"finished {gap} points ahead of you.")
    assert "Make more of the characters" in texts(tablet, ".review-lessons h3")
    told = f"hired {hires} characters and scored {scored} with them. You hired none."
    assert told in tablet.part("lessons").inner_text() and told in tablet.spoken
    assert tablet.tap(tablet.part("back")).route == "nefertiti-table/test"


@pytest.mark.parametrize(
    ("name", "title", "told"),
    [
        ("hoards", "Put your money to work", r"You usually held \d\d deben, and \w+ \d\. Gifts"),
        ("overbids", "Bid only what you can pay", r"You could not pay your highest bid \d+ times"),
    ],
)
def test_other_ways_to_lose_are_named_too(tablet, name, title, told):
    assert texts(reviewed(tablet, lost(name)), ".review-lessons h3")[0] == title
    assert re.match(told, texts(tablet, ".review-lessons p")[0])


def test_a_blunder_is_marked_on_the_chart_and_shown_on_the_board_as_it_was(tablet):
    record, index = blundered()
    [point] = (point for point in coach.review(record) if point.move == index)
    state = replay(record)[index].state
    bid = state.market(point.played.market).stall.spaces[point.played.space].bid
    pin = reviewed(tablet, record).find(f'[data-part="pin"][data-position="{index}"]')
    assert number(pin.inner_text()) == -round(point.loss)

    assert f"you cannot pay your bid of {bid}." in tablet.tap(pin).part("played").inner_text()
    assert tablet.find('.n-space[data-mark="played"]').inner_text() == str(bid)
    assert tablet.find('[data-mark="better"]').count() >= 1
    purses = texts(tablet, '.review-ledger [data-part="deben"]')
    assert purses == [str(player.deben) for player in state.players]
    assert sum(map(number, texts(tablet, ".review-sources li b"))) == -round(point.loss)
    assert tablet.spoken.startswith(f"Move {index + 1} cost about {round(point.loss)} points")


def test_a_tap_on_the_chart_opens_any_position_and_a_game_can_go_on_from_it(tablet):
    record, _ = blundered()
    reviewed(tablet, record).tap('.review-columns [data-position="11"]')
    tablet.tap('[data-do="step"][data-by="1"]')
    assert tablet.part("place").inner_text() == f"Move 13 of {len(record.moves)}"
    assert abs(sum(map(number, texts(tablet, '[data-part="lead"]')))) <= 2
    assert tablet.do("overview").part("outcome").inner_text() == "This game is not over yet."

    tablet.tap('.review-columns [data-position="12"]').do("practise").settle("nefertiti-table")
    assert tablet.route != "nefertiti-table/test"
    assert tablet.record().moves == record.moves[:12]


def test_only_people_are_reviewed_and_they_see_what_the_command_prints(new_tablet):
    record = Record.from_data(seated(recorded("other-edition", 30), 0))
    tablet, points = reviewed(new_tablet(language="de"), record), coach.review(record)
    seats = list(map(int, tablet.attributes('[data-do="person"]', "data-seat")))
    assert seats == list(range(1, len(record.players)))
    for seat in seats:
        tablet.tap(f'[data-do="person"][data-seat="{seat}"]')
        own = [point for point in points if point.played.seat == seat]
        assert texts(tablet, '[data-part="when"]') == [f"Zug {point.move + 1}" for point in own]
        assert tablet.part("clear").count() == (not own)
    assert any(point.played.seat for point in points)


def test_a_game_without_moves_has_a_review_too(tablet):
    reviewed(tablet, Record.from_data(recorded("whole-1", 0)))
    assert tablet.part("praise").inner_text().startswith("The review found no move")


def test_a_game_of_stella_is_refused(tablet):
    tablet.resume(stella.finished()).window.go("#nefertiti-review/test")
    assert tablet.settle("home").toast == "Only a game of Nefertiti can be reviewed."
