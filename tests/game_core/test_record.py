"""The record's format: what is kept, what is refused, and with which cause."""

import json
from time import process_time

import pytest

from game_core import BadData, BadMove, IllegalMove, Player, Record, load_game, replay
from game_core.record import MAX_BYTES, MAX_MOVES
from game_core.stella import Mark, Marked
from tests.game_core.recorded import RECORDS, recorded

GAME = recorded("stella-unfinished") | {"players": [{"name": n} for n in ("Jürgen", "نور", "🦉")]}
TEXT = json.dumps(GAME, indent=2, ensure_ascii=False)


def changed(**fields):
    return json.dumps(GAME | fields)


def refusal(source):
    with pytest.raises(BadData) as raised:
        replay(Record.from_json(source))
    return raised.value


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_a_record_is_written_as_it_was_read_but_in_the_newest_format(file):
    source = file.read_bytes()
    assert json.loads(Record.from_json(source).to_json()) == json.loads(source) | {"format": 3}


def test_unknown_fields_are_kept_wherever_they_stand():
    data = GAME | {
        "id": "abc",
        "players": [{"name": "Ana", "bot": "easy"}] * 3,
        "setup": GAME["setup"] | {"deck": "painted"},
        "moves": [GAME["moves"][0] | {"at": 12.5}],
    }
    record = Record.from_data(data)
    assert len(replay(record)) == 2
    assert record.to_data() == data | {"format": 3}
    assert record.players[0] == Player("Ana", {"bot": "easy"})


def test_a_replay_has_a_step_for_the_deal_and_one_for_each_move():
    record = Record.from_data(GAME | {"moves": []}).after(Mark(1, (4, 2)))
    deal, mark = replay(record)
    assert (deal.move, deal.events) == (None, ())
    assert (mark.move, mark.events, mark.state.slates[1]) == (Mark(1, (4, 2)), (Marked(1),), {2, 4})


SAVED_AGAIN = {
    "utf-8": TEXT.encode(),
    "byte order mark": TEXT.encode("utf-8-sig"),
    "text with a byte order mark": f"\ufeff{TEXT}",
    "utf-16 little-endian": f"\ufeff{TEXT}".encode("utf-16-le"),
    "utf-16 big-endian": f"\ufeff{TEXT}".encode("utf-16-be"),
    "utf-16 unmarked": TEXT.encode("utf-16-le"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "sorted keys": json.dumps(GAME, sort_keys=True).encode(),
    "tabs and blank lines": ("\n" + json.dumps(GAME, indent="\t") + "\n\n").encode(),
}


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_a_record_that_an_editor_saved_again_reads_the_same(form):
    assert Record.from_json(SAVED_AGAIN[form]) == Record.from_data(GAME)


def test_the_order_of_an_editions_keys_does_not_change_the_game():
    data = recorded("nefertiti-other-edition")
    assert replay(Record.from_json(json.dumps(data, sort_keys=True))) == replay(
        Record.from_data(data)
    )


@pytest.mark.parametrize("name", ["[" * 40, '"' + "{" * 40, "]" * 40, "\\"], ids=repr)
def test_brackets_and_quotes_in_a_name_do_not_count_as_nesting(name):
    players = [{"name": name}] * 3
    assert Record.from_json(changed(players=players)).players[0].name == name
    assert "32 levels" in str(refusal(changed(players=players, z=json.loads("[" * 32 + "]" * 32))))


def test_half_an_emoji_in_a_name_does_not_lose_the_game():
    record = Record.from_json(changed(players=[{"name": "Ana \ud83e"}] * 3))
    assert record.players[0].name == "Ana "
    assert Record.from_json(record.to_json().encode()) == record


@pytest.mark.parametrize("number", ["1e999", "-1e999", "9" * 5000], ids=lambda text: text[:6])
def test_a_huge_number_in_an_unknown_field_leaves_the_record_readable(number):
    record = Record.from_json(changed(note="?").replace('"?"', number))
    assert Record.from_json(record.to_json()) == record


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "not JSON"),
        (TEXT[:200], "not JSON, or it is damaged"),
        (changed(note=float("nan")), "not JSON"),
        (TEXT.encode("cp1252", "replace"), "Save it as UTF-8"),
        ("[]", "not the record of a game"),
        ('{"name": "a package"}', "not the record of a game"),
        ('{"format": 4}', "format 4; it needs a newer"),
        (changed(format=0), "record.format must be from 1"),
        (changed(format=1.0), "record.format must be a whole number"),
        (changed(format=True), "record.format must be a whole number"),
        ('{"format": 1}', "record.game is missing"),
        (changed(game="chess"), "one of stella, nefertiti, not “chess”"),
        (changed(players=[{"name": "Ana"}] * 9), "2–8 entries, not 9"),
        (changed(players=[{"name": "Ana"}] * 5, game="nefertiti"), "3–4 entries, not 5"),
        (changed(players=["Ana"] * 3), "record.players[0] must be a set of named fields"),
        (changed(players=[{}] * 3), "record.players[0].name is missing"),
        (changed(setup=None), "record.setup must be a set of named fields"),
        (changed(setup={}), "setup.pictures is missing"),
        (changed(moves={}), "record.moves must be a list"),
    ],
    ids=lambda value: repr(value[:40]),
)
def test_a_damaged_or_foreign_file_is_refused_with_its_cause_and_no_move(source, message):
    error = refusal(source)
    assert message in str(error)
    assert not isinstance(error, BadMove)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("null", "move must be a set of named fields"),
        ('{"seat": 0}', "move.type is missing"),
        ('{"type": "place", "seat": 0}', "move.type must be one of"),
        ('{"type": "switch_word"}', "move.seat is missing"),
        ('{"type": "show", "seat": false, "position": 5}', "move.seat must be a whole number"),
        ('{"type": "show", "seat": 0, "position": 5.0}', "move.position must be a whole number"),
        ('{"type": "show", "seat": 0, "position": "5"}', "move.position must be a whole number"),
        ('{"type": "show", "seat": 0, "position": 1e999}', "move.position is far too large"),
        ('{"type": "show", "position": 5, "seat": ' + "9" * 5000 + "}", "seat is far too large"),
        ('{"type": "mark", "seat": 0, "positions": 5}', "move.positions must be a list"),
        ('{"type": "mark", "seat": 0, "positions": [[5]]}', "positions[0] must be a whole number"),
    ],
    ids=lambda value: value[:50],
)
def test_a_malformed_move_is_refused_with_its_index_and_place(move, message):
    error = refusal(changed(moves=[*GAME["moves"][:3], "?"]).replace('"?"', move))
    assert error.index == 3
    assert message in str(error.cause)


