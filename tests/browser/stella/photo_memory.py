"""Adds 300 photos of 12 megapixels to a pack, and prints the tab's memory along the way.

Not a test: it takes minutes, needs 1 GB of disk, and reads Linux's /proc.
"""

import re
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.hosts.hosting import Host
from tests.drivers.photos import saved
from web.site.build import build
from web.tools.tasks.browsers import installed_chromium

PHOTOS, STEP, SIZE = 300, 50, (4000, 3000)
WATCH_TASKS = """window.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" })"""


def write_photos(folder):
    """One grainy picture, and a different ending for each file."""
    bands = [Image.effect_noise(size, 60).resize(SIZE) for size in ((40, 30), (400, 300), SIZE)]
    jpeg = saved(Image.merge("RGB", bands), "grain.jpg", quality=70)["buffer"]
    paths = [folder / f"{number}.jpg" for number in range(PHOTOS)]
    for path in paths:
        path.write_bytes(jpeg + path.name.encode())
    print(f"{PHOTOS} files of {len(jpeg) / 1e6:.1f} MB")
    return paths


def megabytes(session):
    """Resident memory of the largest renderer, which is the tab, and of all the processes."""
    sizes = defaultdict(list)
    for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
        status = Path(f"/proc/{process['id']}/status").read_text()
        sizes[process["type"]].append(int(re.search(r"VmRSS:\s*(\d+)", status)[1]) // 1000)
    return max(sizes["renderer"]), sum(map(sum, sizes.values()))


def measure(context, address, paths):
    page, session = context.new_page(), context.browser.new_browser_cdp_session()
    page.set_default_timeout(120_000)
    page.goto(f"{address}#pack-photos")
    screen = page.locator('[data-screen="pack-photos"]')
    screen.locator('[data-part="add"]').wait_for()
    print("before: tab {} MB, browser {} MB".format(*megabytes(session)))
    page.evaluate(WATCH_TASKS)
    screen.locator("[type=file]").set_input_files(paths)
    samples, start = defaultdict(list), time.monotonic()
    while not (outcome := screen.locator('[data-part="outcome"]').text_content()):
        done = int(screen.locator("progress").get_attribute("value"))
        samples[min(done, PHOTOS - 1) // STEP].append(megabytes(session))
        time.sleep(0.2)
    for step, sizes in samples.items():
        tab, whole = map(max, zip(*sizes, strict=True))
        print(f"up to {(step + 1) * STEP}: peak of tab {tab} MB, of browser {whole} MB")
    longest = page.evaluate("Math.max(0, ...tasks)")
    print(outcome, f"{time.monotonic() - start:.0f} s; longest task {longest} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build(folder / "site")
        # With a profile on disk: a private one would keep its database in memory.
        options = {"executable_path": installed_chromium(), "service_workers": "block"}
        with (
            Host(folder / "site") as host,
            playwright.chromium.launch_persistent_context(folder / "profile", **options) as context,
        ):
            measure(context, host.address, write_photos(folder))
