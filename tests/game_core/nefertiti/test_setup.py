from random import Random

import pytest

from game_core import BadData
from game_core.nefertiti import Character, deal, house_edition, start
from tests.game_core.nefertiti.builder import DECK, game, setup


@pytest.mark.parametrize(
    ("seats", "first", "deben"),
    [(4, 0, [8, 9, 9, 10]), (4, 3, [9, 9, 10, 8]), (3, 0, [9, 10, 10]), (3, 1, [10, 9, 10])],
)
def test_money_is_dealt_from_the_first_player_on(seats, first, deben):
    state = game(seats, first)
    assert [player.deben for player in state.players] == deben
    assert state.to_act == first


def test_three_markets_open_in_order_and_luxor_waits_without_gifts():
    state = game()
    assert [card for market in state.markets for card in market.gifts] == DECK[:12] + [None] * 4
    assert [(m.is_open, m.sealed, m.reserve) for m in state.markets] == [
        *[(True, True, 1)] * 3,
        (False, False, 1),
    ]
    assert (state.waiting, state.supply) == ("luxor", 9)


def test_three_players_do_without_one_scribe_of_strength_two():
    assert [game(seats).characters.count(Character("scribe", 2)) for seats in (3, 4)] == [1, 2]


def test_three_players_keep_all_scribes_when_none_has_strength_two():
    assert len(start(3, setup(characters={"scribe": [3, 1]})).characters) == 2


def test_a_deal_puts_akhenaten_anywhere_among_the_last_five_and_draws_the_stalls():
    deals = [deal(4, house_edition(), Random(seed)) for seed in range(60)]
    assert {dealt["deck"].index("akhenaten") for dealt in deals} == {42, 43, 44, 45, 46}
    assert {dealt["stalls"]["luxor"] for dealt in deals} == {"left", "right"}
    assert {dealt["first"] for dealt in deals} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"deck": DECK[1:]}, "47 entries, not 46"),
        ({"deck": ["chair", *DECK[1:]]}, "“harp” 8 times, not 7"),
        ({"deck": ["lute", *DECK[1:]]}, r"setup.deck\[0\] must be one of"),
        ({"deck": [*DECK[:41], "akhenaten", *DECK[41:46]]}, "among the last five"),
        ({"first": 4}, "setup.first must be from 0 to 3"),
        ({"first": True}, "setup.first must be a whole number"),
        ({"stalls": {"giza": "left"}}, "setup.stalls.akhetaten is missing"),
        ({"stalls": {"giza": "middle"}}, "setup.stalls.giza must be one of left, right"),
        ({"edition": {}}, "setup.edition.points is missing"),
    ],
)
def test_a_wrong_deal_is_refused_with_its_cause(change, message):
    with pytest.raises(BadData, match=message):
        start(4, setup() | change)


@pytest.mark.parametrize("seats", [2, 5])
def test_only_three_or_four_can_play(seats):
    with pytest.raises(BadData, match="from 3 to 4"):
        start(seats, setup())
