"""Stella's computer players at the table."""

import pytest

from tests.drivers.computers import (
    assert_the_end_is_the_cores,
    await_person,
    hand_over,
    judgeable,
    offered,
    seated,
)
from tests.drivers.stella import NAMES, mark, marked, open_slate, picture, stage, tile
from tests.web.standin.dom import Element


def shown(tablet):
    return [move["seat"] for move in tablet.record().moves if move["type"] == "show"]


def prompt(tablet):
    return tablet.part("prompt").inner_text()


def pause(tablet):
    """How many seconds pass until the next mark is shown. The showing is then skipped."""
    start = tablet.window.loop.now
    tablet.until(lambda: stage(tablet) == "suspense", "a computer player's move")
    skip(tablet)
    return pytest.approx(tablet.window.loop.now - start)


def skip(tablet):
    return tablet.do("skip").do("skip")


def test_one_person_sees_no_cover_and_computers_mark_once_the_word_is_settled(tablet, monkeypatch):
    stages = set()

    def note(element, name, value):
        element.set(name, value)
        if name in ("data-stage", "data-view"):
            stages.add(value)

    monkeypatch.setattr(Element, "setAttribute", note)
    tablet.set_up("stella", NAMES[:4], ["normal", "", "normal", "normal"])
    assert stage(tablet.wait(10)) == "look" and tablet.record().moves == ()
    tablet.do("switch").do("confirm")
    assert [move["type"] for move in tablet.record().moves] == ["switch_word"]
    assert "done" not in tablet.find(tile(0)).inner_text()

    while not tablet.part("ending").count():
        action = offered(tablet, "settle", "any", "continue")
        tablet.do(action)
        if action == "settle":
            assert stage(tablet) == "slate"
            tablet.tap(picture(0)).tap(picture(6)).do("finish").do("announce")
        assert not tablet.find('[data-do="peek"]').count()
    assert_the_end_is_the_cores(tablet)
    assert sum(move["type"] == "mark" for move in tablet.record().moves) == 4 * 4
    assert {"slate", "reveal", "score"} <= stages and "cover" not in stages


def test_a_seat_goes_to_a_computer_and_back_while_marking(tablet):
    tablet.resume(judgeable(seats=4)).do("settle")
    mark(tablet, 0, [1, 2])
    mark(tablet, 1, [1, 14])
    open_slate(tablet, 2)
    tablet.tap(picture(9))

    # Cem leaves in the middle of his slate, and finds it again when he is back.
    hand_over(tablet, 2, "normal")
    assert stage(tablet) == "cover" and marked(tablet) == set()
    assert prompt(tablet) == "Dora, take the tablet and hold it close."
    assert "Cem has already marked." in tablet.tap(tile(2)).find("dialog").inner_text()
    open_slate(hand_over(tablet.reload(), 2, ""), 2)
    assert marked(tablet) == {9}
    tablet.do("finish")

    # Ben's finished slate counts; Dora's is made for her. No person would be left without Ana.
    for seat in (1, 3, 2, 0):
        hand_over(tablet, seat, "normal")
    assert "person" in tablet.toast
    assert marked(tablet) == set()
    open_slate(tablet, 0)
    assert marked(tablet) == {1, 2}
    slates = tablet.do("finish").do("announce").state().slates
    assert slates[:3] == ({1, 2}, {1, 14}, {9}) and slates[3]


def test_a_seat_goes_to_a_computer_and_back_in_the_reveal_and_the_pace_quickens(tablet):
    tablet.resume(seated(judgeable(*[list(range(10))] * 4), 3))
    assert prompt(hand_over(tablet, 0, "normal")) == "Ana is the scout."
    assert marked(tablet) == set()

    # Ana is back before the computer has moved, and its pause ends in nothing.
    hand_over(tablet, 0, "").wait(10)
    assert prompt(tablet) == "Ana, tap one of your marks to show it."
    assert shown(tablet) == []

    assert pause(hand_over(tablet, 0, "normal")) == 1.8
    assert prompt(tablet) == "Ben, tap one of your marks to show it."
    assert prompt(skip(tablet.do("any"))) == "Cem, tap one of your marks to show it."
    assert shown(skip(tablet.do("any")).do("hurry")) == [0, 1, 2]
    assert pause(tablet) == 0.7
    assert prompt(tablet) == "Ana is the scout."
    await_person(tablet.do("hurry"))
    assert shown(tablet) == [0, 1, 2, 3, 0]
    assert tablet.do("menu").setting("pace").input_value() == "instant"
