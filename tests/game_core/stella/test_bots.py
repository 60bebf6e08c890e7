"""Stella's computer players, and the commands that use them."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from game_core import BadData, IllegalMove, stella
from game_core.cli import main
from game_core.errors import MoveProblem
from game_core.game import CHARACTERS, LEVELS
from game_core.stella import Show, SwitchWord, bots, deck, view
from game_core.stella.bots.characters import CAST
from game_core.stella.rules import Rule
from tests.game_core.stella.builder import after, agreed, marks, shows

ROOT = Path(__file__).parents[3]
SNOWY = ["card:thin-ice", "card:cloud-shearing", "card:last-match"]
OTHERS = """short-fuse puffed-up hat-trick pawns-revolt tin-heart rubber-stamp great-yawn all-eyes
    spider-thread noodle-maze wreck-mender tuba-gale"""


def dealt(seed, seats=4):
    return stella.start(seats, bots.deal(seats, Random(seed)))


def winter():
    """The first three pictures fit the word, and the lower word is unknown."""
    pictures = (*SNOWY, *(f"card:{name}" for name in OTHERS.split()))
    return replace(dealt(0, 3), first=0, pictures=pictures, words=(("word:winter", "Tundra"),) * 4)


def suggest(state, seat, seed=0, level="normal"):
    return bots.suggest(view(state, seat), level, Random(seed))


def turns(state):
    """Each state of a game between computer players, with the seat to act."""
    while to_act := stella.standing(state).to_act:
        yield state, to_act[0]
        state = after(state, suggest(state, to_act[0]))


def with_other_secrets(state, seat, rng):
    """Other cards to come, and other marks wherever `seat` cannot see them."""
    shown = {each.position for each in state.shown}
    hidden = sorted(set(range(15)) - shown)
    slates = tuple(
        slate if owner == seat else slate & shown | set(rng.sample(hidden, len(slate - shown)))
        for owner, slate in enumerate(state.slates)
    )
    other = dealt(rng.random())
    words = state.words[: state.round + 1] + other.words[state.round + 1 :]
    return replace(state, slates=slates, words=words, pile=other.pile[: len(state.pile)])


@pytest.mark.parametrize("seats", stella.SEATS)
def test_what_a_seat_cannot_see_never_changes_its_move(seats):
    rng, changed = Random(seats), 0
    for state, seat in turns(dealt(seats, seats)):
        other = with_other_secrets(state, seat, rng)
        changed += other.slates != state.slates
        assert suggest(other, seat) == suggest(state, seat)
    assert changed > 10


@pytest.mark.parametrize("character", CHARACTERS)
def test_nobody_misses_a_plain_match(character):
    assert set(suggest(winter(), 0, level=character).positions) >= {0, 1, 2}
    for table in (view(dealt(seed), 0) for seed in range(60)):
        plain = {
            at
            for at, picture in enumerate(table.pictures)
            if any(each.words.get(table.word) == deck.PLAIN for each in deck.readings(picture))
        }
        assert plain <= set(bots.reasons(table, character))


@pytest.mark.parametrize("character", CHARACTERS)
@pytest.mark.parametrize("count", [3, 6, 10])
def test_any_number_of_marks_has_reasons_that_are_what_they_claim(character, count):
    for table in (view(dealt(seed), 0) for seed in range(20)):
        marked = bots.reasons(table._replace(allowed_marks=range(count, count + 1)), character)
        assert len(marked) == count
        for position, reason in marked.items():
            readings = deck.readings(table.pictures[position])
            [reading] = (each for each in readings if each.says == reason.says)
            assert reason.long_shot == all(table.word not in each.words for each in readings)
            assert reason.long_shot or table.word in reading.words
            assert reason.lead in (None, *set(deck.leads(table.word)) & set(reading.words))


@pytest.mark.parametrize("favourer", [each for each in CAST.values() if each.kind])
def test_a_character_gives_readings_of_its_kind_more_often_than_any_other_does(favourer):
    def share(character):
        kinds = [
            reading.kind
            for table in (view(dealt(seed), 0) for seed in range(20))
            for at, reason in bots.reasons(table, character).items()
            for reading in deck.readings(table.pictures[at])
            if reading.says == reason.says
        ]
        return kinds.count(favourer.kind) / len(kinds)

    assert max(CAST, key=share) == favourer.id


def test_a_far_fetched_reason_says_what_it_clung_to():
    assert str(bots.MarkReason("Brrr!")) == "Brrr!"
    assert (
        str(bots.MarkReason("Brrr!", True, "word:cold")) == "A long shot, thinking of “Cold”: Brrr!"
    )
    assert str(bots.MarkReason("Brrr!", True)) == "Just a guess: Brrr!"


def test_a_character_plays_alike_from_any_seat_and_with_any_seed():
    for state, character in product(map(dealt, range(5)), CHARACTERS):
        assert len({suggest(state, seat, seat, character).positions for seat in range(4)}) == 1


@pytest.mark.parametrize("level", [*LEVELS, "whichever"])
def test_a_level_gives_the_seats_default_character(level):
    assert tuple(CAST) == CHARACTERS
    for state in (dealt(seed, 8) for seed in range(3)):
        for seat, character in enumerate(("oberon", *CHARACTERS)):
            assert suggest(state, seat, level=level) == suggest(state, seat, level=character)


def test_it_shows_the_safest_of_marks_that_a_person_made():
    state = after(winter(), *marks("A 2 3 9; B 2 9; C 9"))
    assert suggest(state, 0) == Show(0, 2)


def test_it_passes_over_a_mark_that_was_shown():
    state = after(winter(), *marks("A 0 1; B 0 2 5; C 0"), *shows("A 0"))
    assert suggest(state, 1) == Show(1, 2)


def test_an_unknown_word_is_named():
    with pytest.raises(BadData, match="do not know the word “Tundra”"):
        suggest(after(winter(), SwitchWord(0)), 0)


def test_an_unknown_picture_matters_only_when_it_must_be_judged():
    state = replace(winter(), pictures=(*winter().pictures[:14], "photo:7"))
    for judging in (state, after(state, *marks("A 0 14; B 0; C 0"))):
        with pytest.raises(BadData, match="do not know the picture “photo:7”"):
            suggest(judging, 0)
    assert suggest(after(state, *marks("A 14; B 0; C 0")), 0) == Show(0, 14)


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (after(winter(), *marks("B 0")), Rule.ALREADY_MARKED),
        (after(winter(), *marks("A 0; B 0; C 0")), Rule.NOT_THE_SCOUT),
        (agreed(winter(), 4), MoveProblem.GAME_OVER),
    ],
)
def test_a_seat_without_a_move_is_told_why(state, reason):
    with pytest.raises(IllegalMove) as raised:
        suggest(state, 1)
    assert raised.value.reason is reason


def test_what_is_retired_is_judged_but_not_dealt():
    assert "word:picture-book" not in deck.words()
    assert bots.reasons(view(winter(), 0)._replace(word="word:picture-book"), "tycho")


def test_no_deal_has_two_close_words():
    close = {frozenset(pair) for group in deck.close() for pair in combinations(group, 2)}
    assert frozenset({"word:treasure", "word:treasure-hunt"}) in close
    for seed in range(300):
        words = {word for card in bots.deal(3, Random(seed))["words"] for word in card}
        assert len(words) == 8 and not close & set(map(frozenset, combinations(words, 2)))


@pytest.fixture
def record(tmp_path):
    players = [{"name": name} for name in ("Ana", "Ben", "Cem")]
    data = {"format": 1, "game": "stella", "players": players, "setup": bots.deal(3, Random(1))}
    file = tmp_path / "game.json"
    file.write_text(json.dumps(data | {"moves": []}))
    return file


def test_suggest_plays_a_record_to_its_end(record, capsys):
    data = json.loads(record.read_text())
    while main(["suggest", "--level", "hard", "--seed", "1", str(record)]) == 0:
        data["moves"].append(json.loads(capsys.readouterr().out))
        record.write_text(json.dumps(data))
    assert json.loads(capsys.readouterr().out) == {"error": "The game is over."}
    assert sum(move["type"] == "mark" for move in data["moves"]) == 12


@pytest.mark.parametrize("character", CHARACTERS)
def test_the_commands_take_a_characters_id(record, capsys, character):
    assert main(["suggest", "--level", character, str(record)]) == 0
    assert json.loads(capsys.readouterr().out) == suggest(dealt(1, 3), 0, 0, character).to_data()
    players = ["--players", f"{character},easy,random", "--games", "1"]
    assert (main(["simulate", "stella", *players]), main(["simulate", "nefertiti", *players])) == (
        0,
        1,
    )


@pytest.mark.parametrize("level", ["normal", "halley"])
def test_why_gives_a_reading_of_each_marked_picture_and_nothing_for_a_show(record, capsys, level):
    data = json.loads(record.read_text())
    for _ in range(4):
        assert main(["suggest", "--level", level, "--why", str(record)]) == 0
        data["moves"].append(json.loads(capsys.readouterr().out))
        record.write_text(json.dumps(data))
    *marked, shown = data["moves"]
    assert shown["type"] == "show" and "why" not in shown
    for move in marked:
        for position, why in zip(move["positions"], move["why"], strict=True):
            readings = deck.readings(data["setup"]["pictures"][position])
            assert why.endswith(tuple(each.says for each in readings))


def test_suggest_names_what_it_does_not_know(record, capsys):
    data = json.loads(record.read_text())
    data["setup"]["pictures"][3] = "my cat"
    record.write_text(json.dumps(data))
    assert main(["suggest", str(record)]) == 1
    assert "the picture “my cat”" in json.loads(capsys.readouterr().out)["error"]


def test_a_seed_gives_the_same_move_in_another_process_that_imports_a_zip(record, capsys):
    with ZipFile(record.with_name("core.zip"), "w") as archive:
        for path in (ROOT / "game_core").rglob("*"):
            if path.suffix in {".py", ".json", ".toml"}:
                archive.write(path, path.relative_to(ROOT))
    arguments = ["suggest", "--seed", "5", str(record)]
    env = os.environ | {"PYTHONPATH": "core.zip", "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-S", "-m", "game_core", *arguments]
    main(arguments)
    assert subprocess.check_output(command, cwd=record.parent, env=env, text=True) == (
        capsys.readouterr().out
    )


def test_simulate_repeats_itself_and_judgement_beats_chance(capsys):
    arguments = ["simulate", "stella", "--players", "easy,normal,hard,random", "--games", "20"]
    assert main([*arguments, "--seed", "1"]) == main([*arguments, "--seed", "1"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == second
    assert sum(first["wins"]) == pytest.approx(20) and first["wins"][3] <= 1
