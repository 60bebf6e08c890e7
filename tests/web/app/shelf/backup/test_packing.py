"""Whatever a backup holds can be read again, and it says all that it lacks."""

import json
from random import Random
from zipfile import ZIP_DEFLATED, ZIP_STORED

import pytest

from game_core import Refusal
from tests.web.app.device import Device, game, run, unzipped, zipped
from tests.web.app.stella.packs.photos import hashes, jpeg
from tests.web.standin.blobs import Blob
from web.app.browser.storage import blobs
from web.app.browser.storage import settings as remembered
from web.app.browser.storage.database import StorageProblem
from web.app.shelf.backup import file
from web.app.stella.packs.kind import PACKS, change
from web.app.stella.packs.pack import Pack
from web.app.table.saves.kind import SAVES, Saves

PACK = Pack("a" * 24, "photos", "Holiday", hashes(range(30)))


@pytest.fixture
def with_photos(device, monkeypatch):
    """12 MB of them, which go through several streams."""
    monkeypatch.setattr(blobs, "STREAM_BYTES", 5_000_000)
    rng = Random(1)
    photos = {photo: jpeg(photo) + rng.randbytes(400_000) for photo in PACK.photos}
    run(change(device.packs, PACK, lambda _: PACK, photos))
    return device


@pytest.mark.parametrize("method", [None, ZIP_STORED, ZIP_DEFLATED])
def test_a_large_pack_travels_whole_and_is_never_read_at_once(with_photos, monkeypatch, method):
    sizes, read = [], Blob.arrayBuffer
    monkeypatch.setattr(Blob, "arrayBuffer", lambda blob: sizes.append(blob.size) or read(blob))
    backup, other = with_photos.back_up(), Device()
    assert sizes.pop() == len(backup)  # By the test
    other.bring(backup if method is None else zipped(unzipped(backup), method))
    assert (other.usable(PACKS), other.photos) == ({PACK.id: PACK}, with_photos.photos)
    assert max(sizes) <= 6_000_000


def test_a_fault_behind_the_photos_leaves_none_of_them(with_photos):
    with_photos.database.stores["editions"]["bad"] = "rubble"
    files, other = unzipped(with_photos.back_up()), Device()
    with pytest.raises(Refusal, match=r"In “damaged/1-editions\.json”"):
        other.bring(zipped(files | {"damaged/1-editions.json": "{"}, ZIP_STORED))
    assert other.snapshot() == Device().snapshot()


def test_a_flipped_bit_in_a_large_pack_is_found(with_photos):
    backup = bytearray(with_photos.back_up())
    backup[9_000_000] ^= 1
    with pytest.raises(Refusal, match="damaged"):
        Device().bring(bytes(backup))


def test_storage_that_fills_among_the_photos_is_left_as_it_was(with_photos):
    other = Device()
    other.database.problem = lambda: StorageProblem.FULL if len(other.photos) > 9 else None
    with pytest.raises(Refusal, match="storage is full"):
        other.bring(with_photos.back_up())
    assert other.snapshot() == Device().snapshot()


def test_no_pack_arrives_without_the_photos_that_another_tab_tidied_away(with_photos):
    other, calls = Device(), iter(range(999))
    other.database.problem = lambda: other.photos.clear() if next(calls) == 20 else None
    with pytest.raises(Refusal, match="Another tab"):
        other.bring(with_photos.back_up())
    assert other.snapshot() == Device().snapshot()


def shelve(device, count):
    """The ids are in no order of age."""
    days = Random(1).sample(range(1, count + 1), count)
    for number, day in enumerate(days):
        device.bring(game(2, id=f"game-{number}", started=f"2025-01-{day:02}T12:00:00Z"))
    return sorted(device.games, key=lambda id: device.summaries[id]["played"], reverse=True)


def test_of_too_many_games_the_newest_are_kept_and_the_rest_counted(device, monkeypatch):
    newest_first, other = shelve(device, 20), Device()
    monkeypatch.setattr(Saves, "budget", SAVES.budget._replace(files=8))
    other.bring(device.back_up())
    assert set(other.games) == set(newest_first[:8])
    assert device.account == (
        "The backup holds 8 games and the settings. "
        "It leaves out: the 12 oldest games, for lack of room."
    )


def test_the_list_of_contents_never_outgrows_what_an_import_reads(device, monkeypatch):
    newest_first, other = shelve(device, 20), Device()
    monkeypatch.setattr(file, "MAX_CONTENTS_BYTES", 1000)
    other.bring(device.back_up())
    assert other.games and set(other.games) == set(newest_first[: len(other.games)])
    assert f"the {20 - len(other.games)} oldest games" in device.account


def test_every_setting_travels(device, settings):
    for number in range(300):
        remembered.put(f"same-as/ä{number}", "ana")
    remembered.put("stella-setup", {"name-0": "Ana"})
    ours, backup = dict(settings), device.back_up()
    settings.clear()
    Device().bring(backup)
    assert settings == ours


@pytest.mark.parametrize("record", ["{", json.dumps(game(None, "stella-illegal"))], ids=len)
def test_a_damaged_game_is_named_and_marked_on_the_shelf(tablet, record):
    device = Device(tablet.database)
    device.bring(game(0, players=[{"name": name} for name in "ABCDEF"]))
    device.games["abc"]["record"] = record
    account = tablet.open("shelf").do("back-up").part("lines").inner_text()
    assert account.endswith("kept unchanged: “Stella · A, B, C, D, E and F”.")
    assert tablet.part("state").inner_text() == "Damaged"
