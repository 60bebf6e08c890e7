"""The coach's work, done in the worker while the page goes on answering taps."""

import asyncio
import pickle
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game_core.nefertiti.bots import coach
from web.app.browser.worker import WorkerError
from web.app.nefertiti.computers import thinker
from web.app.shell.screen import Screen

Result = TypeVar("Result")

SLICE_SECONDS = 0.04  # On the page, the work pauses this often.


class Background(Generic[Result]):
    """Draws `screen` whenever `progress` has grown, and at last calls `done` like a handler.

    `job` and its result are pickled to cross between the two Pythons, so it holds no secret.
    """

    def __init__(
        self, screen: Screen, job: Callable[[], coach.Work[Result]], done: Callable[[Result], None]
    ) -> None:
        self.progress = 0.0
        self._screen, self._done, self._is_wanted = screen, done, True
        self._task = asyncio.ensure_future(self._work(job))
        self._task.add_done_callback(lambda _task: screen.visit.run(self._finish))

    def cancel(self) -> None:
        self._is_wanted = False
        self._task.cancel()

    async def _work(self, job: Callable[[], coach.Work[Result]]) -> Result:
        """If the worker fails, the page does the same work itself."""
        answer: float | Result
        try:
            ask = partial(thinker.ask, "work", pickle.dumps(job).hex())
            while isinstance(answer := pickle.loads(bytes.fromhex(await ask())), float):
                self._show(answer)
        except WorkerError:
            work = job()
            while isinstance(answer := coach.advance(work, SLICE_SECONDS), float):
                self._show(answer)
                await asyncio.sleep(0)
        return answer

    def _show(self, progress: float) -> None:
        self.progress = round(progress, 2)
        self._screen.visit.run(lambda: None)

    def _finish(self) -> None:
        if self._is_wanted:
            self._done(self._task.result())
