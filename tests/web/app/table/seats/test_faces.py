"""A face, and being young, go with a person: into the game, its rematch and the next set-up."""

import pytest

from tests.drivers import stella
from tests.drivers.stella import CLOSE
from tests.game_core.recorded import recorded
from web.app.table.games import GAMES
from web.app.table.seats.faces import FACES


def begin(tablet, game, names, faces, young=()):
    tablet.open(game).tap(f'[name="people"][value="{len(names)}"]')
    for seat, (name, face) in enumerate(zip(names, faces, strict=True)):
        tablet.find(f'[name="name-{seat}"]').fill(name)
        tablet.all(f'[name="face-{seat}"]')[0].value = face
    for seat in young:
        tablet.all(f'[name="young-{seat}"]')[0].checked = True
    return tablet.do("start").settle(f"{game}-table")


@pytest.fixture
def family(tablet):
    return begin(tablet, "stella", ["Ana", "Ben", "Mia", "Cem"], ["", "owl", "fox", ""], young=[2])


@pytest.mark.parametrize("game", ["stella", "nefertiti"])
def test_set_up_offers_every_face_and_the_table_shows_those_chosen(tablet, game):
    offered = [button.get("value") for button in tablet.open(game).all("[data-wear]")]
    assert offered == [*FACES, ""]
    begin(tablet, game, ["Ana", "", "Mia"], ["", "owl", "fox"])
    assert tablet.attributes(".board li[data-face]", "data-face") == ["owl", "fox"]
    assert not any(player.extras.get("computer") for player in tablet.record().players)


def test_the_cover_asks_for_somebody_by_their_face(family):
    family.do("settle").tap(stella.tile(2))
    assert family.attributes(".talk", "data-face") == ["fox"]
    assert family.tap(stella.tile(0)).attributes(".talk", "data-face") == [None]


def test_a_young_player_with_the_most_marks_is_not_in_the_dark(family):
    stella.mark_all(family, [[0], [0], [0, 1, 2], [0]])
    assert "Nobody is in the dark" in family.part("news").inner_text()


def test_a_rematch_keeps_who_is_young_though_the_seats_close_up(family):
    family.do("menu").find('.menu [data-seat="0"] select').select_option("away")
    family.tap(CLOSE).open(f"{family.route}/rematch")
    record = family.record()
    assert [player.extras.get("face") for player in record.players] == ["owl", "fox", None]
    assert record.setup["young"] == [1]


def test_a_rematch_of_an_imported_game_keeps_who_is_young(tablet):
    record = recorded("stella-young")
    assert tablet.resume(record).do("rematch").record().setup["young"] == record["setup"]["young"]


@pytest.mark.parametrize("young", [[], [0]])
def test_a_newcomer_is_known_by_name_and_the_game_stays_the_same_game(family, young):
    begin(family, "nefertiti", ["Ana", "Ben", "Mia"], ["", "", "frog"])
    before = begin(family, "stella", ["Dora", "Ben", "Cem"], ["", "", ""], young).record()
    after = stella.welcome(family, "MIA").record()
    assert after.setup["young"] == [*young, 3]
    assert after.players[3].extras["face"] == "frog"
    assert GAMES["stella"].as_dealt(after).setup == before.setup


def test_whoever_starts_a_game_without_being_called_young_is_so_no_longer(family):
    family.open("stella").all('[name="young-2"]')[0].checked = False
    begin(family, "stella", ["Ana", "Ben", "Mia"], ["", "", ""])
    begin(family, "stella", ["Ana", "Ben", "Cem"], ["", "", ""])
    assert "young" not in stella.welcome(family, "Mia").record().setup
