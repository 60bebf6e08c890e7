import re
from itertools import pairwise
from random import Random

import pytest

from game_core import nefertiti, replay
from game_core.nefertiti import bots
from game_core.nefertiti.scoring import rates
from tests.drivers.computers import assert_the_end_is_the_cores, await_person, seated
from tests.drivers.nefertiti import first, follow, is_forced, make, recorded, stage, steps, target

WHOLE = ("whole-1", "whole-3")


def figures(tablet, part):
    return [int(text) for text in tablet.find(f'.n-ledger [data-part="{part}"]').all_inner_texts()]


def test_the_whole_games_use_every_character_and_every_way_to_close():
    games = [steps(recorded(name)) for name in WHOLE]
    events = [event for game in games for step in game for event in step.events]
    assert {len(game[0].state.players) for game in games} == {3, 4}
    hired = {event.move.character for event in events if isinstance(event, nefertiti.Hired)}
    assert hired == set(nefertiti.CHARACTERS)
    causes = {event.cause for event in events if isinstance(event, nefertiti.Closed)}
    assert causes == set(nefertiti.Cause)


@pytest.mark.parametrize("name", WHOLE)
def test_a_whole_game_ends_as_the_core_says(new_tablet, name):
    tablet, record = new_tablet(language="de"), recorded(name)
    game = steps(record)

    def watch(index):
        standing = nefertiti.standing(game[index].state)
        assert figures(tablet, "score") == list(standing.scores)
        assert figures(tablet, "deben") == list(standing.deben)

    follow(tablet.resume(recorded(name, 0)), record, watch=watch)
    arrivals = [e for step in game for e in step.events if type(e) is nefertiti.AkhenatenArrived]
    assert tablet.part("akhenaten").count() == len(arrivals)
    assert tablet.do("score").state() == game[-1].state
    assert_the_end_is_the_cores(tablet)

    ended = tablet.record()
    assert stage(tablet.do("rematch")) == "turn"
    again = tablet.record()
    assert (again.players, again.setup["edition"]) == (ended.players, ended.setup["edition"])
    assert not again.moves


def test_a_reload_keeps_a_due_roll_a_made_roll_and_a_settlement(tablet):
    record, _ = first("whole-2", lambda state, move: isinstance(move, nefertiti.Roll))
    assert stage(tablet.resume(record).reload()) == "roll"
    rolled = tablet.do("roll").record()
    faces = [die.get_attribute("data-drawing") for die in tablet.reload().find(".n-dice i")]
    assert faces == [f"n-die-{face}" for face in rolled.moves[-1]["dice"]]
    assert tablet.record() == rolled
    assert "Rolled dice and drawn cards are final" in tablet.do("undo").toast

    record, move = first(
        "whole-2", lambda state, move: state.closing and state.closing.settled == 1
    )
    make(tablet.resume(record), move)
    summary, prompt = tablet.part("settlement").inner_text(), tablet.part("prompt").inner_text()
    assert stage(tablet.reload()) == "settle"
    assert tablet.part("settlement").inner_text() == summary
    assert tablet.part("prompt").inner_text() == prompt
    while (state := tablet.state()).closing:
        make(tablet, nefertiti.legal_moves(state)[-1], state)
    assert tablet.part("settlement").count() == 1
    assert tablet.tap(tablet.part("settlement")).part("settlement").count() == 0


def test_undo_and_redo_name_the_player_and_the_replay_changes_nothing(tablet):
    whole = tablet.resume(recorded("whole-2", 3)).record()
    name = whole.players[whole.moves[-1]["seat"]].name
    assert tablet.part("undo").get_attribute("aria-label") == f"Take back the move by {name}"
    assert tablet.do("undo").part("detail").inner_text() == f"The move by {name} was taken back."
    assert tablet.do("undo").record().moves == whole.moves[:1]
    assert tablet.do("redo").do("redo").record() == whole

    tablet.open("nefertiti-table/test/replay")
    assert tablet.part("replay-place").inner_text() == "Move 0 of 3"
    for _ in range(2):
        tablet.tap('[data-do="step"][data-by="1"]')
    assert tablet.find(".n-grid [data-seat]").count() == 2
    assert tablet.tap(tablet.find(".n-grid button:not([data-seat])")[0]).part("explanation").count()
    assert tablet.record() == whole


