import asyncio
import json
import re

import pytest

from game_core import Refusal
from tests.game_core.recorded import recorded
from tests.web.app.device import Device, branch, game

DRAFTS = {"round": 0, "settled": True, "slates": [{"seat": 1, "marks": [3, 4]}], "done": [1]}


@pytest.mark.parametrize("name", ["stella-whole-1", "nefertiti-whole-1"])
def test_a_known_game_is_ignored_unless_it_extends_ours(device, name):
    assert device.bring(game(10, name)) == {"added": 1}
    before = device.snapshot()
    assert device.bring(game(10, name)) == device.bring(game(4, name)) == {"known": 1}
    assert device.snapshot() == before
    assert device.bring(game(None, name)) == {"continued": 1}
    assert device.items()["abc"].value.winners == game(None, name)["expect"]["winners"]
    assert list(device.games) == ["abc"]


def test_a_game_that_went_another_way_is_kept_as_a_copy_once(device):
    device.bring(branch(1))
    ours = device.snapshot()["games"]["abc"]
    assert device.bring(branch(2)) == device.bring(game(5)) == {"copied": 1}
    assert device.bring(branch(2)) == device.bring(game(5)) == {"known": 1}
    assert device.bring(game(9)) == {"continued": 1}
    lengths = {id: device.load(id).length for id in device.games}
    assert lengths == {"abc": 1, "abc~2": 1, "abc~3": 9}
    assert device.games["abc"] == ours


def test_a_copy_is_still_known_after_an_earlier_one_was_erased(device):
    for position in (1, 2, 3):
        device.bring(branch(position))
    device.delete("abc~2")
    asyncio.run(device.saves.erase(["abc~2"]))
    assert device.bring(branch(3)) == {"known": 1}
    assert list(device.games) == ["abc", "abc~3"]


def test_another_deal_under_the_same_id_is_a_copy(device):
    device.bring(game(0))
    assert device.bring(game(3, "nefertiti-whole-1")) == {"copied": 1}


def test_the_order_of_marks_and_remarks_on_a_move_make_no_new_game(device):
    device.bring(game() | {"moves": [{"type": "mark", "seat": 0, "positions": [1, 2]}]})
    again = [{"type": "mark", "seat": 0, "positions": [2, 1], "remark": "bold"}]
    assert device.bring(game() | {"moves": again}) == {"known": 1}


def test_two_devices_that_swap_backups_settle_on_the_same_games(device):
    other = Device()
    device.bring(branch(1))
    other.bring(branch(2))
    for _ in range(3):
        other.bring(device.back_up())
        device.bring(other.back_up())
    assert len(device.games) == len(other.games) == 2


def test_a_backup_brings_draft_slates_but_never_replaces_ours(device):
    other = Device()
    for each in (device, other):
        each.bring(game(0))
    other.games["abc"]["notes"] = json.dumps(DRAFTS)
    assert device.bring(other.back_up()) == {"continued": 1}
    other.games["abc"]["notes"] = json.dumps(DRAFTS | {"slates": [], "done": []})
    assert device.bring(other.back_up()) == device.bring(game(0)) == {"known": 1}
    assert device.load("abc").notes == DRAFTS


@pytest.mark.parametrize(
    ("ours", "theirs", "outcome"),
    [
        (({1: [3, 4]}, [1]), ({1: [3, 4], 2: [7]}, [1]), "continued"),
        (({1: [3]}, []), ({1: [3, 4]}, [1]), "continued"),
        (({1: [3, 4]}, []), ({1: [3, 4]}, [1]), "continued"),
        (({1: [3, 4], 2: [7]}, [1, 2]), ({1: [3]}, []), "known"),
        (({1: [3, 4]}, [1]), ({1: [3]}, [1]), "copied"),
        (({1: [3, 4]}, [1]), ({2: [7]}, []), "copied"),
    ],
)
def test_after_the_same_moves_no_draft_slate_of_either_side_is_lost(device, ours, theirs, outcome):
    def notes(marks, done):
        return DRAFTS | {"slates": [{"seat": n, "marks": marks[n]} for n in marks], "done": done}

    other = Device()
    for each, slates in ((device, ours), (other, theirs)):
        each.bring(game(0))
        each.games["abc"]["notes"] = json.dumps(notes(*slates))
    assert device.bring(other.back_up()) == {outcome: 1}
    kept = {"continued": [theirs], "known": [ours], "copied": [ours, theirs]}[outcome]
    assert [device.load(id).notes for id in device.games] == [notes(*each) for each in kept]


