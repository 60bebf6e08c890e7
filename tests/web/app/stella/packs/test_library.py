import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core import Refusal
from tests.web.app.stella.packs.device import Device, hashes, jpeg
from web.app.browser.database import StorageError
from web.app.stella.packs import library, pack_file
from web.app.stella.packs.pack import Pack

SAMPLES = Path(__file__).with_name("format-1")
HOLIDAY = Pack("a" * 24, "photos", "Holiday", hashes(range(3)))
FAMILY = Pack("b" * 24, "words", "Familie", ("Oma, Opa", "Küche", "夢", *"abcde"))
seeded = settings(derandomize=True, deadline=None, max_examples=300)


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(buffer := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def files_of(pack, **changes):
    photos = {f"photos/{photo}.jpg": jpeg(photo) for photo in pack.photos}
    return {"pack.json": json.dumps(pack.to_plain() | changes), **photos}


def test_packs_arrive_on_another_device_as_they_left(device, monkeypatch):
    device.keep(HOLIDAY), device.keep(FAMILY)
    exported, other = device.do(library.export_all), Device(monkeypatch)
    assert list(exported) == ["Familie-bbbbbb.lanternpack", "Holiday-aaaaaa.lanternpack"]
    assert [other.do(library.import_file, file) for file in exported.values()] == [True, True]
    assert (other.packs, other.photos) == ([FAMILY, HOLIDAY], device.photos)
    assert other.do(library.export_all) == exported


def test_files_of_format_1_open(device):
    for path in SAMPLES.iterdir():
        assert device.do(library.import_file, path.read_bytes())
    assert [(pack.name, len(pack.items)) for pack in device.packs] == [("Familie", 8), ("Sea", 2)]
    assert device.packs[0].items[:3] == ("Oma, Opa", "Küche", "夢")
    assert set(device.photos) == set(device.packs[1].items)


def test_a_pack_that_is_here_already_is_not_added_even_if_renamed(device):
    ours = device.keep(HOLIDAY._replace(name="Summer"))
    assert not device.do(library.import_file, zipped(files_of(HOLIDAY)))
    assert device.packs == [ours]


def test_another_version_of_a_pack_is_kept_beside_it_once(device):
    device.keep(HOLIDAY)
    theirs = zipped(files_of(HOLIDAY._replace(items=hashes(range(5)))))
    assert [device.do(library.import_file, theirs) for _ in range(2)] == [True, False]
    assert device.packs[0] == HOLIDAY
    assert [(pack.name, len(pack.items)) for pack in device.packs[1:]] == [("Holiday (2)", 5)]


@pytest.mark.parametrize("room", range(4))
def test_an_import_that_fills_the_storage_leaves_nothing_behind(device, room):
    ours = device.keep(HOLIDAY._replace(id="c" * 24, items=hashes([0])))
    device.room = room
    with pytest.raises(StorageError):
        device.do(library.import_file, zipped(files_of(HOLIDAY)))
    assert (device.packs, tuple(device.photos)) == ([ours], ours.items)


def test_photos_stay_as_long_as_any_pack_holds_them(device):
    device.keep(HOLIDAY)
    other = device.keep(Pack("c" * 24, "photos", "Best", hashes([1, 2, 3, 4])))
    device.do(library.remove_photos, other, set(hashes([2, 4])))
    device.do(library.delete, other.id)
    assert (device.packs, tuple(device.photos)) == ([HOLIDAY], HOLIDAY.items)


def test_an_unreadable_pack_fails_alone_and_keeps_its_photos(device):
    device.keep(HOLIDAY), device.keep(FAMILY)
    device.entries |= {"newer": HOLIDAY.to_plain() | {"version": 2}, "rubbish": 7}
    device.do(library.delete, HOLIDAY.id)
    assert (device.packs, tuple(device.photos)) == ([FAMILY], HOLIDAY.items)
    _packs, causes = device.do(library.survey)
    assert [cause.reason.name for cause in causes] == ["NEWER", "FOREIGN"]


def test_two_tabs_that_add_to_one_pack_keep_both_photos(device):
    device.keep(HOLIDAY)
    for photo in hashes([7, 8]):
        device.do(library.add_photo, HOLIDAY, photo, jpeg(photo))
    assert device.packs[0].items == hashes([0, 1, 2, 7, 8])


def test_a_name_makes_a_file_name_that_every_system_takes():
    assert pack_file.file_name(HOLIDAY._replace(name='../a: "b"?')) == "a-b-aaaaaa.lanternpack"


def test_a_pack_that_was_unpacked_edited_on_windows_and_packed_again_opens(device):
    manifest = json.dumps(HOLIDAY.to_plain(), indent=2).replace("\n", "\r\n").encode("utf-16")
    files = files_of(HOLIDAY) | {"pack.json": manifest, ".DS_Store": ""}
    device.do(library.import_file, zipped({f"Holiday/{name}": files[name] for name in files}))
    assert device.packs == [HOLIDAY]


FIRST = f"photos/{HOLIDAY.items[0]}.jpg"
SWOLLEN = HOLIDAY._replace(items=hashes(range(60)))
BAD_FILES = {
    "FOREIGN": lambda: b'{"format": "a record"}',
    "FOREIGN zip": lambda: zipped({"inner.lanternpack": zipped(files_of(HOLIDAY))}),
    "NEWER": lambda: zipped(files_of(HOLIDAY, version=2)),
    "BROKEN": lambda: zipped(files_of(HOLIDAY))[:-30],
    "BROKEN method": lambda: zipped(files_of(HOLIDAY), ZIP_BZIP2),
    "MISSING": lambda: zipped({"pack.json": files_of(HOLIDAY)["pack.json"]}),
    "NO_JPEG": lambda: zipped(files_of(HOLIDAY) | {FIRST: "<svg/>"}),
    "BAD_ID": lambda: zipped(files_of(HOLIDAY, photos=["../../x"])),
    "TOO_FEW": lambda: zipped(files_of(FAMILY, words=["one"] * 8)),
    "WRONG_LENGTH": lambda: zipped(files_of(HOLIDAY, photos=hashes(range(501)))),
    "TOO_DEEP": lambda: zipped({"pack.json": "[" * 100_000}),
    "TOO_LARGE": lambda: zipped({"pack.json": " " * 3_000_000}),
    "OVERSIZED photo": lambda: zipped(files_of(HOLIDAY) | {FIRST: jpeg("") + bytes(500_000)}),
    "OVERSIZED in all": lambda: zipped(
        files_of(SWOLLEN) | {f"photos/{photo}.jpg": bytes(499_000) for photo in SWOLLEN.items}
    ),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_for_its_cause_and_changes_nothing(device, case):
    with pytest.raises(Refusal) as refusal:
        device.do(library.import_file, BAD_FILES[case]())
    assert refusal.value.reason.name == case.split()[0]
    assert not device.entries and not device.photos


@seeded
@given(st.data(), st.sampled_from([HOLIDAY, FAMILY]))
def test_a_file_with_wrong_bytes_is_refused_or_gives_the_same_pack(data, pack):
    content = bytearray(zipped(files_of(pack)))
    for place in data.draw(st.lists(st.integers(0, len(content) - 1), min_size=1, max_size=4)):
        content[place] = data.draw(st.integers(0, 255))
    try:
        file = pack_file.PackFile(bytes(content))
    except Refusal:
        return
    assert file.pack == pack
    assert all(file.jpeg(photo) == jpeg(photo) for photo in pack.photos)


@seeded
@given(
    st.sampled_from([HOLIDAY, FAMILY]),
    st.sampled_from(["version", "id", "kind", "name", "photos", "words"]),
    st.recursive(st.none() | st.booleans() | st.integers() | st.text(), st.lists),
)
def test_any_value_in_any_field_is_refused_or_makes_a_sound_pack(pack, field, value):
    try:
        read = Pack.from_plain(pack.to_plain() | {field: value})
    except Refusal:
        return
    assert Pack.from_plain(json.loads(json.dumps(read.to_plain()))) == read


def test_packs_whose_files_would_have_one_name_are_all_exported(device):
    for id, name in (("00000001", "Sea"), ("00000002", "Sea?")):
        device.keep(Pack(id, "words", name, tuple("abcdefgh")))
    assert len(device.do(library.export_all)) == 2