def test_undo_stops_at_a_drawn_card_and_the_log_uses_names(tablet):
    game = steps(recorded("whole-1"))
    drawn = next(
        length
        for length, step in enumerate(game)
        if any(isinstance(event, nefertiti.Opened) and event.drawn for event in step.events)
        and isinstance(game[length + 1].move, nefertiti.Place)
    )
    before = tablet.resume(recorded("whole-1", drawn)).record()
    assert make(tablet, game[drawn + 1].move).do("undo").record() == before
    assert "Rolled dice and drawn cards are final" in tablet.do("undo").toast
    assert tablet.record() == before

    log = " ".join(tablet.do("log").find(".log li").all_inner_texts())
    assert all(player.name in log for player in before.players)
    assert not re.search(r"\byou", log, re.IGNORECASE)


def test_computer_players_reply_and_go_back_with_the_move_they_answered(new_tablet):
    tablet = new_tablet(reduced_motion=False)
    tablet.set_up("nefertiti", ["Ana", "Ben", "Cem", "Dora"], ["", "easy", "normal", "hard"])
    await_person(tablet)
    assert "Ana," in tablet.part("prompt").inner_text()
    assert tablet.standing().to_act == (0,)

    # A known deal, whose first round can neither close a market nor need a roll
    record = recorded("whole-2", 0)
    seat = record["setup"]["first"]
    for market in record["setup"]["edition"]["markets"].values():
        for stall in market.values():
            stall["closes"] = {"rule": "crowd", "servants": 6}
    for offset, level in enumerate(("easy", "normal", "hard"), 1):
        record["players"][(seat + offset) % 4]["computer"] = level
    hinted, why = bots.hint(nefertiti.view(tablet.resume(record).state()))
    assert f"Hint: {why}" in tablet.do("hint").part("detail").inner_text()
    await_person(tablet.do("confirm"))
    assert tablet.find(".n-grid [data-seat]").count() == 4
    played = tablet.record()
    assert played.moves[0] == hinted.to_data()
    assert not tablet.do("undo").record().moves
    assert tablet.do("redo").record() == played


def test_no_move_of_a_whole_game_is_lost_to_a_reload_or_a_visit_home(tablet):
    rng, made = Random(1), []
    tablet.resume(seated(recorded("whole-1", 0), 2))
    while (state := await_person(tablet)).phase is not nefertiti.Phase.OVER:
        move = bots.suggest(nefertiti.view(state), "normal", rng)
        make(tablet, move, state)
        made += [] if isinstance(move, nefertiti.Roll) else [move.to_data()]
        if (luck := rng.random()) < 0.2:
            tablet.reload() if luck < 0.1 else tablet.open().open("nefertiti-table/test")
        game = pairwise(replay(tablet.record()))
        chosen = [then.move.to_data() for now, then in game if not is_forced(now.state)]
        assert [each for each in chosen if each["seat"] != 2 and each["type"] != "roll"] == made
    assert_the_end_is_the_cores(tablet.reload())


def test_the_royal_servant_takes_the_kind_from_a_tap_in_ones_own_row(tablet):
    def shared(state):
        kinds = rates(state).values()
        return [each.kind for each in kinds if state.turn in each.holders and each.holders[1:]]

    def can_hire(state, move):
        hires = (type(each) for each in nefertiti.legal_moves(state))
        return nefertiti.HireRoyalServant in hires and shared(state)

    record, move = first("whole-1", can_hire)
    kind = shared(tablet.resume(record).state())[0]
    tablet.tap(target("character royal_servant")).tap(target("holding", move.seat, kind))
    hire = nefertiti.HireRoyalServant(move.seat, kind)
    assert tablet.do("confirm").record().moves[-1] == hire.to_data()


def test_the_table_and_its_menu_name_the_edition(new_tablet):
    tablet, record = new_tablet(language="de"), recorded("whole-2", 0)
    assert tablet.open("nefertiti-table/lesson").part("edition").inner_text() == "Hausausgabe"
    record["setup"]["edition"]["name"] = "<b>Granny’s box"
    assert tablet.resume(record).part("edition").inner_text() == "<b>Granny’s box"
    assert tablet.do("menu").part("menu-edition").inner_text() == "<b>Granny’s box"


def test_a_phone_turns_to_where_the_next_tap_of_a_choice_is(tablet):
    def pane():
        return tablet.find(".table").get_attribute("data-pane")

    record, _ = first("whole-1", lambda state, move: isinstance(move, nefertiti.HireThief))
    tablet.resume(record)
    assert pane() == "markets"
    tablet.do("pane").tap(target("character vizier"))
    assert pane() == "ledger"
    tablet.tap(target("character thief"))
    assert pane() == "markets"

    record, _ = first("whole-1", lambda at, move: getattr(move, "card", None) and not is_forced(at))
    tablet.resume(record)
    assert pane() == "ledger"
