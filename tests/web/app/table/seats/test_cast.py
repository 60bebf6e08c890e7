"""Which character plays which seat, in both games."""

import pytest

from game_core import Player, Refusal
from game_core.game import CHARACTERS
from web.app.table.games import GAMES
from web.app.table.seats.cast import cast_of, level_of
from web.app.table.seats.faces import FACES
from web.app.table.seats.players import handed_over, renamed, seat_players
from web.paths import STATIC
from web.tools.painter import faces

COMPUTER = Player("", {"computer": "normal"})


@pytest.mark.parametrize("person", range(8))
def test_one_person_has_seven_different_characters_for_company(person):
    cast = cast_of([Player("") if seat == person else COMPUTER for seat in range(8)], CHARACTERS)
    assert cast[person] is None and set(cast) == {None, *CHARACTERS}
    assert all(cast[seat] == CHARACTERS[seat - 1] for seat in range(1, 7) if seat != person)


def test_a_character_stays_when_other_seats_change():
    players = (COMPUTER, Player("Ana"), Player("Ben"), *[COMPUTER] * 5)
    before = cast_of(players, CHARACTERS)
    after = cast_of(handed_over(players, 1, "normal", CHARACTERS), CHARACTERS)
    assert after == (before[0], "selene", *before[2:])


def test_nobody_shares_a_characters_name():
    players = seat_players(["tycho", "", ""], ["", "normal", "easy"], CHARACTERS)
    assert cast_of(players, CHARACTERS) == (None, "halley", "selene")
    with pytest.raises(Refusal, match="Two players are called"):
        renamed(players, 0, "SELENE", CHARACTERS)
    with pytest.raises(Refusal, match="Two players are called"):
        seat_players(["Ursa", "", ""], ["", "ursa", ""], CHARACTERS)


def test_a_chosen_character_is_a_computer_to_an_older_release_too():
    player = seat_players("abc", ["", "ursa", ""], CHARACTERS)[1]
    assert (level_of(player), player.extras["character"]) == ("normal", "ursa")


@pytest.mark.parametrize("wish", ["nobody", ["ursa"], {"a": 1}, 7, None])
def test_an_unknown_character_gives_the_seats_default(wish):
    players = [Player(""), Player("", {"computer": "hard", "character": wish})]
    assert cast_of(players, CHARACTERS) == (None, "tycho")


def test_everybody_has_a_small_portrait_and_set_up_knows_them(tablet):
    everybody = {each for game in GAMES.values() for each in game.characters}
    files = list((STATIC / "faces").iterdir())
    assert (
        {file.stem for file in files}
        == {each.id for each in faces.sitters()}
        == everybody | {*FACES}
    )
    assert max(file.stat().st_size for file in files) < 10_000
    for game in GAMES.values():
        listed = tablet.open(game.name).find(".seating").get_attribute("data-characters")
        assert tuple(listed.split()) == game.characters


def test_nefertitis_computer_players_have_names_faces_and_levels(tablet):
    tablet.set_up("nefertiti", ["Ana", "", ""], ["", "easy", "normal"])
    rows = '.n-ledger [data-part="players"] > li'
    assert [row.get_attribute("data-face") for row in tablet.find(rows)] == [None, "kiya", "bek"]
    called = [text.split() for text in tablet.find(f"{rows} .n-called").all_inner_texts()]
    assert called == [["Ana"], ["Kiya", "easy"], ["Bek", "normal"]]


@pytest.mark.parametrize("game", ["stella", "nefertiti"])
def test_a_lesson_keeps_its_colours(tablet, game):
    text = tablet.open(f"{game}-table/lesson").part("board").inner_text()
    assert "Blue" in text and "Yellow" in text and not tablet.find("[data-face]").count()
