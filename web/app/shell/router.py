"""Follows the address, and hands each tap to the screen that is shown."""

import asyncio
from collections.abc import Awaitable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from random import Random

from game_core import Refusal
from web.app.browser import network
from web.app.browser.dom import focus, inputs, page
from web.app.browser.dom.node import Node
from web.app.browser.storage.database import Database
from web.app.browser.wake import WakeLock
from web.app.shell import i18n
from web.app.shell.screen import Job, Screen, Visit, Work


class Router:
    def __init__(self) -> None:
        self.visit = Visit(self.run, self.meanwhile, Database(), Random(), WakeLock())
        self.screen = Screen(self.visit, page.screen())
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_ready = False

    def start(self) -> None:
        i18n.use(page.language())
        inputs.listen(self._on_input)
        focus.listen()
        network.watch(lambda: self.run(lambda: None))
        page.on("screenchange", lambda: self.run(self._follow_address))
        page.on("screenrender", self._on_render)
        page.on("visibilitychange", self._on_visibility)
        self.run(self._follow_address)
        self.run(self._get_ready)

    def _get_ready(self) -> None:
        page.set_ready()  # Repeats a tap that came early, which no browser counts as a touch
        self._is_ready = True

    def run(self, job: Job) -> None:
        """Run `job`, draw, and follow up once that is painted. Jobs run one at a time, in order."""
        self._begin(self._run(job))

    def meanwhile(self, work: Work) -> None:
        self._begin(self._meanwhile(work))

    async def _meanwhile(self, work: Work) -> None:
        screen = self.screen
        with self._reporting_bugs():
            # To a screen that was drawn while the work went on, even its end is news.
            if await work() or self.screen is not screen:
                self.run(lambda: None)

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        task = page.begin(work)
        if not task.done():
            self._tasks.add(task)
            task.add_done_callback(self._on_done)
            page.set_busy(True)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        page.set_busy(bool(self._tasks))

    async def _run(self, job: Job) -> None:
        async with self._turn:
            with self._reporting_bugs():
                await self._attempt(job)
                self.screen.draw()
        await page.painted()
        async with self._turn:
            with self._reporting_bugs():
                await self._attempt(self.screen.follow_up)
                focus.keep(self.screen.root)

    @contextmanager
    def _reporting_bugs(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            page.report_bug(error, can_export=hasattr(self.screen, "match"))

    async def _attempt(self, job: Job) -> None:
        try:
            if isinstance(result := job(), Awaitable):
                await result
        except Refusal as refusal:
            page.toast(i18n.explain(refusal))

    async def _follow_address(self) -> None:
        # Its element has gone already, but what it still owes, such as a save, is done.
        await self._attempt(self.screen.follow_up)
        self.screen.leave()
        left = self.screen.root
        try:
            await self._enter(page.screen())
        finally:
            self.screen.afterwards(partial(page.free, left))

    async def _enter(self, root: Node) -> None:
        self.screen = Screen(self.visit, root)
        if not root.has("handlers"):
            return
        screen = _handlers(root)(self.visit, root)
        try:
            await screen.enter(page.argument())
        except Refusal:
            page.go("home", replace=True)
            raise
        self.screen = screen
        if root.has("prepare"):
            # While a form is filled in, so that the next screen need not wait for its code
            page.when_idle(partial(import_module, root["prepare"]))

    def _on_input(self, action: str, node: Node) -> None:
        if self._is_ready:
            self.screen.touched()
        self.visit.wake_lock.renew()
        # A toast answers the last tap, so the next one ends it.
        if action != "release":
            page.hide_toast()
        self.run(partial(self._handle, action, node))

    def _handle(self, action: str, node: Node) -> Awaitable[None] | None:
        if action == "rescue":
            return self.screen.handle("export", node)
        # A tap that waited its turn may be for a control that has gone since.
        return self.screen.handle(action, node) if self.screen.root.offers(node) else None

    def _on_render(self) -> None:
        """The language has changed, and with it every element."""

        def adopt() -> None:
            # The address may have changed too, while this waited its turn.
            if page.screen()["screen"] == self.screen.root["screen"]:
                self.screen.afterwards(partial(page.free, self.screen.root))
                self.screen.root = page.screen()

        i18n.use(page.language())
        self.run(adopt)

    def _on_visibility(self) -> None:
        if page.is_hidden():
            # Not in turn: a hidden tab may be frozen before a job could run.
            self.screen.conceal()
            self.screen.draw()
            self.run(self.screen.follow_up)
        self.visit.wake_lock.renew()


def _handlers(root: Node) -> type[Screen]:
    """A screen's code is imported when it is first shown. At a table, a lesson may take over."""
    lesson = f"{page.argument()}-handlers"
    is_lesson = lesson.startswith("lesson") and root.has(lesson)
    module, _, kind = root[lesson if is_lesson else "handlers"].partition(":")
    handlers: type[Screen] = getattr(import_module(module), kind)
    return handlers
