import pytest

from web.app.stella.phones import links
from web.phone.slate import Slate
from web.site.phone import cards
from web.tools.painter.scene import scenes


def round_of(game="game", key="first", names=("Ana", "Ben", "Cem")):
    return links.Round(game, key, 1, "en", [links.NO_PICTURE] * 15, "Courage", list(names))


def marked(round, memory=None):
    slate = Slate(round, memory)
    slate.seat, slate.marks, slate.finished = 1, {3, 4}, True
    return slate.remembered(memory)


def facts(slate):
    return slate.seat, slate.marks, slate.finished


def test_the_name_lasts_a_game_and_the_marks_a_round():
    memory = marked(round_of())
    assert facts(Slate(round_of(), memory)) == (1, {3, 4}, True)
    assert facts(Slate(round_of(key="second"), memory)) == (1, set(), False)
    assert facts(Slate(round_of("other", "other"), memory)) == (None, set(), False)


def test_an_earlier_link_does_not_wipe_the_present_round():
    memory = marked(round_of(), marked(round_of(key="second")))
    assert Slate(round_of(key="second"), memory).marks == {3, 4}


def test_a_seat_that_went_to_a_computer_asks_for_the_name_again():
    assert Slate(round_of(names=("Ana", "", "Cem")), marked(round_of())).seat is None


def test_the_memory_does_not_grow_for_ever():
    memory = None
    for n in range(20):
        memory = marked(round_of(key=str(n)), memory)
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
    assert facts(Slate(round_of(), memory)) == (None, set(), False)


def test_no_two_pictures_share_a_tag():
    assert len(cards("en").keys() - {links.NO_PICTURE}) == len(scenes())