def test_the_first_bad_move_is_named_though_a_later_one_is_malformed():
    error = refusal(changed(moves=[GAME["moves"][0], GAME["moves"][0], None]))
    assert (error.index, type(error.cause)) == (1, IllegalMove)
    assert str(error) == "Move 1: Each player marks once a round."


@pytest.mark.parametrize("name", ["stella-whole-1", "nefertiti-whole-1"])
def test_no_move_follows_the_end(name):
    moves = (data := recorded(name))["moves"]
    error = refusal(json.dumps(data | {"moves": [*moves, moves[-1]]}))
    assert (error.index, str(error.cause)) == (len(moves), "The game is over.")


def test_a_record_may_reach_every_limit():
    nested = json.loads("[" * 31 + "]" * 31)
    source = changed(moves=GAME["moves"][:1] * MAX_MOVES, note=nested).ljust(MAX_BYTES)
    assert len(Record.from_json(source).moves) == MAX_MOVES


EXCESSIVE = {
    "a byte too many": (lambda: changed().ljust(MAX_BYTES + 1), "2 MB at most"),
    "a move too many": (lambda: changed(moves=[{}] * (MAX_MOVES + 1)), "10000 moves at most"),
    "a level too many": (lambda: changed(note=json.loads("[" * 32 + "]" * 32)), "32 levels"),
    "nothing but moves": (lambda: changed(moves=[0] * 600_000), "10000 moves at most"),
    "nothing but players": (lambda: changed(players=[0] * 600_000), "2–8 entries"),
    "nothing but marks": (
        lambda: changed(moves=[{"type": "mark", "seat": 0, "positions": [0] * 600_000}]),
        "entries",
    ),
    "nothing but brackets": (lambda: "[" * MAX_BYTES, "32 levels"),
    "nothing but digits": (lambda: "9" * MAX_BYTES, "not the record of a game"),
}


@pytest.mark.parametrize("excess", EXCESSIVE)
def test_what_exceeds_a_limit_is_refused_within_a_second(excess):
    make, message = EXCESSIVE[excess]
    source, began = make(), process_time()
    assert message in str(refusal(source))
    assert process_time() - began < 1


def test_only_the_two_games_can_be_loaded():
    with pytest.raises(LookupError, match="no game called 'cli'"):
        load_game("cli")
