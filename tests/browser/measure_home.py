"""How much later home is ready with 500 games: `python -m tests.browser.measure_home [PAIRS]`."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.hosting import Host
from tests.browser.shelf import fill
from tests.browser.tablet import Tablet
from web.site.build import build
from web.tasks.browsers import installed_chromium

GAMES = 500
# Home has been drawn by the time the app says that it is ready.
STOPWATCH = 'document.addEventListener("appready", () => (window.readyAt = performance.now()))'


def measure(browser, address, pairs):
    """Milliseconds from a reload to a ready home, by the number of games."""
    tablets = {games: Tablet(browser, address) for games in (0, GAMES)}
    times = {games: [] for games in tablets}
    for games, tablet in tablets.items():
        tablet.context.add_init_script(STOPWATCH)
        fill(tablet.open(), games)
    for pair in range(pairs):
        for games in sorted(tablets, reverse=bool(pair % 2)):
            times[games].append(round(tablets[games].reload().page.evaluate("readyAt")))
            print(games, times[games][-1], file=sys.stderr)
    return times


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder, "site"))
        with Host(Path(folder)) as host:
            chromium = playwright.chromium.launch(executable_path=installed_chromium())
            times = measure(chromium, f"{host.address}site/", int((*sys.argv, 9)[1]))
    empty, full = median(times[0]), median(times[GAMES])
    print(f"No games: {empty} ms. {GAMES} games: {full} ms ({full / empty - 1:+.0%}).")
