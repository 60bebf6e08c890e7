"""A file is read the same however it was saved, or refused by its cause with nothing changed."""

import json
import re
import time
import tracemalloc
from random import Random
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as limits
from hypothesis import strategies as st

from game_core import Refusal
from tests.game_core.recorded import ROOT
from tests.game_core.test_fuzz import damaged_bytes, damaged_data
from tests.web.app.device import Device, game, unzipped, zipped
from web.app.browser.storage.database import StorageProblem
from web.app.shell.i18n import explain

BACKUP = (ROOT / "tests" / "saves" / "format-1" / "backup.lanternbackup").read_bytes()
FILES = unzipped(BACKUP)
CONTENTS = json.loads(FILES["backup.json"])
LAST_GAME, PACK = CONTENTS["games"][-1]["file"], CONTENTS["packs"][-1]["file"]
PARTS = ("games", "damaged", "packs", "editions")
EDITION = CONTENTS["editions"][0]["file"]

seeded = limits(
    max_examples=120, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)


def holding(name, content, **contents):
    files = FILES | {"backup.json": json.dumps(CONTENTS | contents), name: content}
    return zipped({name: content for name, content in files.items() if content is not None})


def listing(**contents):
    return holding("", None, **contents)


def understated():
    """A file that claims to be small, and unpacks to 50 MB."""
    size = 50_000_000
    bomb = holding(LAST_GAME, bytes(size))
    return bomb.replace(size.to_bytes(4, "little"), (1000).to_bytes(4, "little"))


def as_json(data):
    return json.dumps(data).encode()


