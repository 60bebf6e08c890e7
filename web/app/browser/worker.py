"""A second Python in a PyScript worker. It runs `web/app/nefertiti/worker_main.py`."""

import asyncio
import json
from typing import Any

import js
from pyodide.ffi import JsException
from pyscript import js_import

from web.app.browser.values import to_js

# PyScript is silent when a worker's files are missing, so only time tells.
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
        self._starting = self._starting or asyncio.ensure_future(_start())
        worker = await self._wait(self._starting, START_SECONDS)
        answer = asyncio.ensure_future(getattr(worker.sync, function)(*arguments))
        return str(await self._wait(answer, patience))

    async def _wait(self, future: asyncio.Future[Any], seconds: float) -> Any:
        try:
            return await asyncio.wait_for(asyncio.shield(future), seconds)
        except (JsException, TimeoutError) as error:
            self._overdue = future
            raise WorkerError from error


async def _start() -> Any:
    plan = json.loads(js.document.getElementById("start-up").textContent)["worker"]
    (core,) = await js_import(_absolute(plan["pyscript"]))
    # A worker has no address of its own to resolve against.
    config = {
        "interpreter": _absolute(plan["interpreter"]),
        "files": {_absolute(plan["wheel"]): "game_core.whl"},
        "sync_main_only": True,
    }
    options = {"config": config, "version": config["interpreter"]}
    return await core.PyWorker(_absolute(plan["script"]), to_js(options))


def _absolute(address: str) -> str:
    return str(js.URL.new(address, js.location.href).href)
