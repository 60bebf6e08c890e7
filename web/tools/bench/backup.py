"""How much memory a backup with a full photo pack takes, coming in and going out. Linux only."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event, Thread
from zipfile import ZipFile

from playwright.sync_api import BrowserContext, Page

from web.tools.bench.figures import Figure
from web.tools.bench.lab import Lab, Tab

PHOTOS, PHOTO_BYTES = 500, 499_000
AIM = 200
SETTLING, BETWEEN_SAMPLES = 3, 0.02  # seconds


def backup(lab: Lab) -> Iterator[Figure]:
    """The peak of all the browser's processes together, above the idle and empty shelf."""
    with TemporaryDirectory() as folder, lab.tablet() as tablet:
        file = _write(Path(folder))
        name = f"Memory to {{}} a backup of {file.stat().st_size / 1e6:.0f} MB"
        with _shelf(lab, tablet) as page, _watching(tablet) as samples:
            page.locator(".heading [type=file]").set_input_files(file)
            page.wait_for_selector("text=Added: 1 pack")
        idle = samples[0]
        yield Figure(name.format("import"), "MB", AIM, max(samples) - idle)
        # Or the closed tab's process would live on for its service worker, and be counted.
        workers = tablet.new_cdp_session(tablet.pages[0])
        workers.send("ServiceWorker.enable")
        workers.send("ServiceWorker.stopAllWorkers")
        with _shelf(lab, tablet) as page, _watching(tablet) as samples:
            page.click('[data-do="back-up"]')
            with page.expect_download() as download:
                page.click('[data-part="download"]')
            if download.value.path().stat().st_size < PHOTOS * PHOTO_BYTES:
                raise RuntimeError("The backup lacks photos.")
        yield Figure(name.format("write"), "MB", AIM, max(samples) - idle)


def _shelf(lab: Lab, tablet: BrowserContext) -> Page:
    (tab := Tab(tablet)).visit(f"{lab.site}#shelf", "ready()")
    tab.page.wait_for_timeout(1000 * SETTLING)
    return tab.page


@contextmanager
def _watching(tablet: BrowserContext) -> Iterator[list[float]]:
    """From another thread, since a busy page answers nobody."""
    assert tablet.browser
    processes = tablet.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = [process["id"] for process in processes["processInfo"]]
    samples, done = [_megabytes(ids)], Event()

    def watch() -> None:
        while not done.wait(BETWEEN_SAMPLES):
            samples.append(_megabytes(ids))

    Thread(target=watch).start()
    try:
        yield samples
    finally:
        done.set()


def _megabytes(processes: list[int]) -> float:
    """Without the pages of files, which the system can drop at any time."""
    kilobytes = 0
    for id in processes:
        with suppress(OSError):
            status = Path(f"/proc/{id}/status").read_text()
            kilobytes += sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s*(\d+)", status)))
    return kilobytes * 1024 / 1e6


def _write(folder: Path) -> Path:
    """Noise behind a JPEG's first bytes, which no database can shrink."""
    photos, rng = [f"{number:032x}" for number in range(PHOTOS)], Random(1)
    pack = {"format": "lantern-ankh-pack", "version": 1, "id": "a" * 24, "kind": "photos"}
    with ZipFile(folder / "pack", "w") as archive:
        for photo in photos:
            archive.writestr(f"photos/{photo}.jpg", b"\xff\xd8\xff" + rng.randbytes(PHOTO_BYTES))
        archive.writestr("pack.json", json.dumps(pack | {"name": "Full", "photos": photos}))
    contents = {"format": 1, "kind": "lantern-ankh-backup", "settings": {}}
    parts = {"games": [], "editions": [], "damaged": [], "packs": [{"file": "pack"}]}
    with ZipFile(path := folder / "full.lanternbackup", "w") as archive:
        archive.writestr("backup.json", json.dumps(contents | parts))
        archive.write(folder / "pack", "pack")
    return path
