"""The showing of a mark: what is told when, and that nothing is told early."""

from itertools import product
from random import Random

import pytest
from lxml import etree

from game_core import replay
from game_core import stella as rules
from tests.drivers import stella
from tests.drivers.computers import judgeable, seated
from tests.drivers.stella import CLOSE, NAMES, announced, dealt, marked, picture, stage

# Ana is in the dark. Picture 0 is a spark, 1 a super-spark with Dora, and 2 a fall.
SLATES = ([0, 1, 2, 3], [0, 5, 6], [0, 7, 8], [1, 9, 10])


def text(tablet, part):
    return tablet.part(part).inner_text()


def beat(tablet):
    return next(iter(tablet.attributes(".spotlight", "data-beat")), None)


def answers(tablet):
    return tuple(tablet.attributes(".answers li", "data-answer"))


def markup(tablet):
    return etree.tostring(tablet.all(".board")[0])


def story(tablet):
    """Each picture on the screen until the showing ends, and for how many seconds it stays."""
    loop, frames = tablet.window.loop, []
    while beat(tablet):
        start, frame = loop.now, (beat(tablet), answers(tablet), text(tablet, "headline"))
        board = markup(tablet)
        tablet.until(lambda board=board: markup(tablet) != board, "a step")
        frames.append((*frame, round(loop.now - start, 2), board))
    return frames


def log(tablet):
    lines = tablet.do("log").find(".log li").all_inner_texts()
    tablet.tap(CLOSE)
    return lines


def test_a_chosen_picture_can_be_called_back_while_it_grows_marked_or_not(tablet):
    tablet.resume(announced(*SLATES)).remember("pace", "instant")
    for position in (0, 14):
        assert text(tablet.tap(picture(position)).wait(0.8), "skip") == "Call it back"
        assert stage(tablet.do("skip").wait(10)) == "reveal" and not tablet.toast
    assert "did not mark" in tablet.tap(picture(14)).wait(1).toast
    assert stage(tablet) == "reveal" and len(tablet.record().moves) == 4


def test_the_sharp_file_is_asked_for_once_the_picture_has_grown(tablet):
    sharp = '.spotlight [data-part="sharp"][src]'
    assert tablet.resume(announced(*SLATES)).tap(picture(0)).attributes(sharp, "src") == []
    [small] = tablet.wait(1).attributes('.spotlight [data-part="image"]', "src")
    assert tablet.attributes(sharp, "src") == [f"large-{small}"]


def test_a_mark_that_the_tablet_picks_cannot_be_called_back(tablet):
    assert beat(tablet.resume(announced(*SLATES)).do("any").do("skip")) == "result"
    assert len(tablet.record().moves) == 5


@pytest.mark.parametrize("reduced_motion", [True, False])
def test_the_lanterns_answer_one_by_one_and_then_come_the_stars(new_tablet, reduced_motion):
    tablet = new_tablet(reduced_motion=reduced_motion).resume(announced(*SLATES))
    assert [frame[:3] for frame in story(tablet.tap(picture(1)))] == [
        ("grow", ("yes", None, None, None), "Ana shows picture 2."),
        ("answer", ("yes", None, None, None), "Ana shows picture 2."),
        ("answer", ("yes", "no", None, None), "Ana shows picture 2."),
        ("answer", ("yes", "no", "no", None), "Ana shows picture 2."),
        ("answer", ("yes", "no", "no", "yes"), "Ana shows picture 2."),
        ("result", ("yes", "no", "no", "yes"), "A super-spark!"),
    ]
    assert tablet.flights == ["s-star"] * 2


def test_until_a_lantern_answers_nothing_on_the_board_or_in_the_timing_depends_on_it(new_tablet):
    seen = {}
    for shares in product((True, False), repeat=3):
        slates = [[0 if share else 1, 2] for share in shares]
        tablet = new_tablet().resume(announced([0, 3], *slates)).tap(picture(0))
        for frame in story(tablet):
            assert seen.setdefault(frame[:2], frame) == frame
    assert len(seen) == 1 + 15 + 8


@pytest.mark.parametrize("seats", [3, 5, 8])
def test_a_plain_spark_takes_about_two_seconds_and_the_rest_longer(new_tablet, seats):
    def seconds(position, pace="calm"):
        tablet = new_tablet().resume(announced([0, 1, 2], [0, 1, 3], *[[0, 4, 5]] * (seats - 2)))
        tablet.remember("pace", pace)
        start = tablet.tap(picture(position)).window.loop.now
        tablet.until(lambda: not beat(tablet), "the end")
        return tablet.window.loop.now - start

    assert 1.8 < seconds(0) < 2.7
    assert seconds(0) + 1 < seconds(1) < seconds(2)
    assert seconds(0, "instant") < seconds(0, "brisk") < seconds(0)


