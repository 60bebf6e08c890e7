"""What holds for games holds for packs and editions too."""

import json
from dataclasses import replace

import pytest

from game_core import BadData, Record, Refusal
from game_core.nefertiti import house_edition
from tests.web.app.device import Device, branch, run
from web.app.browser.storage import updates
from web.app.browser.storage.database import Conflict, StorageError, StorageProblem
from web.app.nefertiti.editions.kind import EDITIONS
from web.app.shelf.backup.file import kinds
from web.app.stella.packs.kind import PACKS
from web.app.stella.packs.pack import Pack
from web.app.storage.kind import Budget
from web.app.table.match import Match
from web.app.table.saves.kind import SAVES

ID = "a" * 24
# For each kind, things of one name that all differ
SAMPLES = {
    "games": lambda n: Match(replace(Record.from_data(branch(n)), extras={"id": ID})),
    "packs": lambda n: Pack(ID, "words", "Ours", (*"abcdefg", str(n))),
    "editions": lambda n: house_edition()._replace(
        name="Ours", points=house_edition().points | {"harp": (20 + n, 7, 5)}
    ),
}


@pytest.fixture(params=[SAVES, PACKS, EDITIONS], ids=list(SAMPLES))
def kind(request):
    return request.param


@pytest.fixture
def things(device, kind):
    """A collection that holds sample 0."""
    run(device.of(kind).save(ID, SAMPLES[kind.store](0)))
    return device.of(kind)


def held_by(device, kind):
    """The numbers of the samples that a new visit finds, by id."""
    samples = list(map(SAMPLES[kind.store], range(4)))
    return {
        id: next(n for n, sample in enumerate(samples) if kind.covers(value, sample))
        for id, value in Device(device.database).usable(kind).items()
    }


def test_every_kind_is_tested_here():
    assert {kind.store for kind in kinds()} == SAMPLES.keys()


def test_what_is_saved_is_listed_and_loaded_and_nothing_else(device, kind, things):
    assert held_by(device, kind) == {ID: 0}
    with pytest.raises(Refusal, match="not on this device"):
        run(things.load("b" * 24))


def test_an_export_is_known_here_and_added_elsewhere(device, kind, things):
    file, other = run(things.export(ID)).content, Device()
    assert [each.add(kind, file) for each in (device, other, other)] == ["known", "added", "known"]
    assert list(held_by(other, kind).values()) == [0]


def test_what_differs_is_kept_beside_ours_once_under_a_title_of_its_own(device, kind, things):
    run((other := Device()).of(kind).save(ID, SAMPLES[kind.store](1)))
    backup = other.back_up()
    assert [device.bring(backup, kind) for _ in "12"] == [{"copied": 1}, {"known": 1}]
    assert held_by(device, kind) == {ID: 0, f"{ID}~2": 1}
    assert len(set(things.titles(device.usable(kind)).values())) == 2
    (third := Device()).bring(device.back_up())
    assert held_by(third, kind) == held_by(device, kind)


def test_deleting_can_be_taken_back_by_hand_or_by_an_import(device, kind, things):
    backup, entry = device.back_up(), run(things.entry(ID))
    for put_back in (lambda: run(things.set_deleted(ID, False)), lambda: device.bring(backup)):
        run(things.set_deleted(ID, True))
        assert held_by(device, kind) == {} == Device().bring(device.back_up(), kind)
        assert f"leaves out: {kind.count(1)} in “Deleted”" in device.account
        put_back()
        assert held_by(device, kind) == {ID: 0} and run(things.entry(ID)) == entry


def test_what_another_tab_has_erased_cannot_be_put_back(device, kind, things):
    run(things.set_deleted(ID, True))
    run(Device(device.database).of(kind).erase([ID]))
    with pytest.raises(Refusal, match="erased"):
        run(things.set_deleted(ID, False))
    assert device.snapshot() == Device().snapshot()


