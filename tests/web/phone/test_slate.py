import pytest

from web.app.stella.phones import links
from web.phone.slate import Slate, resume, slate_for
from web.site.phone import cards
from web.tools.painter.scene import scenes


def clue_of(game="game", key="first", names=("Ana", "Ben", "Cem")):
    return links.Clue(game, key, 1, "en", [links.NO_PICTURE] * 15, "Courage", list(names), "123")


def marked(clue, memory=None, seat=1, marks=(3, 4)):
    slate = Slate(clue, seat, memory)
    slate.marks, slate.finished = set(marks), True
    return slate.remembered(memory)


def facts(slate):
    return slate.seat, slate.marks, slate.finished


def test_the_name_lasts_a_game_and_the_marks_a_round():
    memory = marked(clue_of())
    assert facts(resume([clue_of()], memory)) == (1, {3, 4}, True)
    assert facts(resume([clue_of(key="second")], memory)) == (1, set(), False)
    assert facts(resume([clue_of("other", "other")], memory)) == (None, set(), False)


def test_each_name_on_a_shared_phone_has_a_slate_of_its_own():
    memory = marked(clue_of())
    assert facts(Slate(clue_of(), 2, memory)) == (2, set(), False)
    memory = marked(clue_of(), memory, seat=2, marks=[9])
    assert facts(Slate(clue_of(), 2, memory)) == (2, {9}, True)
    assert facts(Slate(clue_of(), 1, memory)) == (1, {3, 4}, True)


@pytest.mark.parametrize("marks", [[9], []], ids=["both have marked", "one is about to"])
def test_a_phone_that_two_have_used_asks_who_is_holding_it(marks):
    memory = marked(clue_of(), marked(clue_of()), seat=2, marks=marks)
    assert facts(resume([clue_of()], memory)) == (None, set(), False)
    assert slate_for(clue_of(key="second"), memory).seat is None


def test_it_asks_for_the_rest_of_the_game_and_keeps_the_round_meanwhile():
    clues = [clue_of(), clue_of(key="second"), clue_of(key="third")]
    memory = marked(clues[0], marked(clues[0]), seat=2)
    memory = slate_for(clues[1], memory).remembered(memory)
    assert (resume(clues, memory).clue, resume(clues, memory).seat) == (clues[1], None)
    assert slate_for(clues[2], marked(clues[1], memory)).seat is None
    rematch = clue_of("other", "other")
    assert slate_for(rematch, marked(rematch, memory)).seat == 1


def test_a_name_that_was_picked_by_mistake_does_not_make_the_phone_a_shared_one():
    memory = marked(clue_of(), marked(clue_of(), seat=0, marks=[]))
    assert slate_for(clue_of(key="second"), memory).seat == 1


def test_many_names_do_not_crowd_each_other_out():
    memory = None
    for key in ("first", "second", "third", "fourth"):
        for seat in range(3):
            memory = marked(clue_of(key=key), memory, seat, [seat])
    assert Slate(clue_of(), 0, memory).marks == {0}


def test_marks_that_were_remembered_without_a_name_go_to_nobody():
    memory = marked(clue_of(), seat=None)
    assert not any(Slate(clue_of(), seat, memory).marks for seat in (None, 0, 1, 2))


def test_an_earlier_link_does_not_wipe_the_present_round():
    memory = marked(clue_of(), marked(clue_of(key="second")))
    assert resume([clue_of(key="second")], memory).marks == {3, 4}


def test_the_link_of_the_first_round_opens_the_round_that_a_sign_has_opened():
    clues = [clue_of(), clue_of(key="second"), clue_of(key="third")]
    memory = marked(clues[1], marked(clues[0]))
    assert resume(clues, memory).clue is clues[1]
    assert resume(clues[2:], memory).clue is clues[2]


def test_a_corrected_name_and_a_guest_leave_the_marks_with_their_seat():
    later = clue_of(names=("Ana", "Benno", "Cem", "Dora"))
    assert facts(resume([later], marked(clue_of()))) == (1, {3, 4}, True)


def test_a_seat_that_went_to_a_computer_asks_for_the_name_again():
    assert resume([clue_of(names=("Ana", "", "Cem"))], marked(clue_of())).seat is None


def test_the_memory_does_not_grow_for_ever():
    memory = None
    for n in range(20):
        memory = marked(clue_of(key=str(n)), memory)
    assert [slate["key"] for slate in memory["slates"]] == [str(n) for n in range(12, 20)]


@pytest.mark.parametrize(
    "memory",
    [
        7,
        {"slates": 7},
        {"slates": [7, {}]},
        {"slates": [{"game": "game", "key": "first", "seat": 9, "marks": [[], 15], "finished": 1}]},
    ],
)
def test_a_damaged_memory_gives_a_blank_slate(memory):
    assert facts(resume([clue_of()], memory)) == (None, set(), False)


def test_no_two_pictures_share_a_tag():
    assert len(cards("en").keys() - {links.NO_PICTURE}) == len(scenes())


def test_a_slate_for_two_takes_exactly_as_many_marks_as_the_round_asks():
    slate = Slate(clue_of(names=("Ana", "Ben")), 0, None)
    taken = [(slate.toggle(position), slate.is_whole()) for position in range(4)]
    assert taken == [(True, False), (True, False), (True, True), (False, True)]
