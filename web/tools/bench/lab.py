"""The built site and bare Pyodide on one server, and tablets to open them on."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from web.site.build import build
from web.site.bytecode import PYODIDE
from web.tools.bench.line import serving
from web.tools.tasks.browsers import ensure_chromium, installed_chromium

HERE = Path(__file__).parent
NETWORK_HOST = "tablet.test"  # Mapped to this machine
PATIENCE = 300_000  # milliseconds
SETTLING = 1500  # milliseconds in which a browser finishes its own start


class Tab:
    """A new tab with `probe.js` in it, slowed down if asked."""

    def __init__(self, tablet: BrowserContext, *, slowdown: int = 1) -> None:
        self.page = tablet.new_page()
        self.devtools = tablet.new_cdp_session(self.page)
        self.slow_down(slowdown)

    def slow_down(self, times: int) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def visit(self, address: str, errand: str) -> Any:
        """The result of `errand`, a call of the probe that runs from the page's first moment."""
        self.page.add_init_script(f"window.errand = probe.{errand}")
        self.page.goto(address, wait_until="commit")
        return self.page.evaluate("errand")

    def ask(self, function: str, *arguments: object) -> Any:
        """Call one of the probe's functions."""
        return self.page.evaluate(f"(all) => probe.{function}(...all)", arguments)


class Lab(NamedTuple):
    """`site` and `bare` are served at 50 Mbit/s, `slow_site` at 10."""

    playwright: Playwright
    site: str
    slow_site: str
    bare: str
    rounds: int

    @contextmanager
    def tablet(self) -> Iterator[BrowserContext]:
        """A browser that has seen nothing yet. Not a private window, which caches less."""
        with self.playwright.chromium.launch_persistent_context(
            "",
            executable_path=installed_chromium(),
            args=[f"--host-resolver-rules=MAP {NETWORK_HOST} 127.0.0.1"],
            viewport={"width": 1180, "height": 820},
            has_touch=True,
            is_mobile=True,
            locale="en-GB",
        ) as tablet:
            tablet.set_default_timeout(PATIENCE)
            tablet.add_init_script(path=HERE / "probe.js")
            tablet.pages[0].wait_for_timeout(SETTLING)
            yield tablet


@contextmanager
def open_lab(rounds: int) -> Iterator[Lab]:
    ensure_chromium()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder, "site"))
        shutil.copytree(PYODIDE, Path(folder, "bare"))
        shutil.copy(HERE / "bare.html", Path(folder, "bare", "index.html"))
        shutil.copy(HERE / "button.html", Path(folder, "bare"))
        with serving(Path(folder), 50) as fast, serving(Path(folder), 10) as slow:
            yield Lab(playwright, f"{fast}/site/", f"{slow}/site/", f"{fast}/bare/", rounds)