def test_a_tap_skips_to_the_result_and_another_beyond_it(tablet):
    tablet.resume(announced(*SLATES)).tap(picture(1)).wait(1).do("skip")
    assert text(tablet, "detail") == "Only Ana and Dora marked it."
    assert tablet.part("gain").all_inner_texts() == ["+3", "+3"]
    assert text(tablet.do("skip"), "prompt") == "Ben, tap one of your marks to show it."


def test_what_is_said_to_be_at_stake_in_the_dark_is_what_a_fall_costs(new_tablet):
    costs = []
    for seed in range(12):
        rng = Random(seed)
        slates = [rng.sample(range(9), count) for count in (2, 7, 3, 4)]
        tablet = new_tablet(seed=seed).resume(announced(*slates))
        while stage(tablet) != "score":
            tablet.click_if_there('[data-do="any"]')
            tablet.until(lambda tablet=tablet: beat(tablet), "a showing")
            warning, is_dark = text(tablet, "detail"), "Ben shows" in text(tablet, "headline")
            assert ("in the dark" in warning) == is_dark
            if text(tablet.do("skip"), "headline") == "Ben falls!":
                cost = tablet.router.screen.round.view.lanterns[1].penalty
                assert (f"costs {cost} star" if cost else "no stars to lose") in warning
                assert (f"loses {cost} star" if cost else "Nobody else") in text(tablet, "detail")
                costs.append(cost)
            tablet.do("skip")
    assert 0 in costs and len(set(costs)) > 2


def test_a_last_mark_shows_itself(tablet):
    tablet.resume(announced([0], [1], [0, 1]))
    assert stage(tablet.wait(30)) == "score"
    assert replay(tablet.record())[-1].move == rules.Show(1, 1)


def test_a_slow_tap_on_peek_shows_nothing_and_asks_the_others_to_look_away(tablet):
    tablet.resume(announced(*SLATES)).hold('[data-do="peek"]')
    assert text(tablet, "prompt") == "Everybody but Ana, look away!" and not marked(tablet)
    assert not marked(tablet.lift().wait(10))
    assert text(tablet, "prompt") == "Everybody but Ana, look away!"
    assert marked(tablet.do("confirm")) == {0, 1, 2, 3}


def test_neither_the_log_nor_a_screen_reader_runs_ahead(tablet):
    tablet.resume(announced([0, 1], [0], [0], [0])).tap(picture(1)).wait(1)
    assert beat(tablet) == "answer" and len(tablet.record().moves) == 5
    assert log(tablet)[0].startswith("Marks announced") and "falls" not in tablet.spoken
    assert "Ana falls" in log(tablet.do("skip"))[0]
    assert log(tablet.wait(30))[0].startswith("Round 1 is scored")
    assert log(tablet.do("continue"))[0] == "Round 2 begins with “Upper 1”."


def test_the_log_names_the_winners_only_on_the_final_screen(tablet):
    tablet.resume(dealt(6, *stella.finished()["moves"][:-1])).wait(30)
    assert log(tablet)[0].startswith("Round 4 is scored")


def test_the_game_waits_behind_the_rules(tablet):
    tablet.resume(seated(judgeable(*SLATES), 0)).tap('[data-open="stella-rules"]').wait(60)
    assert len(tablet.record().moves) == 4
    assert len(tablet.tap(CLOSE).wait(60).record().moves) == 5


def test_many_long_names_are_counted_beside_the_pictures_and_named_in_the_log(tablet):
    record = announced(*[[0]] * 8)
    for player in record["players"]:
        player["name"] += " von Hohenlohe"
    tablet.resume(record).wait(30)
    assert text(tablet, "news") == "A spark! 2 stars each for 8 players."
    assert text(tablet, "prompt").startswith("8 players did best")
    assert all(name in log(tablet)[1] for name in NAMES)


def test_at_the_score_the_marked_pictures_are_bright_and_the_others_dim(tablet):
    stella.reveal(tablet.resume(announced(*SLATES)))
    assert stage(tablet) == "score"
    bright = tablet.attributes(".pictures .picture:not([data-dimmed])", "data-position")
    assert set(map(int, bright)) == set().union(*SLATES)
