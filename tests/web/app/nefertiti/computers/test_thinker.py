import asyncio
from random import Random
from types import SimpleNamespace

import pytest

from game_core import Player, Record, nefertiti
from game_core.nefertiti import bots
from web.app.browser import worker
from web.app.nefertiti.computers import thinker

SETUP = nefertiti.deal(3, nefertiti.house_edition(), Random(1))
MOVE = nefertiti.TakeMoney(0)


@pytest.fixture
def host(monkeypatch):
    """A worker that suggests `MOVE` once it is `awake`, and a `normal` that gives its name."""
    host = SimpleNamespace(missing=set(), awake=asyncio.Event(), launches=0, toasts=[])

    async def can_fetch(address):
        return address not in host.missing

    async def suggest(game, seed):
        return '{"type": "take_money", "seat": 0}'

    async def launch(plan):
        host.launches += 1
        await host.awake.wait()
        return SimpleNamespace(sync=SimpleNamespace(suggest=suggest))

    monkeypatch.setattr(worker, "_plan", lambda: {"files": ["script", "wasm"]})
    monkeypatch.setattr(worker, "_can_fetch", can_fetch)
    monkeypatch.setattr(worker, "_launch", launch)
    monkeypatch.setattr(thinker, "_worker", worker.Worker())
    monkeypatch.setattr(thinker, "_warned", set())
    monkeypatch.setattr(thinker.page, "toast", host.toasts.append)
    monkeypatch.setattr(bots, "suggest", lambda view, level, rng: level)
    return host


def think(id="game"):
    record = Record("nefertiti", (Player(""),) * 3, SETUP, extras={"id": id})
    return thinker.think(record, nefertiti.view(nefertiti.start(3, SETUP)), Random(1))


def test_nobody_waits_twice_for_a_worker_that_is_late_and_it_is_asked_again(host, monkeypatch):
    async def late_then_on_time():
        monkeypatch.setattr(worker, "START_SECONDS", 0.01)
        assert await think() == "normal"
        monkeypatch.setattr(worker, "START_SECONDS", 3600)
        assert await think() == "normal"
        host.awake.set()
        await thinker._worker._starting
        assert await think() == MOVE

    asyncio.run(late_then_on_time())
    assert (host.launches, len(host.toasts)) == (1, 1)


def test_with_a_file_missing_normal_moves_and_each_table_is_told_once_until_it_is_back(host):
    async def missing_then_back():
        host.awake.set()
        host.missing = {"wasm"}
        assert [await think(), await think(), await think("other")] == ["normal"] * 3
        assert (host.launches, len(host.toasts)) == (0, 2)
        host.missing = set()
        assert await think() == MOVE

    asyncio.run(missing_then_back())
    assert "plays like “normal”" in host.toasts[0]
