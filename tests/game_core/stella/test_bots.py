"""Stella's computer players, and the commands that use them."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from game_core import BadData, IllegalMove, stella
from game_core.cli import main
from game_core.errors import MoveProblem
from game_core.game import CHARACTERS, LEVELS
from game_core.stella import Show, SwitchWord, bots, view
from game_core.stella.bots import fits
from game_core.stella.bots.characters import CAST, Character
from game_core.stella.bots.judgement import how_many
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
def test_it_marks_what_plainly_fits(character):
    marked, snowy = set(suggest(winter(), 0, level=character).positions), {0, 1, 2}
    assert len(marked) >= 2 and (marked >= snowy or marked <= snowy)


def test_a_character_plays_alike_from_any_seat_and_with_any_seed():
    for state, character in product(map(dealt, range(5)), CHARACTERS):
        assert len({suggest(state, seat, seat, character).positions for seat in range(4)}) == 1


@pytest.mark.parametrize("level", [*LEVELS, "whichever"])
def test_a_level_gives_the_seats_default_character(level):
    assert tuple(CAST) == CHARACTERS
    for state in (dealt(seed, 8) for seed in range(3)):
        for seat, character in enumerate(("oberon", *CHARACTERS)):
            assert suggest(state, seat, level=level) == suggest(state, seat, level=character)


def test_the_risk_of_the_dark_holds_marks_back():
    def count(others, caution):
        chances = [0.9, 0.8, 0.7, 0.6, 0.5, 0.45, 0.45, 0.45] + [0.05] * 7
        return how_many(chances, others, Character("any", caution=caution, far_fetched=0.4))

    assert count(2, caution=0) == 8
    assert 8 > count(2, caution=1.5) > count(2, caution=5)
    assert count(5, caution=3) > count(2, caution=3)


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
    words = {"up": "19", "down": "00", "old": "70"}
    data = {"pictures": ["gone", "here"], "words": words, "retired": ["gone", "old"]}
    table = fits.Fits(json.dumps(data).encode())
    assert (table.pictures, table.word_cards) == (["here"], [("up", "down")])
    assert table.fit("old", "gone") == 0.75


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
