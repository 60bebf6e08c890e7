import pytest

from game_core.errors import MoveProblem
from game_core.nefertiti import TakeMoney
from game_core.stella import (
    Announced,
    Mark,
    Marked,
    Show,
    SwitchWord,
    WordSwitched,
    play,
    standing,
)
from game_core.stella.rules import Rule
from tests.game_core.stella.builder import after, agreed, game, marks, refusal, reveal


def test_the_first_scout_may_switch_to_the_lower_word():
    state, events = play(game(first="B"), SwitchWord(1))
    assert (state.word, events) == ("moon", (WordSwitched(1, "moon"),))


def test_nobody_else_may_switch_the_word():
    assert refusal(game(first="B"), SwitchWord(0)) is Rule.FIRST_SCOUT_SWITCHES


def test_the_word_is_switched_only_once_a_round():
    assert refusal(after(game(), SwitchWord(0)), SwitchWord(0)) is Rule.WORD_SETTLED


def test_the_word_is_settled_once_anybody_has_marked():
    assert refusal(after(game(), Mark(2, (4,))), SwitchWord(0)) is Rule.WORD_SETTLED


def test_the_next_round_has_its_upper_word_and_its_own_switch():
    state = agreed(after(game(), SwitchWord(0)))
    assert (state.word, after(state, SwitchWord(1)).word) == ("sea", "shore")


def test_players_mark_in_any_order():
    assert standing(after(game(4), *marks("C 1; A 2"))).to_act == (1, 3)


@pytest.mark.parametrize("positions", [(14,), (9, 0, 4), tuple(range(10))])
def test_a_player_marks_one_to_ten_pictures_in_any_order(positions):
    assert after(game(), Mark(0, positions)).slates[0] == set(positions)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Mark(0, ()), Rule.MARK_COUNT),
        (Mark(0, tuple(range(11))), Rule.MARK_COUNT),
        (Mark(0, (3, 3)), Rule.MARKED_TWICE),
        (Mark(0, (15,)), Rule.NO_SUCH_POSITION),
        (Mark(0, (-1,)), Rule.NO_SUCH_POSITION),
        (Mark(3, (0,)), MoveProblem.NO_SUCH_SEAT),
        (Mark(-1, (0,)), MoveProblem.NO_SUCH_SEAT),
        (TakeMoney(0), Rule.NOT_STELLA),
    ],
)
def test_a_forbidden_move_names_its_rule(move, reason):
    assert refusal(game(), move) is reason


def test_a_player_marks_once_a_round():
    assert refusal(after(game(), Mark(0, (1,))), Mark(0, (2,))) is Rule.ALREADY_MARKED
    assert refusal(reveal("A 0; B 0; C 0"), Mark(0, (2,))) is Rule.ALREADY_MARKED


def test_nothing_is_shown_before_all_have_marked():
    assert refusal(after(game(), *marks("A 0; B 0")), Show(0, 0)) is Rule.NOT_ANNOUNCED


def test_the_last_slate_announces_everybodys_number_of_marks():
    _, events = play(after(game(), *marks("A 0; C 1 2")), Mark(1, (0, 1, 2)))
    assert events == (Marked(1), Announced(counts=(1, 3, 2), dark=1))


def test_who_alone_has_the_most_marks_is_in_the_dark():
    assert reveal("A 0; B 0; C 0 1").dark == 2


def test_with_a_tie_for_the_most_nobody_is_in_the_dark():
    assert reveal("A 0 1; B 0; C 2 3").dark is None