@pytest.mark.parametrize(
    ("started", "played"),
    [("2025-03-01T19:00:00+01:00", "2025-03-01T18:00:00.000+00:00"), (None, ""), ("Monday", "")],
)
def test_an_imported_record_has_its_own_date_or_none(device, started, played):
    device.bring(game(3, started=started))
    assert device.items()["abc"].value.played == played


def test_importing_a_deleted_game_brings_it_back(device):
    device.bring(game(8))
    device.delete("abc")
    assert Device().bring(device.back_up()) == {}
    assert device.bring(game(3)) == {"restored": 1}
    assert not device.items()["abc"].deleted and device.load("abc").length == 8


def test_a_move_in_another_tab_during_the_import_is_not_overwritten(device, monkeypatch):
    device.bring(game(2))
    write = device.database.write

    def meddle(changes):
        device.games["abc"]["revision"] += 1
        return write(changes)

    monkeypatch.setattr(device.database, "write", meddle)
    with pytest.raises(Refusal, match="Another tab"):
        device.bring(game(9))
    assert device.load("abc").length == 2


ODD_IDS = [None, "", 7, [], {"a": 1}, "a/replay", "../..", "#", "a b", "a\n", "ä", "\ud800", "a~"]


@pytest.mark.parametrize(
    "id", [*ODD_IDS, "lesson", "x" * 99_999, ...], ids=lambda id: ascii(id)[:20]
)
def test_a_record_with_an_odd_id_or_none_gets_a_safe_one_for_good(device, id):
    def record(moves):
        return {name: value for name, value in game(moves, id=id).items() if value is not ...}

    outcomes = [device.bring(record(moves)) for moves in (3, 3, 6)]
    assert outcomes == [{"added": 1}, {"known": 1}, {"continued": 1}]
    [key] = device.games
    name, content = device.export(key)
    assert re.fullmatch("[0-9a-f]{24}", key) and re.fullmatch(r"[\w-]+\.json", name)
    assert device.bring(content) == {"known": 1}


def test_odd_names_and_extras_survive_whole(device):
    record = game(3, started=[1], sources=7, unknown={"kept": None})
    record["players"][0] = {"name": "<b>" + "😀" * 400_000, "computer": {}}
    device.bring(json.dumps(record, ensure_ascii=False).encode(errors="backslashreplace"))
    assert json.loads(device.export("abc")[1]) == record | {"format": 3}
    assert len(json.dumps(device.summaries["abc"])) < 1000
    other = Device()
    assert other.bring(device.back_up()) == {"added": 1}
    assert other.load("abc").record == device.load("abc").record


def before_the_guests(moves):
    """The example with guests as it was exported while six played, without an id."""
    record = recorded("stella-guests")
    del record["setup"]["seated"]
    return record | {
        "format": 1,
        "players": record["players"][:6],
        "moves": record["moves"][:moves],
    }


def test_a_game_that_somebody_has_joined_since_is_the_same_game(device):
    early, whole = before_the_guests(18), recorded("stella-guests")
    assert device.bring(early) == {"added": 1}
    assert device.bring(whole) == {"continued": 1}
    assert device.bring(early) == device.bring(whole) == {"known": 1}
    [summary] = (item.value for item in device.items().values())
    assert (len(summary.names), summary.state) == (7, "Won by Dóra")


def test_the_same_deal_for_another_number_at_the_start_is_another_game(device):
    six = before_the_guests(0) | {"id": "abc"}
    assert device.bring(six) == {"added": 1}
    assert device.bring(six | {"setup": six["setup"] | {"seated": 5}}) == {"copied": 1}
