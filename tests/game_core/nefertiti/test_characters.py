import pytest

from game_core.nefertiti import (
    Character,
    Close,
    Discarded,
    Hire,
    Hired,
    HireForeman,
    HireMerchant,
    HireRoyalServant,
    HireScribe,
    HireThief,
    HireTreasurer,
    HireVizier,
    Phase,
    Roll,
    Scored,
    legal_moves,
)
from game_core.nefertiti.reasons import Rule
from tests.game_core.nefertiti.builder import (
    after,
    events,
    game,
    place,
    refusal,
    settle,
    typed,
    with_market,
)


def hiring(*gifts, **options):
    return game(seals=[2], gifts=gifts, **options)


def holdings(state):
    return [" ".join(player.gifts) for player in state.players]


def test_a_hire_returns_a_seal_to_the_supply_and_uses_the_card_up():
    state = after(hiring(), HireForeman(0))
    assert (state.players[0].seals, state.supply, state.to_act) == (1, 10, 0)
    assert state.characters.count(Character("foreman", 0)) == 1


def test_a_hire_needs_a_seal():
    assert refusal(game(), HireForeman(0)) is Rule.NO_SEAL


def test_only_one_character_is_hired_in_a_turn():
    assert refusal(after(hiring(), HireThief(0, "giza", 1)), HireForeman(0)) is Rule.ONE_HIRE


def test_a_character_may_be_hired_before_naming_a_market():
    state = place(hiring(servants=[1]), (0, 0), (0, 1), (0, 2), (0, 3))
    assert legal_moves(after(state, HireThief(0, "giza", 1))) == [Close(0, "giza")]


def test_the_scribe_scores_a_kind_at_its_present_rate_plus_his_strength_and_discards_it():
    state, move = hiring("senet double_senet harp", "senet"), HireScribe(0, 3, "senet")
    assert events(state, move) == typed(
        Hired(0, move), Scored(0, 3 * (5 + 3)), Discarded(0, "senet"), Discarded(0, "double_senet")
    )
    assert after(state, move).players[0][3:] == (24, ("harp",))


def test_the_vizier_scores_for_each_kind_and_both_senets_are_one():
    player = after(hiring("senet double_senet harp harp chair"), HireVizier(0, 2)).players[0]
    assert (player.points, len(player.gifts)) == (6, 5)


def test_the_treasurer_takes_half_rounded_up_even_from_a_closed_market():
    state = after(with_market(hiring(), "luxor", reserve=5), HireTreasurer(0, "luxor"))
    assert (state.players[0].deben, state.market("luxor").reserve) == (11, 2)


def test_the_foreman_places_twice_with_no_hire_in_between():
    state = place(after(hiring(), HireForeman(0)), (0, 0))
    assert state.to_act == 0
    assert not any(isinstance(move, Hire) for move in legal_moves(state))
    assert refusal(state, HireThief(0, "giza", 1)) is Rule.ONE_HIRE
    assert place(state, (0, 1)).to_act == 1


def test_the_foremans_turn_ends_when_his_first_servant_closes_a_market():
    state = after(hiring(closes={"rule": "crowd", "servants": 1}), HireForeman(0))
    state = settle(place(state, (0, 0)))
    assert (state.to_act, state.placements) == (1, 1)


def test_each_of_the_foremans_servants_is_rolled_for():
    state = after(hiring(closes={"rule": "dice", "dice": 1}), HireForeman(0))
    state = place(after(place(state, (0, 1)), Roll(0, (6,))), (0, 2))
    assert (state.phase, state.to_act) == (Phase.ROLL, 0)
    assert after(state, Roll(0, (6,))).to_act == 1


def test_the_thief_leaves_an_empty_slot():
    state = after(hiring(), HireThief(0, "giza", 2))
    assert state.players[0].gifts == ("mirror",)
    assert state.market("giza").gifts == ("harp", "chair", None, "statuette")


def test_the_thief_may_take_a_top_gift_that_has_no_seal():
    player = after(hiring(giza={"sealed": False}), HireThief(0, "giza", 0)).players[0]
    assert (player.gifts, player.seals) == (("harp",), 1)


def test_the_thief_cannot_reach_a_closed_market():
    state = with_market(hiring(), "luxor", gifts=("harp",) * 4)
    assert refusal(state, HireThief(0, "luxor", 1)) is Rule.THIEF_UNSEALED


def test_the_merchant_swaps_one_card_for_one():
    state = after(
        hiring("harp harp", "", "double_senet"), HireMerchant(0, "harp", 2, "double_senet")
    )
    assert holdings(state) == ["double_senet harp", "", "harp", ""]


def test_the_royal_servant_takes_a_card_from_every_other_holder_a_single_senet_first():
    state = hiring("senet", "senet double_senet", "double_senet", "harp")
    assert holdings(after(state, HireRoyalServant(0, "senet"))) == [
        "senet",
        "double_senet",
        "",
        "harp",
    ]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (HireScribe(0, 1, "harp"), Rule.NOT_ON_OFFER),
        (HireScribe(0, 3, "chair"), Rule.SCRIBE_NEEDS_GIFTS),
        (HireTreasurer(0, "giza"), Rule.RESERVE_EMPTY),
        (HireForeman(0), Rule.FOREMAN_NEEDS_TWO),
        (HireThief(0, "giza", 0), Rule.THIEF_UNSEALED),
        (HireThief(0, "giza", -1), Rule.THIEF_UNSEALED),
        (HireThief(0, "giza", 4), Rule.THIEF_UNSEALED),
        (HireMerchant(0, "harp", 0, "senet"), Rule.MERCHANT_OPPONENT),
        (HireMerchant(0, "harp", -3, "chair"), Rule.MERCHANT_OPPONENT),
        (HireMerchant(0, "harp", 1, "senet"), Rule.MERCHANT_CARDS),
        (HireMerchant(0, "mirror", 1, "chair"), Rule.MERCHANT_CARDS),
        (HireMerchant(0, "senet", 1, "double_senet"), Rule.MERCHANT_KINDS),
        (HireRoyalServant(0, "harp"), Rule.NO_OTHER_HOLDER),
    ],
)
def test_a_character_is_hired_only_where_it_has_an_effect(move, reason):
    state = hiring("senet harp", "double_senet chair", servants=[1], giza={"reserve": 0})
    assert refusal(state, move) is reason


def test_the_vizier_needs_gifts():
    assert refusal(hiring(), HireVizier(0, 2)) is Rule.VIZIER_NEEDS_GIFTS
