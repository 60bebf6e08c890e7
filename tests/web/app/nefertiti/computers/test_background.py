"""Hints and reviews come from the worker's own script, while the page answers taps."""

import asyncio
import sys
from importlib import import_module
from itertools import count
from types import SimpleNamespace

import pytest

from game_core import nefertiti
from game_core.nefertiti.bots import coach
from game_core.nefertiti.bots.coach import work
from tests.drivers.nefertiti import recorded, target
from web.app.browser import worker
from web.app.nefertiti.review import screen


@pytest.fixture
def calls(tablet, monkeypatch):
    """Each call to the worker takes a second, and does a few steps of the work."""
    sync, calls = SimpleNamespace(), []
    monkeypatch.setitem(sys.modules, "pyscript", SimpleNamespace(sync=sync))
    monkeypatch.setattr(sys, "path", list(sys.path))
    import_module(name := "web.app.nefertiti.computers.worker_main")
    del sys.modules[name]

    async def call(self, function, *arguments, patience):
        calls.append(function)
        await asyncio.sleep(1)
        return getattr(sync, function)(*arguments)

    monkeypatch.setattr(worker.Worker, "call", call)
    monkeypatch.setattr(work, "monotonic", count(step=0.04).__next__)
    monkeypatch.setattr(screen, "_last", None)
    return calls


def progress(tablet):
    return [float(tablet.wait(1.1).find("progress").get_attribute("value")) for _ in range(3)]


def test_a_hint_shows_its_progress_and_then_one_sentence_with_more_a_tap_away(tablet, calls):
    view = nefertiti.view(tablet.resume(recorded("whole-2", 3)).state())
    assert tablet.do("hint").part("detail").inner_text() == "The coach is thinking …"
    first, second, third = progress(tablet)
    assert 0 < first < second < third < 1
    tablet.until(lambda: not tablet.part("thinking").count(), "the hint")

    hint = coach.finish(coach.find_hint(view))
    assert tablet.part("detail").inner_text() == f"Hint: {hint.why}"
    lines = tablet.do("more").find(".n-coach li").all_inner_texts()
    assert lines == [str(hint.why), *map(str, hint.more)]
    assert tablet.tap("dialog [data-close]").do("confirm").record().moves[3] == hint.move.to_data()


def test_a_hint_that_is_still_to_come_never_replaces_what_the_player_chose(tablet, calls):
    state = tablet.resume(recorded("whole-2", 3)).state()
    own = nefertiti.legal_moves(state)[-1]
    tablet.do("hint").wait(1.5).tap(target("space", own.market, *own.space))
    asked = len(calls)
    assert not tablet.wait(60).part("thinking").count() and len(calls) == asked
    assert tablet.do("confirm").record().moves[3] == own.to_data()


def test_a_review_shows_its_progress_and_stops_when_it_is_left(tablet, calls):
    tablet.resume(recorded("whole-1", 60)).open("nefertiti-review/test").wait(6)
    first, second, third = progress(tablet)
    assert 0 < first < third < 1 and first <= second <= third
    tablet.tap('[data-do="person"][data-seat="1"]')
    tablet.until(lambda: tablet.part("overview").count(), "the review")
    tablet.tap('[data-do="person"][data-seat="2"]').wait(2).tap(tablet.part("back"))
    asked = len(calls)
    assert tablet.wait(60).route == "nefertiti-table/test" and len(calls) == asked