@pytest.mark.parametrize("damage", ["newer", "torn", "rubble", None, [], {}], ids=str)
def test_what_cannot_be_opened_fails_alone_stays_and_gets_out(device, kind, things, damage):
    version = {kind.version_field: 2 if damage == "newer" else 1}
    entry = version | {"remark": "kept"} if damage in ("newer", "torn") else damage
    device.database.stores[kind.store]["bad"] = entry
    before = device.snapshot()
    with pytest.raises(BadData, match="newer Lantern" if damage == "newer" else "damaged"):
        run(things.load("bad"))
    assert {item.id: bool(item.problem) for item in run(things.items())} == {ID: False, "bad": True}
    assert json.loads(run(things.export("bad")).content) == entry

    backup, other = device.back_up(), Device()
    assert device.account == (
        f"The backup holds {kind.count(2)} and the settings. "
        f"Cannot be opened, but kept unchanged: {kind.count(1)}."
    )
    assert other.bring(backup, kind) == {"added": 1, "damaged": 1}
    assert other.bring(backup, kind) == device.bring(backup, kind) == {"known": 2}
    assert json.dumps(entry)[1:-1] in json.dumps(other.database.stores[kind.store]["bad"])
    assert device.snapshot() == before

    run(things.set_deleted("bad", True))
    assert run(things.deleted()) == {"bad"}
    run(things.erase(["bad"]))
    assert list(device.database.stores[kind.store]) == [ID]


def test_two_tabs_never_overwrite_each_other(device, kind, things):
    run((other := Device(device.database).of(kind)).load(ID))
    run(other.save(ID, SAMPLES[kind.store](1)))
    with pytest.raises(Conflict):
        run(things.save(ID, SAMPLES[kind.store](2)))
    run(things.save_or_copy(ID, SAMPLES[kind.store](2)))
    assert held_by(device, kind) == {ID: 1, f"{ID}~2": 2}


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_what_finds_no_room_is_held_and_backed_up_until_there_is(
    device, kind, things, is_overtaken
):
    device.database.problem = StorageProblem.FULL
    device.database.has_spare_room = False
    things.hold(ID, SAMPLES[kind.store](1))
    run(things.flush())
    assert (things.failures[ID].reason, updates._holders) == (StorageProblem.FULL, {things.spares})
    (elsewhere := Device()).bring(device.back_up())
    assert (held_by(device, kind), held_by(elsewhere, kind)) == ({ID: 0}, {ID: 1})

    device.database.problem = None
    if is_overtaken:
        run((other := Device(device.database).of(kind)).load(ID))
        run(other.save(ID, SAMPLES[kind.store](2)))
    run(things.flush())
    assert held_by(device, kind) == ({ID: 2, f"{ID}~2": 1} if is_overtaken else {ID: 1})
    assert not (things.held or things.failures or updates._holders)


def test_what_takes_the_id_of_something_erased_is_saved_as_new(device, kind, things):
    run((other := Device(device.database).of(kind)).load(ID))
    run(other.save(ID, SAMPLES[kind.store](1)))
    run(things.save_or_copy(ID, SAMPLES[kind.store](2)))
    run(things.erase([ID, f"{ID}~2"]))
    assert not things.overtaken
    run(Device(device.database).of(kind).save(ID, SAMPLES[kind.store](3)))
    with pytest.raises(Conflict):
        run(things.save(ID, SAMPLES[kind.store](0)))


def test_erasing_needs_no_room(device, things):
    device.database.problem = StorageProblem.FULL
    run(things.erase([ID]))
    assert device.snapshot() == Device().snapshot()


def test_a_read_that_fails_is_an_error_and_never_an_empty_list_or_backup(device, things):
    device.database.problem = StorageProblem.FAILED
    for read in (lambda: run(things.items()), lambda: run(things.load(ID)), device.back_up):
        with pytest.raises(StorageError):
            read()


def test_a_draft_outlasts_the_visit_and_a_backup_names_it(device, kind, things):
    things.drafts.keep(ID, {"name": "Half done"})
    assert Device().of(kind).drafts.all() == {ID: {"name": "Half done"}}
    device.back_up()
    assert "leaves out: the unsaved changes to “Half done”" in device.account
    run(things.erase([ID]))
    assert things.drafts.all() == {}


@pytest.mark.parametrize("limit", ["files", "total"])
def test_what_does_not_fit_a_backup_is_named_and_the_rest_goes(
    device, kind, things, monkeypatch, limit
):
    run(things.save("b" * 24, SAMPLES[kind.store](1)))
    if kind is SAVES:
        device.summaries["b" * 24]["played"] = "2020-01-01T00:00:00Z"
    file = run(things.export("b" * 24))
    room = {"files": 1, "total": len(file.content) + 100}[limit]
    monkeypatch.setattr(type(kind), "budget", Budget(**kind.budget._asdict() | {limit: room}))
    (other := Device()).bring(device.back_up())
    assert held_by(other, kind) == {ID: 0}
    assert device.account == (
        f"The backup holds {kind.count(1)} and the settings. It leaves out: "
        f"“{kind.title(SAMPLES[kind.store](1))}”, for lack of room (export singly)."
    )
