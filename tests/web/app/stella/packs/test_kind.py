import json
from pathlib import Path
from zipfile import ZIP_BZIP2

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core import Refusal
from tests.web.app.device import Device, run, zipped
from tests.web.app.stella.packs.photos import hashes, jpeg, keep
from web.app.browser.storage.database import StorageError, StorageProblem
from web.app.stella.packs.kind import PACKS, change
from web.app.stella.packs.pack import Pack

SAMPLES = Path(__file__).with_name("format-1")
HOLIDAY = Pack("a" * 24, "photos", "Holiday", hashes(range(3)))
FAMILY = Pack("b" * 24, "words", "Familie", ("Oma, Opa", "Küche", "夢", *"abcde"))
seeded = settings(derandomize=True, deadline=None, max_examples=300)


def files_of(pack, **changes):
    photos = {f"photos/{photo}.jpg": jpeg(photo) for photo in pack.photos}
    return {"pack.json": json.dumps(pack.to_plain() | changes), **photos}


def packs(device):
    return sorted(device.usable(PACKS).values(), key=lambda pack: pack.name)


def erase(device, id):
    run(device.packs.erase([id]))


def test_packs_arrive_on_another_device_as_they_left(device):
    def exported(device):
        return dict(run(device.packs.export(pack.id))[:2] for pack in packs(device))

    keep(device, HOLIDAY), keep(device, FAMILY)
    files, other = exported(device), Device()
    assert list(files) == ["Familie-bbbbbb.lanternpack", "Holiday-aaaaaa.lanternpack"]
    assert [other.add(PACKS, file) for file in files.values()] == ["added", "added"]
    assert (packs(other), other.photos) == ([FAMILY, HOLIDAY], device.photos)
    assert exported(other) == files


def test_files_of_format_1_open(device):
    for path in SAMPLES.iterdir():
        assert device.add(PACKS, path.read_bytes()) == "added"
    assert [(pack.name, len(pack.items)) for pack in packs(device)] == [("Familie", 8), ("Sea", 2)]
    assert packs(device)[0].items[:3] == ("Oma, Opa", "Küche", "夢")
    assert set(device.photos) == set(packs(device)[1].items)


def test_a_pack_that_is_here_already_is_not_added_even_if_renamed(device):
    ours = keep(device, HOLIDAY._replace(name="Summer"))
    assert device.add(PACKS, zipped(files_of(HOLIDAY))) == "known"
    assert packs(device) == [ours]


def test_another_version_of_a_pack_is_kept_beside_it_once(device):
    keep(device, HOLIDAY)
    theirs = zipped(files_of(HOLIDAY._replace(items=hashes(range(5)))))
    assert [device.add(PACKS, theirs) for _ in range(2)] == ["copied", "known"]
    assert packs(device)[0] == HOLIDAY and len(packs(device)[1].items) == 5
    assert list(device.packs.titles(device.usable(PACKS)).values()) == ["Holiday", "Holiday (2)"]


def test_an_import_that_fills_the_storage_leaves_nothing_behind(device):
    ours = keep(device, HOLIDAY._replace(id="c" * 24, items=hashes([0])))
    device.database.problem = StorageProblem.FULL
    with pytest.raises(StorageError):
        device.add(PACKS, zipped(files_of(HOLIDAY)))
    assert (packs(device), tuple(device.photos)) == ([ours], ours.items)


def test_photos_stay_as_long_as_any_pack_holds_them_even_a_deleted_one(device):
    keep(device, HOLIDAY)
    other = keep(device, Pack("c" * 24, "photos", "Best", hashes([1, 2, 3, 4])))
    run(device.packs.set_deleted(HOLIDAY.id, True))
    erase(device, other.id)
    assert tuple(device.photos) == HOLIDAY.items


def test_an_unreadable_pack_keeps_its_photos_and_a_backup_says_that_it_lacks_them(device):
    keep(device, HOLIDAY), keep(device, FAMILY)
    device.database.stores["packs"] |= {"newer": HOLIDAY.to_plain() | {"version": 2}, "rubbish": 7}
    erase(device, HOLIDAY.id)
    assert (packs(device), tuple(device.photos)) == ([FAMILY], HOLIDAY.items)
    problems = [item.problem.reason.name for item in run(device.packs.items()) if item.problem]
    assert problems == ["NEWER", "DAMAGED"]
    device.back_up()
    assert device.account == (
        "The backup holds 3 packs and the settings. Cannot be opened, but kept unchanged: 2 packs. "
        "It leaves out: the photos of a pack that cannot be opened."
    )


def test_two_tabs_that_add_to_one_pack_keep_both_photos(device):
    keep(device, HOLIDAY)
    for tab, photo in zip((Device(device.database), device), hashes([7, 8]), strict=True):
        run(change(tab.packs, HOLIDAY, lambda pack, photo=photo: pack.adding([photo])))
    assert packs(device)[0].items == hashes([0, 1, 2, 7, 8])


def test_a_name_makes_a_file_name_that_every_system_takes(device):
    keep(device, HOLIDAY._replace(name='../a: "b"?'))
    assert run(device.packs.export(HOLIDAY.id)).name == "a-b-aaaaaa.lanternpack"


def test_a_pack_that_was_unpacked_edited_on_windows_and_packed_again_opens(device):
    manifest = json.dumps(HOLIDAY.to_plain(), indent=2).replace("\n", "\r\n").encode("utf-16")
    files = files_of(HOLIDAY) | {"pack.json": manifest, ".DS_Store": ""}
    device.add(PACKS, zipped({f"Holiday/{name}": files[name] for name in files}))
    assert packs(device) == [HOLIDAY]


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
    "TOO_LARGE photo": lambda: zipped(files_of(HOLIDAY) | {FIRST: jpeg("") + bytes(500_000)}),
    "BOMB": lambda: zipped(
        files_of(SWOLLEN) | {f"photos/{photo}.jpg": bytes(499_000) for photo in SWOLLEN.items}
    ),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_refused_for_its_cause_and_changes_nothing(device, case):
    with pytest.raises(Refusal) as refusal:
        device.add(PACKS, BAD_FILES[case]())
    assert refusal.value.reason.name == case.split()[0]
    assert device.snapshot() == Device().snapshot()


@seeded
@given(st.data(), st.sampled_from([HOLIDAY, FAMILY]))
def test_a_file_with_wrong_bytes_is_refused_or_gives_the_same_pack(data, pack):
    content = bytearray(zipped(files_of(pack)))
    for place in data.draw(st.lists(st.integers(0, len(content) - 1), min_size=1, max_size=4)):
        content[place] = data.draw(st.integers(0, 255))
    device = Device()
    try:
        device.add(PACKS, bytes(content))
    except Refusal:
        assert device.snapshot() == Device().snapshot()
        return
    assert (packs(device), [*device.photos.values()]) == ([pack], [*map(jpeg, pack.photos)])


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
        keep(device, Pack(id, "words", name, tuple("abcdefgh")))
    assert Device().bring(device.back_up(), PACKS) == {"added": 2}
