"""A board that offers itself as a still holds no secret, and is what a reload brings back."""

from random import Random

import pytest

from tests.drivers import nefertiti, stella
from tests.drivers.nefertiti import recorded


def offer(tablet):
    return tablet.attributes("[data-screen]", "data-resumes-as")[0]


def asked(tablet):
    """With the controls among which a held tap has to find its own."""
    actions = tablet.attributes(".board [data-do]", "data-do")
    return offer(tablet), tablet.part("prompt").inner_text(), actions


def reload_after_each_tap(tablet):
    """Gives the stages that were checked."""
    tap, stages = tablet.tap, set()

    def tap_and_reload(target):
        # Drawn again once it is saved; hiding the tab would cover an open slate first.
        tap(target).window.loop.call_soon(tablet.router.run, lambda: None)
        if offer(tablet.settle()) and not tablet.all("dialog[open]"):
            before = asked(tablet)
            assert not stella.marked(tablet)
            assert asked(tablet.reload()) == before
            stages.add(stella.stage(tablet))
        return tablet

    tablet.tap = tap_and_reload
    return stages


@pytest.mark.parametrize("seats", [3, 5])
def test_through_a_game_of_stella(tablet, seats):
    stages = reload_after_each_tap(tablet.resume(stella.dealt(seats)))
    stella.play_to_the_end(tablet, seats, Random(seats))
    assert stages == {"look", "cover", "ready", "reveal", "score"}


def test_through_a_game_of_nefertiti(tablet):
    stages = reload_after_each_tap(tablet.resume(recorded("whole-3", 0)))
    nefertiti.follow(tablet, recorded("whole-3", 70))
    assert stages == {"turn", "roll", "settle"}


def test_a_peek_a_replay_and_a_lesson_offer_none(tablet):
    assert offer(tablet.resume(stella.announced([0, 1], [0, 2], [0, 1, 3]))) == "3 reveal"
    assert not offer(tablet.do("peek"))
    assert not offer(tablet.do("confirm"))
    assert not offer(tablet.open("stella-table/test/replay"))
    assert not offer(tablet.open("nefertiti-table/lesson"))
