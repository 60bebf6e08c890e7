"""What a table does while the database is slow, lost or used by another tab."""

import asyncio
import json

import pytest

from game_core import nefertiti as rules
from tests.drivers import nefertiti, stella
from tests.web.app.device import Device, run
from tests.web.standin.storage import MemoryDatabase
from web.app.browser.storage.database import StorageProblem
from web.app.nefertiti.table import NefertitiTable

STEPS = nefertiti.steps(nefertiti.recorded("whole-2", 4))


def play(tablet, *numbers):
    for number in numbers:
        nefertiti.make(tablet, STEPS[number + 1].move, STEPS[number].state)
    return tablet


def lengths(tablet):
    games = tablet.database.stores["games"]
    return {id: len(json.loads(games[id]["record"])["moves"]) for id in games}


@pytest.fixture
def table(tablet):
    return tablet.resume(nefertiti.recorded("whole-2", 0))


@pytest.fixture
def slow_disk(monkeypatch):
    """Each write is made at once, and answered after ten seconds."""
    write = MemoryDatabase.write

    async def slowly(database, changes):
        await write(database, changes)
        await asyncio.sleep(10)

    return lambda: monkeypatch.setattr(MemoryDatabase, "write", slowly)


def test_dice_are_stored_before_they_are_drawn(tablet, monkeypatch):
    record, _roll = nefertiti.first("whole-1", lambda state, move: isinstance(move, rules.Roll))
    tablet.resume(record)
    stored, draw = [], NefertitiTable.draw_board

    def watch(table):
        stored.append(tablet.database.spares("games").get("test") or tablet.stored("games", "test"))
        draw(table)

    monkeypatch.setattr(NefertitiTable, "draw_board", watch)
    tablet.do("roll")
    assert json.loads(stored[0])["record"] == tablet.record().to_json()
    assert not tablet.database.spares("games")


def test_no_tap_waits_for_the_disk_and_the_last_move_gets_there(table, slow_disk):
    slow_disk()
    assert play(table, 0, 1, 2).router.screen.match.length == 3 and lengths(table) == {"test": 1}
    assert lengths(table.wait(20)) == {"test": 3} and not table.database.spares("games")


@pytest.mark.parametrize("moves", [1, 2])
def test_a_reload_during_a_write_loses_and_copies_nothing(table, slow_disk, moves):
    slow_disk()
    play(table, *range(moves)).reload().wait(30)
    assert lengths(table) == {"test": moves} and not table.find(".banner").count()
    assert lengths(play(table, moves).wait(10)) == {"test": moves + 1}


@pytest.mark.parametrize("is_back", [True, False])
def test_a_held_game_survives_a_reload(table, is_back):
    table.database.problem = StorageProblem.FAILED
    assert "The game is kept" in play(table, 0, 1).part("unsaved").inner_text()
    assert table.part("reload").count() and not table.warns_before_leaving
    table.database.problem = None if is_back else StorageProblem.FAILED
    play(table.reload().settle("nefertiti-table"), 2)
    assert bool(table.part("unsaved").count()) != is_back
    table.database.problem = None
    assert lengths(table.wait(3)) == {"test": 3} and not table.find(".banner").count()


def test_a_move_that_was_taken_back_stays_so_after_a_reload(table):
    play(table, 0, 1).database.problem = StorageProblem.FAILED
    table.do("undo").database.problem = None
    assert lengths(table.reload()) == {"test": 1}


def test_a_replay_that_another_tab_overtakes_stays_a_replay(table):
    theirs = (other := Device(table.database)).load("test")
    table.database.problem = StorageProblem.FULL
    play(table, 0, 1).open("nefertiti-table/test/replay").database.problem = None
    theirs.play(theirs.legal_moves()[-1])
    run(other.saves.save("test", theirs))
    assert table.wait(3).part("replay-place").inner_text() == "Move 0 of 1"
    assert lengths(table) == {"test": 1, "test~2": 2}


def test_without_a_spare_the_page_asks_to_be_kept_open(table):
    table.database.problem, table.database.has_spare_room = StorageProblem.FAILED, False
    assert "keep this page open" in play(table, 0).part("unsaved").inner_text()
    assert table.warns_before_leaving and not table.part("reload").count()
    table.database.problem = None
    assert not table.wait(3).warns_before_leaving


@pytest.mark.parametrize("spare", ["{", "7", '{"format": 99}'])
def test_a_spare_that_cannot_be_opened_is_left_alone(table, spare):
    table.database.keep_spare("games", "test", spare)
    assert table.reload().settle("nefertiti-table").database.spares("games") == {"test": spare}


def test_the_export_of_a_game_under_way_has_the_slates(tablet):
    tablet.resume(stella.dealt(3)).database.problem = StorageProblem.FULL
    stella.mark(tablet.do("settle"), 0, [5, 7])
    [(_name, content)] = tablet.do("export").window.files
    (elsewhere := Device()).bring(content)
    match = elsewhere.load("test")
    assert match.notes["slates"] == [{"seat": 0, "marks": [5, 7]}]
    assert set(match.record.extras) == {"id"}


@pytest.mark.parametrize(
    ("problem", "news"), [(None, "went on in another tab"), (StorageProblem.FULL, "kept as a copy")]
)
def test_news_of_another_tab_outlasts_stellas_secrets(tablet, problem, news):
    stella.open_slate(tablet.resume(stella.dealt(3)).do("settle"), 0)
    theirs = (other := Device(tablet.database)).load("test")
    theirs.notes["slates"] = [{"seat": 0, "marks": [9]}]
    run(other.saves.save("test", theirs))

    tablet.database.problem = problem
    tablet.tap(stella.picture(5)).database.problem = None
    assert news in tablet.wait(10).part("other-tab").inner_text() and not stella.marked(tablet)
    assert not tablet.do("dismiss").find(".banner").count()
