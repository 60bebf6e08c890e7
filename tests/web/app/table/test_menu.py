"""What both tables share: names, the replay, waiting behind dialogs, and the ending."""

import pytest

from tests.drivers import nefertiti, stella
from tests.drivers.computers import seated
from tests.drivers.nefertiti import recorded, steps
from tests.drivers.stella import CLOSE, rename

both_games = pytest.mark.parametrize("record", [stella.dealt(3), recorded("whole-2", 9)])


def names(tablet):
    return [player.name for player in tablet.record().players]


@both_games
def test_a_name_can_be_corrected_at_any_time(tablet, record):
    before = tablet.resume(record).record()
    rename(tablet, 1, "  Zoe\u0308 ").reload()
    assert names(tablet)[1] == "Zoë" and "Zoë" in tablet.find(".board").inner_text()
    assert tablet.record().moves == before.moves
    assert "Blue" in rename(tablet, 1, "").find(".board").inner_text()


@both_games
def test_a_name_that_is_taken_is_refused_and_does_not_stay_in_the_menu(tablet, record):
    first, second, *_ = before = names(tablet.resume(record))
    field = tablet.do("menu").find('.menu [data-seat="1"] input')
    field.fill(first.upper())
    assert "Two players are called" in tablet.toast
    assert field.input_value() == second and names(tablet) == before


@pytest.mark.parametrize("game", ["stella", "nefertiti"])
def test_a_lesson_keeps_its_players_and_so_does_its_menu(tablet, game):
    choice = tablet.open(f"{game}-table/lesson").do("menu").part("level")[1]
    level = choice.input_value()
    choice.select_option("")
    assert tablet.toast and choice.input_value() == level != ""


@both_games
def test_a_replay_leads_back_to_its_game(tablet, record):
    tablet.resume(record).do("menu").tap(tablet.part("menu-replay"))
    tablet.tap(tablet.part("replay-end"))
    assert tablet.route == f"{record['game']}-table/test" and not tablet.part("replay").count()


def test_nefertitis_computer_players_wait_behind_the_rules(tablet):
    first = recorded("whole-2")["setup"]["first"]
    tablet.resume(seated(recorded("whole-2", 0), first)).tap('[data-open="nefertiti-rules"]')
    assert not tablet.wait(60).record().moves
    assert tablet.tap(CLOSE).wait(60).record().moves


def end_stella(tablet):
    tablet.resume(stella.dealt(6, *stella.finished()["moves"][:-1])).wait(30)


def end_nefertiti(tablet):
    nefertiti.make(tablet.resume(recorded("whole-2", -1)), steps(recorded("whole-2"))[-1].move)


@pytest.mark.parametrize("end", [end_stella, end_nefertiti])
def test_a_game_can_be_carried_on_until_its_ending_has_been_seen(tablet, end):
    end(tablet)
    assert tablet.standing().finished
    link = f'a[href="#{tablet.route}"]'
    assert "Won by" not in tablet.open().reload().find(link).inner_text()
    tablet.tap(link).click_if_there('[data-do="continue"]')
    assert tablet.part("ending").count()
    assert not tablet.open().find(link).count()


@pytest.mark.parametrize("game", ["stella", "nefertiti"])
def test_unnamed_seats_follow_a_change_of_language(tablet, game):
    names = '.board li[data-seat] [data-part="name"]'
    assert tablet.set_up(game, ["Ana", "", ""]).find(names).all_inner_texts()[1] == "Blue"
    tablet.do("menu").tap('[data-language="de"]')
    assert tablet.find(names).all_inner_texts() == ["Ana", "Blau", "Gelb"]


def test_the_recap_follows_a_change_of_language(new_tablet):
    german = new_tablet(language="de").resume(recorded("whole-2", 9)).part("recap").inner_text()
    tablet = new_tablet().resume(recorded("whole-2", 9))
    assert tablet.part("recap").inner_text() != german
    assert tablet.do("menu").tap('[data-language="de"]').part("recap").inner_text() == german
