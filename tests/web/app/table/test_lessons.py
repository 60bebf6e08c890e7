"""Both lessons can be played through, and what their captions claim is what the rules do."""

import pytest

from game_core import nefertiti, replay
from tests.drivers.lessons import NEFERTITI, STELLA, tap
from tests.drivers.nefertiti import target
from tests.drivers.stella import picture, tile
from web.app.nefertiti.lesson import NefertitiLesson


def test_nefertitis_lesson_brings_the_learner_what_its_captions_promise():
    states = [step.state for step in replay(NefertitiLesson.script)]
    learner = [state.players[0] for state in states]
    points = [nefertiti.standing(state).scores[0] for state in states]
    assert learner[1].deben - learner[0].deben == 1
    assert (learner[4].gifts, learner[4].seals, learner[4].deben) == (("necklace",), 1, 5)
    assert states[0].edition.points["necklace"][:2] == (16, 11)
    assert points[10] - points[9] == 11 - 16
    assert learner[12].deben - learner[11].deben == 7
    assert points[13] - points[12] == 16 - 3


def caption(tablet):
    return tablet.part("caption").inner_text()


@pytest.mark.parametrize(("game", "pages"), [("stella", STELLA), ("nefertiti", NEFERTITI)])
def test_a_learner_plays_the_guided_game_through(tablet, game, pages):
    tablet.open(game).tap(f'[href="#{game}-table/lesson"]')
    for steps, words in pages:
        assert words in caption(tablet.wait(10))
        assert tablet.find("[data-pointed]").count() or not steps
        for step in steps:
            tap(tablet, step)
    tablet.tap(tablet.part("graduate")).settle(game)
    assert not tablet.database.stores["games"]

    tablet.set_up(game, ["Ana", "Ben", "Cem"])
    assert not tablet.find(".lesson, [data-pointed]").count()


def test_another_move_is_turned_down_kindly_and_the_lesson_can_be_left(tablet):
    tablet.open("nefertiti-table/lesson").tap(target("space giza 1 0")).do("confirm")
    assert "choose what is outlined" in tablet.toast
    assert "You are Red" in caption(tablet)
    tablet.tap('.lesson [href="#home"]').settle("home")


def test_no_tap_on_the_board_derails_stellas_lesson(tablet):
    tablet.open("stella-table/lesson")
    for steps, words in STELLA:
        assert words in caption(tablet.wait(10))
        # Twice, which on the slate takes the mark back
        for stray in (picture(12), picture(12), tile(0), tile(1)):
            tablet.tap(stray).click_if_there("dialog[open] header [data-close]")
        assert words in caption(tablet.wait(10))
        for step in steps:
            tap(tablet, step)
    assert tablet.part("total").all_inner_texts() == ["8", "5", "1"]


def test_a_picture_that_is_called_back_leaves_the_lesson_where_it_was(tablet):
    tablet.open("stella-table/lesson")
    for steps, _words in STELLA[:5]:
        for step in steps:
            tap(tablet, step)
    assert "You are the scout" in caption(tablet.do("skip").wait(10))
    assert "A spark!" in caption(tablet.tap(picture(1)).wait(10))


def test_where_no_move_is_asked_for_a_tap_on_a_space_only_explains_it(tablet):
    tablet.open("nefertiti-table/lesson")
    for steps, _words in NEFERTITI:
        if "confirm" not in steps:
            tablet.wait(10).tap(target("space akhetaten 0 0"))
            assert not tablet.find('.board [aria-pressed="true"]').count()
            tablet.tap("dialog header [data-close]")
        for step in steps:
            tap(tablet.wait(10), step)
