import pytest

from game_core import Player, Refusal
from web.app.shell import i18n
from web.app.table.ending.results import verdict
from web.app.table.seats.players import display_names, level_of, renamed, seat_players


def test_whoever_gives_no_name_goes_by_their_colour_in_the_language_of_the_moment():
    assert display_names(["", "Ben", " "]) == ("Red", "Ben", "Yellow")
    i18n.use("de")
    assert display_names(["", "Ben", " "]) == ("Rot", "Ben", "Gelb")


@pytest.mark.parametrize("names", [("Ana", "ANA ", ""), ("Zoë", "Zoe\u0308", ""), ("Blue", "", "")])
def test_two_players_cannot_have_one_name(names):
    with pytest.raises(Refusal, match="Two players are called"):
        seat_players(names, ["", "", ""])


INVISIBLE = "\u200b\u200c\u200d\u200e\u2060\ufeff\xad\x7f\u034f\u3164\uffa0\u2800\ufe0f\U000e0041"


@pytest.mark.parametrize("unseen", INVISIBLE, ids=ascii)
def test_what_cannot_be_seen_is_no_name_and_tells_no_twins_apart(unseen):
    assert seat_players([f"{unseen} {unseen}"], [""])[0].name == ""
    assert display_names([unseen]) == ("Red",)
    for twin in (f"Ana Li{unseen}", f"A{unseen}na Li", f"Ana {unseen} Li"):
        with pytest.raises(Refusal, match="Two players are called"):
            seat_players(["Ana Li", twin], ["", ""])
        with pytest.raises(Refusal, match="Two players are called"):
            renamed([Player("Ana Li"), Player("Ben")], 1, twin)


def test_a_name_keeps_what_joins_its_emoji_or_parts_its_letters():
    names = ["👩\u200d🚀", "❤\ufe0f", "علی\u200cرضا"]
    assert [player.name for player in seat_players(names, ["", "", ""])] == names


def test_a_right_to_left_name_does_not_turn_its_sentence():
    assert display_names(["ليلى"]) == ("\u2068ليلى\u2069",)


def test_computers_do_not_play_among_themselves():
    assert list(map(level_of, seat_players("abc", ["", "hard", ""]))) == [None, "hard", None]
    with pytest.raises(Refusal, match="has to be a person"):
        seat_players("abc", ["easy"] * 3)


@pytest.mark.parametrize("level", ["genius", 3, ["hard"], None])
def test_a_seat_of_an_unknown_level_is_a_persons(level):
    assert level_of(Player("Ana", {"computer": level})) is None


def test_a_tie_names_every_winner():
    assert verdict(["Ana", "Ben", "Cem"], [1]) == "Ben wins!"
    assert verdict(["Ana", "Ben", "Cem"], [0, 1, 2]) == "Ana, Ben and Cem share the win!"


def test_half_an_emoji_is_dropped_from_a_name_since_no_link_could_hold_it():
    assert display_names(["Ana\ud83d"]) == ("Ana",)
