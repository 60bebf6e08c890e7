"""Fills the shelf, and carries files to and from it."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from tests.game_core.recorded import recorded

FILL = """async (entries) => {
  const opening = indexedDB.open(document.documentElement.dataset.site);
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction(["games", "summaries"], "readwrite");
  for (const [id, game, summary] of JSON.parse(entries)) {
    transaction.objectStore("games").put(game, id);
    transaction.objectStore("summaries").put(summary, id);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}"""
SAMPLES = {
    "stella-unfinished": 2,
    "nefertiti-whole-1": 0,
    "nefertiti-unfinished": 30,
    "stella-whole-1": 4,
}


def fill(tablet, count):
    """Store the games `game-0`, `game-1` and so on, newest first."""
    samples, entries = [(recorded(name), progress) for name, progress in SAMPLES.items()], []
    for number in range(count):
        id, (record, progress) = f"game-{number}", samples[number % len(samples)]
        played = datetime(2026, 6, 1, tzinfo=UTC) - timedelta(hours=7 * number)
        entry = {"record": json.dumps(record | {"id": id}), "notes": "{}", "revision": 1}
        summary = {
            "id": id,
            "game": record["game"],
            "names": [player["name"] for player in record["players"]],
            "played": played.isoformat(timespec="milliseconds"),
            "progress": progress,
            "winners": record["expect"]["winners"],
        }
        entries.append([id, {"format": 1} | entry, {"format": 1} | summary])
    tablet.page.evaluate(FILL, json.dumps(entries))


def stored(tablet):
    keys = tablet.in_store("games", "(store) => store.getAllKeys()")
    return dict(zip(keys, tablet.in_store("games", "(store) => store.getAll()"), strict=True))


def cards(tablet):
    return tablet.find(".shelf-games > li")


def options(tablet, index):
    return tablet.tap(cards(tablet).nth(index).locator('[data-do="options"]'))


def bring(tablet, **contents):
    """Import these files, and return what the shelf says."""
    files = [
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        for name, content in contents.items()
    ]
    tablet.find('.shelf .heading input[type="file"]').set_input_files(files)
    quoted = re.compile(f"[“„«]\\s?{re.escape(files[-1]['name'])}\\s?[”“»]")
    expect(tablet.settle().part("lines")).to_contain_text(quoted)
    return tablet.settle().part("lines").inner_text()


def download(tablet):
    """The name and content of the file that is on offer."""
    with tablet.page.expect_download() as started:
        tablet.tap(tablet.part("download"))
    tablet.tap('[data-dialog="file"] [data-close]')
    return started.value.suggested_filename, Path(started.value.path()).read_bytes()
