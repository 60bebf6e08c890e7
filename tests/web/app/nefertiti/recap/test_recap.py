"""All that a recap says is true of the game, and nothing is left out."""

import re
from itertools import pairwise

import pytest

from game_core import Record, replay
from game_core import nefertiti as rules
from game_core.nefertiti.scoring import gifts_of, rates
from tests.drivers.computers import await_person, seated
from tests.drivers.nefertiti import make, recorded, steps, target
from web.app.nefertiti.recap import score_changes
from web.app.nefertiti.text import sentences, terms
from web.app.nefertiti.turn.turn import Turn
from web.app.shell import i18n
from web.app.table.match import Match

RATE = re.compile(r"(.+) (now|no longer) holds (\w+).*: yours (fall|rise) from (\d+) to (\d+) each")


def turns(match):
    """Each turn that is not forced, with the number of moves when that player's last began."""
    began = {}
    for length in range(match.length):
        if match.view(after=length).phase is rules.Phase.TURN:
            if (turn := Turn(match.until(length))).forced:
                continue
            yield turn, began.get(turn.seat, 0)
            began[turn.seat] = length


def words_for(event, events):
    """What a rival's line has to hold of one of a move's events."""
    cards = [each.card for each in events if isinstance(each, rules.GiftTaken | rules.Forfeited)]
    match event:
        case rules.Placed():
            return [str(event.space.bid), terms.name(event.market)]
        case rules.Rolled():
            return [str(sum(event.dice)), terms.name(event.market)]
        case rules.Closed():
            return [i18n._("closes the market"), terms.name(event.market)]
        case rules.Hired():
            return [terms.character(event.move.character)]
        case rules.GiftTaken() | rules.Forfeited(card=str()):
            return [terms.cards([event.card] * cards.count(event.card)), terms.name(event.market)]
        case rules.Paid() | rules.Received(why=rules.Income.LOWER_BID | rules.Income.TREASURER):
            return [str(event.deben), terms.name(event.market)]
    return []


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_turn_begins_with_all_that_each_rival_did_since_the_last_one(whole, language):
    i18n.use(language)
    for turn, began in turns(whole):
        since = [each for each in turn.match.history()[began:] if each[0].seat != turn.seat]
        lines = {line.seat: line.text for line in turn.recap.rivals} if turn.recap else {}
        assert set(lines) == {move.seat for move, _ in since}
        for move, events in since:
            line = lines[move.seat]
            assert all(word in line for event in events for word in words_for(event, events)), line


def test_the_reasons_add_up_to_what_the_rivals_did_to_the_score(whole):
    for turn, began in turns(whole):
        scores = [whole.standing(n).scores[turn.seat] for n in range(turn.match.length + 1)]
        by_rivals = sum(
            scores[index + 1] - scores[index]
            for index in range(began, turn.match.length)
            if whole.history()[index][0].seat != turn.seat
        )
        assert (turn.recap.points if turn.recap else 0) == by_rivals


def test_a_change_of_rate_names_who_caused_it_and_both_rates(whole):
    states, told = [step.state for step in replay(whole.record)], 0
    for index, (before, after) in enumerate(pairwise(states)):
        for seat, player in enumerate(after.players):
            is_rivals = whole.history()[index][0].seat != seat
            for why, points in score_changes.of(whole, index, seat) if is_rivals else ():
                if said := RATE.fullmatch(why):
                    name, holds, gifts, way, old, new = said.groups()
                    kind = next(kind for kind in rules.KINDS if terms.gifts(kind) == gifts)
                    held = [
                        bool(gifts_of(state.players[whole.names.index(name)], kind))
                        for state in (before, after)
                    ]
                    assert held == [holds != "now", holds == "now"]
                    assert [int(old), int(new)] == [rates(s)[kind].each for s in (before, after)]
                    assert points == gifts_of(player, kind) * (int(new) - int(old))
                    assert (way == "fall") == (points < 0)
                    told += 1
    assert told


def test_a_players_forced_moves_are_told_at_their_next_turn(whole):
    forced = 0
    for turn, began in turns(whole):
        for index, (move, events) in enumerate(turn.match.history()[began:], began):
            if move.seat == turn.seat and Turn(whole.until(index)).forced:
                forced += 1
                assert sentences.tell(events, whole.names, briefly=True) in turn.recap.news
    assert forced


def test_after_the_computers_turns_the_prompt_bar_tells_them_and_the_board_shows_where(tablet):
    record = recorded("whole-2", 0)
    seat = record["setup"]["first"]
    rivals = [(seat + step) % 4 for step in (1, 2, 3)]
    tablet.resume(seated(record, *rivals))
    assert not tablet.part("recap").count()
    await_person(make(tablet, steps(recorded("whole-2"))[1].move))

    bids = [step.events[0] for step in replay(tablet.record())[2:]]
    bids = [event for event in bids if isinstance(event, rules.Placed)]
    lines = tablet.find(".n-lines > .n-line").all_inner_texts()
    assert len(lines) == len(bids) == 3
    for line, (rival, market, space) in zip(lines, bids, strict=True):
        name = record["players"][rival]["name"]
        assert line.startswith(f"{name} bids {space.bid} in {terms.name(market)}")
        assert tablet.find(f"{target('space', market, *space.position)}[data-recent]").count()

    assert tablet.do("recap").find("dialog .n-lines > .n-line").all_inner_texts() == lines
    tablet.tap("dialog [data-close]").tap(tablet.find(".n-space[data-offered]")[0])
    assert not tablet.find(".n-recap, [data-recent]").count()
    assert tablet.do("cancel").reload().find(".n-lines > .n-line").all_inner_texts() == lines


def test_a_player_reads_and_hears_why_their_score_has_dropped(tablet):
    record = recorded("whole-2")
    match = Match(Record.from_data(record))
    turn = next(s for s, _ in turns(match) if s.recap and "fall" in s.recap.reasons)
    own = tablet.resume(recorded("whole-2", turn.match.length)).find(".n-own").inner_text()
    assert own.startswith(f"{turn.name} {sentences.signed(turn.recap.points)} ")
    said = re.search(r"now holds \w+ too: yours fall from \d+ to \d+ each", own)
    assert said and said[0] in tablet.spoken
