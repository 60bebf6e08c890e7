"""Play from here, and a second try at one move."""

import pytest

from game_core import Record, nefertiti, replay
from game_core.nefertiti.bots import hint
from tests.drivers.nefertiti import choose, follow, recorded
from tests.game_core.nefertiti.bots.coach.blunders import cheap_gifts, planted


def from_replay(tablet, record, length):
    tablet.resume(record).open("nefertiti-table/test/replay").part("scrubber").fill(str(length))
    return tablet.settle().do("practise").settle("nefertiti-table")


def test_a_replay_goes_on_as_a_new_game_with_other_cards_and_the_old_one_stays(tablet):
    record = recorded("whole-2")
    old, new = replay(Record.from_data(record))[20].state, from_replay(tablet, record, 20).state()
    assert nefertiti.view(new) == nefertiti.view(old) and new.deck != old.deck
    assert len(tablet.open("nefertiti-table/test").record().moves) == len(record["moves"])
    assert len(tablet.database.stores["games"]) == 2


def test_a_practice_game_is_marked_and_does_not_count_in_the_chronicle(tablet):
    record = recorded("whole-2")
    from_replay(tablet, record, len(record["moves"]) - 1)
    follow(tablet, record, start=len(record["moves"]) - 1)
    assert tablet.do("score").standing().finished
    assert "Nefertiti (practice)" in tablet.open("shelf").find(".shelf").inner_text()
    assert len(tablet.database.stores["games"]) == 2
    chronicle = tablet.open("chronicle").wait(1).find('[data-screen="chronicle"]')
    assert "1 finished game " in chronicle.inner_text()


def test_the_end_of_a_game_offers_nothing_to_play(tablet):
    record = recorded("whole-2")
    tablet.resume(record).open("nefertiti-table/test/replay")
    tablet.part("scrubber").fill(str(len(record["moves"])))
    assert not tablet.settle().part("practise").count()


def test_a_move_can_be_tried_until_a_better_one_is_found_and_only_then_is_a_game_saved(tablet):
    record, index = planted(cheap_gifts, 0)
    before, then = replay(record)[index : index + 2]
    tablet.resume(record.to_data()).open(f"nefertiti-table/test/try/{index}")
    saved = dict(tablet.database.stores["games"])
    assert (
        tablet.part("detail").inner_text().startswith("Find a better move. In the game you chose")
    )

    choose(tablet, then.move, before.state)
    assert "That is the move you made" in tablet.do("confirm").part("attempt").inner_text()
    assert tablet.part("answer").get_attribute("href") == f"#nefertiti-review/test/{index}"
    better, _ = hint(nefertiti.view(before.state))
    choose(tablet.do("again"), better, before.state)
    assert "Well found!" in tablet.do("confirm").part("attempt").inner_text()
    assert tablet.database.stores["games"] == saved

    tablet.do("play-on").settle("nefertiti-table")
    assert tablet.record().moves == (*record.moves[:index], better.to_data())


@pytest.mark.parametrize("index", ["999", "-1", "x", ""])
def test_an_address_without_a_move_to_try_says_so(tablet, index):
    tablet.resume(recorded("whole-2")).window.go(f"#nefertiti-table/test/try/{index}")
    assert tablet.settle("home").toast == "There is no move to try again here."
