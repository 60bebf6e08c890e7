"""What all screens have in common."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage.database import Database
from web.app.browser.wake import WakeLock

Job = Callable[[], Awaitable[None] | None]
Work = Callable[[], Coroutine[None, None, bool]]
Handler = Callable[[Node], Awaitable[None] | None]
Method = TypeVar("Method", bound=Callable[..., object])


def harmless(handler: Method) -> Method:
    """Mark a handler that changes no game, and so works in a replay and a lesson too."""
    vars(handler)["is_harmless"] = True
    return handler


class Visit(NamedTuple):
    """What lasts from one screen to the next.

    `run` does a job in its turn, and then draws. `meanwhile` starts work at once that no tap
    waits for, and draws if that says that it has news.
    """

    run: Callable[[Job], None]
    meanwhile: Callable[[Work], None]
    database: Database
    rng: Random
    wake_lock: WakeLock


class Screen:
    """The handlers of the `<section data-screen>` that names them in `data-handlers`.

    A tap on `data-do="show-mark"` calls `on_show_mark(node)`; `data-edit` does so on typing,
    `data-pick` on a changed choice, and `data-hold` on a long press, with `on_release` after it.
    The handler may belong to one of the screen's `parts`.
    A handler may be async. It changes values, and the router then calls `draw`.
    What need not be seen at once, it leaves for `afterwards`.
    A `Refusal` that it raises is shown as a toast.
    """

    def __init__(self, visit: Visit, root: Node) -> None:
        self.visit = visit
        self.root = root
        self._timers: list[page.Timer] = []
        self._due: list[Job] = []

    async def enter(self, argument: str) -> None:
        """Get ready to be drawn. `argument` follows the slash in the address."""

    def touched(self) -> None:
        """Called within each tap, for what a browser grants only then."""

    def parts(self) -> Sequence[object]:
        """What else has `on_…` handlers for this screen."""
        return ()

    def permits(self, action: str, node: Node) -> bool:
        """Whether a tap counts. It may raise a `Refusal` to say why not."""
        return True

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        return self._handler(action)(node) if self.permits(action, node) else None

    def is_harmless(self, action: str) -> bool:
        return hasattr(self._handler(action), "is_harmless")

    def _handler(self, action: str) -> Handler:
        name = f"on_{action.replace('-', '_')}"
        owner = next((part for part in self.parts() if hasattr(part, name)), self)
        handler: Handler = getattr(owner, name)
        return handler

    def draw(self) -> None:
        """Bring the DOM up to date; it may be fresh, after a change of language."""

    def conceal(self) -> None:
        """Cover all secrets: the tab is hidden, or the screen is left."""

    def afterwards(self, job: Job) -> None:
        """Run `job` once, when the next draw has been painted or before the screen is left.

        Other handlers may have run by then, so it must not count on the screen as it is now.
        """
        if job not in self._due:
            self._due.append(job)

    def cancel_follow_ups(self) -> None:
        self._due.clear()

    async def follow_up(self) -> None:
        while self._due:
            if isinstance(result := self._due.pop(0)(), Awaitable):
                await result

    def later(self, seconds: float, job: Job) -> None:
        """Run `job` like a handler, unless the screen is left or `cancel_timers` is called."""

        def run() -> Awaitable[None] | None:
            if timer not in self._timers:
                return None
            self._timers.remove(timer)
            return job()

        timer = page.after(seconds, lambda: self.visit.run(run))
        self._timers.append(timer)

    def cancel_timers(self) -> None:
        while self._timers:
            self._timers.pop().cancel()

    def leave(self) -> None:
        self.cancel_timers()
        self.conceal()
