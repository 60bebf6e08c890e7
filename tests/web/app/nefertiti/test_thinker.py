import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from game_core import Player, Record, nefertiti
from game_core.nefertiti import bots
from web.app.browser import worker
from web.app.nefertiti import thinker


def test_normal_moves_when_the_worker_does_not_start_and_nobody_waits_for_it_twice(monkeypatch):
    starts = []

    async def never():
        starts.append(True)
        await asyncio.Event().wait()

    monkeypatch.setattr(worker, "_start", never)
    monkeypatch.setattr(worker, "START_SECONDS", 0.01)
    monkeypatch.setattr(thinker, "_worker", worker.Worker())
    monkeypatch.setattr(bots, "suggest", lambda view, level, rng: level)
    setup = nefertiti.deal(3, nefertiti.house_edition(), Random(1))
    record = Record("nefertiti", (Player(""),) * 3, setup)
    view = nefertiti.view(nefertiti.start(3, setup))

    async def twice():
        return [await thinker.think(record, view, Random(1)) for _ in "12"]

    assert asyncio.run(twice()) == ["normal", "normal"]
    assert starts == [True]


def test_a_worker_that_was_only_late_is_asked_again(monkeypatch):
    async def echo(text):
        return text

    async def late_then_on_time():
        awake = asyncio.Event()

        async def start():
            await awake.wait()
            return SimpleNamespace(sync=SimpleNamespace(echo=echo))

        monkeypatch.setattr(worker, "_start", start)
        monkeypatch.setattr(worker, "START_SECONDS", 0.01)
        sleeper = worker.Worker()
        with pytest.raises(worker.WorkerError):
            await sleeper.call("echo", "first", patience=60)
        awake.set()
        await asyncio.sleep(0)
        return await sleeper.call("echo", "second", patience=60)

    assert asyncio.run(late_then_on_time()) == "second"
