"""A server behind a slow line. DevTools can throttle too, but keeps the processor busy."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Lock, Thread
from time import monotonic, sleep
from typing import Any

from web.site.server import Handler, Server

# Without any, a chain of requests would cost nothing.
LATENCY = 0.02  # seconds
CHUNK = 32_768  # bytes


class Line:
    """All connections share it."""

    def __init__(self, mbits: float) -> None:
        self._bytes_a_second = mbits * 1_000_000 / 8
        self._free_at = 0.0
        self._lock = Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            # A thread that wakes late has not left a real line idle.
            start = max(self._free_at, monotonic() - LATENCY)
            arrival = self._free_at = start + size / self._bytes_a_second
        sleep(max(0, arrival - monotonic()))


class SlowHandler(Handler):
    def __init__(self, line: Line, *arguments: Any, **options: Any) -> None:
        self._line = line
        super().__init__(*arguments, **options)

    def do_GET(self) -> None:  # noqa: N802 - named by the standard library
        sleep(LATENCY)
        super().do_GET()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while chunk := source.read(CHUNK):
            self._line.carry(len(chunk))
            outputfile.write(chunk)


@contextmanager
def serving(folder: Path, mbits: float) -> Iterator[str]:
    """Gives the origin."""
    with Server(folder, "127.0.0.1", 0) as server:
        server.RequestHandlerClass = partial(SlowHandler, Line(mbits), directory=str(folder))
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