TOO_LONG = game() | {"moves": [0] * 10_001}
DEEP = b'{"a":' * 100_000
REFUSED = {
    "empty": (lambda: b"", "neither the record of a game nor a backup"),
    "photo": (lambda: b"\xff\xd8\xff\xe0\0\x10JFIF{", "neither the record"),
    "other JSON": (lambda: b'{"name": "left-pad"}', "not the record of a game"),
    "record cut short": (lambda: as_json(game())[:-9], "damaged"),
    "newer record": (lambda: as_json(game(format=99)), "format 99"),
    "illegal move": (lambda: as_json(game(None, "stella-illegal")), r"Move \d+:"),
    "large record": (lambda: as_json(game(pad="x" * 2_000_000)), "2 MB"),
    "long record": (lambda: as_json(TOO_LONG), "10,000 moves"),
    "deep record": (lambda: DEEP, "nested"),
    "other ZIP": (lambda: zipped({"word/document.xml": ""}), "not a backup"),
    "another app's backup": (lambda: zipped({"backup.json": "[]"}), "not a backup"),
    "pack": (lambda: FILES[PACK], "import it under"),
    "backup cut short": (lambda: BACKUP[:-100], "incomplete"),
    "flipped bit": (lambda: BACKUP.replace(b'"Ana"', b'"Anb"'), "damaged"),
    "newer backup": (lambda: listing(format=2), "newer Lantern"),
    "deep contents": (lambda: holding("backup.json", DEEP), "backup.json.*nested"),
    "file missing": (lambda: holding(LAST_GAME, None), f"{LAST_GAME}” is missing"),
    "large inside": (lambda: holding(LAST_GAME, bytes(2_000_001)), f"{LAST_GAME}.*2 MB"),
    "long inside": (lambda: holding(LAST_GAME, as_json(TOO_LONG)), f"{LAST_GAME}.*10,000 moves"),
    "deep inside": (lambda: holding(LAST_GAME, DEEP), f"{LAST_GAME}.*nested"),
    "broken pack": (lambda: holding(PACK, b"PK"), "In “.*lanternpack”"),
    "broken edition": (lambda: holding(EDITION, b"="), "In “.*toml”"),
    "many games": (lambda: listing(games=CONTENTS["games"][:1] * 3001), "“games”.*3,000 files"),
    "many files": (lambda: zipped(dict.fromkeys(map(str, range(20_001)), "")), "20,000 files"),
    "bomb": (lambda: holding(PACK, bytes(50_000_000)), "unpacks to far more"),
    "one file many times": (
        lambda: holding("x", bytes(1_000_000), games=[{"file": "x"}] * 49),
        "unpacks to far more",
    ),
    "too much": (
        lambda: holding("x", Random(1).randbytes(2_000_000), games=[{"file": "x"}] * 26),
        "50 MB",
    ),
    "bomb that lies": (understated, "damaged"),
    "unbounded method": (lambda: zipped(FILES, ZIP_BZIP2), "damaged"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_by_its_cause_within_a_second(device, settings, make, cause):
    device.bring(game(3))
    content, before, start = make(), device.snapshot(), time.process_time()
    with pytest.raises(Refusal) as refusal:
        device.bring(content)
    assert time.process_time() - start < 1
    assert re.search(cause, explain(refusal.value))
    assert (device.snapshot(), settings) == (before, {})


def test_a_bomb_that_understates_its_size_is_never_unpacked(device):
    content = understated()
    tracemalloc.start()
    with pytest.raises(Refusal):
        device.bring(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


def test_storage_that_fills_during_an_import_leaves_nothing_of_it(device, settings):
    device.database.problem = StorageProblem.FULL
    with pytest.raises(Refusal, match="storage is full"):
        device.bring(BACKUP)
    assert (device.snapshot(), settings) == (Device().snapshot(), {})


def resaved(content, encoding):
    text = json.dumps(json.loads(content), indent=4, sort_keys=True, ensure_ascii=False)
    return f"\ufeff\r\n{text}\n".replace("\n", "\r\n").encode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_files_that_an_editor_saved_again_read_the_same(device, encoding):
    device.bring(game())
    assert device.bring(resaved(as_json(game()), encoding)) == {"known": 1}

    # Unpacked, edited, and packed again by macOS
    files = {n: resaved(c, encoding) if n.endswith(".json") else c for n, c in FILES.items()}
    repacked = {f"Folder/{name}": content for name, content in files.items()}
    outcomes = device.bring(zipped(repacked | {"__MACOSX/Folder/._backup.json": b"\0"}))
    assert outcomes == Device().bring(BACKUP)
    assert device.bring(BACKUP) == {"known": sum(outcomes.values())}


def test_settings_that_could_stop_the_page_from_starting_are_left_out(device, settings):
    odd = {"language": {"toString": "x"}, "stella-setup": {"seats": {}}, "used-words": [[]]}
    device.bring(listing(settings=odd | {"format": 9, "pace": "brisk"}))
    assert settings == {"format": 1, "pace": "brisk"}


def try_file(content):
    """Whatever is accepted is listed, adds nothing a second time, and can be backed up again."""
    device = Device()
    try:
        count = sum(device.bring(content).values())
    except Refusal as refusal:
        assert explain(refusal) and device.snapshot() == Device().snapshot()
        return
    before = device.snapshot()
    assert device.bring(content).get("known", 0) == count
    assert device.snapshot() == before and device.items().keys() == device.games.keys()
    assert sum(Device().bring(device.back_up()).values()) == len(device.games)


@seeded
@given(damaged_data(game(8)).map(as_json) | damaged_bytes(as_json(game(8))))
def test_a_damaged_record_is_imported_or_refused(content):
    try_file(content)


@seeded
@given(damaged_data(CONTENTS))
def test_a_backup_with_damaged_contents_is_imported_or_refused(contents):
    try_file(zipped(FILES | {"backup.json": json.dumps(contents)}, ZIP_STORED))


@seeded
@given(st.sampled_from(sorted(FILES)), st.data())
def test_a_backup_with_a_damaged_file_is_imported_or_refused(name, data):
    try_file(zipped(FILES | {name: data.draw(damaged_bytes(FILES[name]))}, ZIP_STORED))


@limits(seeded, max_examples=400)
@given(st.data())
def test_a_backup_with_a_damaged_directory_is_imported_or_refused(data):
    small = zipped({"backup.json": as_json(CONTENTS | {part: [] for part in PARTS})})
    at = data.draw(st.sampled_from([*range(45), *range(small.index(b"PK\1\2"), len(small))]))
    try_file(small[:at] + data.draw(st.binary(min_size=1, max_size=1)) + small[at + 1 :])
