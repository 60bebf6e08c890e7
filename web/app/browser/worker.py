"""A second Python in a PyScript worker. It runs `web/app/nefertiti/computers/worker_main.py`."""

import asyncio
import json
from typing import Any

import js
import pyscript
from pyodide.ffi import JsException

from web.app.browser.values import to_js

START_SECONDS = 60


class WorkerError(Exception):
    """The worker did not start, broke or did not answer."""


class Worker:
    """Starts at the first call. While it is overdue, as after a sleep, calls fail at once."""

    def __init__(self) -> None:
        self._starting: asyncio.Future[Any] | None = None
        self._overdue: asyncio.Future[Any] | None = None

    async def call(self, function: str, *arguments: str | int, patience: float) -> str:
        """Raises `WorkerError`."""
        if self._overdue and not self._overdue.done():
            raise WorkerError
        if not self._starting:
            self._starting = asyncio.ensure_future(self._start())
        worker = await self._wait(self._starting, START_SECONDS)
        answer = asyncio.ensure_future(getattr(worker.sync, function)(*arguments))
        return str(await self._wait(answer, patience))

    async def _start(self) -> Any:
        plan = _plan()
        # PyScript would wait for ever for a file that is missing.
        if not all(await asyncio.gather(*map(_can_fetch, plan["files"]))):
            self._starting = None  # The connection may be back by the next call.
            raise WorkerError
        return await _launch(plan)

    async def _wait(self, future: asyncio.Future[Any], seconds: float) -> Any:
        try:
            return await asyncio.wait_for(asyncio.shield(future), seconds)
        except (JsException, TimeoutError) as error:
            self._overdue = future
            raise WorkerError from error


def _plan() -> Any:
    return json.loads(js.document.getElementById("start-up").textContent)["worker"]


async def _can_fetch(address: str) -> bool:
    """Not with HEAD, which the offline cache does not answer."""
    try:
        response = await js.fetch(address)
        await response.blob()
    except JsException:
        return False
    return bool(response.ok)


async def _launch(plan: Any) -> Any:
    (core,) = await pyscript.js_import(_absolute(plan["pyscript"]))
    # Pyodide's own test, which it cannot make in a worker
    is_ipad = js.navigator.platform == "MacIntel" and js.navigator.maxTouchPoints > 1
    # A worker has no address of its own to resolve against.
    config = {
        "interpreter": _absolute(plan["on_ipad" if is_ipad else "interpreter"]),
        "files": {_absolute(plan["wheel"]): "game_core.whl"},
        "sync_main_only": True,
    }
    options = {"config": config, "version": config["interpreter"]}
    return await core.PyWorker(_absolute(plan["script"]), to_js(options))


def _absolute(address: str) -> str:
    return str(js.URL.new(address, js.location.href).href)
