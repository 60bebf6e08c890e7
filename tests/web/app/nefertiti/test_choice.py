from game_core import nefertiti
from web.app.nefertiti import targets
from web.app.nefertiti.objections import objection
from web.app.nefertiti.sitting import Sitting, Stage


def plain_highest_bid(view, move, events):
    closing = view.closing
    if not isinstance(move, nefertiti.Buy) or closing.settled or closing.servants[0].space.colour:
        return False
    market = view.markets[nefertiti.MARKETS.index(closing.market)]
    return market.sealed and all(market.gifts)


def hires(character):
    return lambda view, move, events: getattr(move, "character", None) == character


def test_every_legal_move_can_be_put_together_from_what_is_offered(whole):
    for length in range(0, whole.length, 3):
        sitting = Sitting(whole.until(length))
        for move in sitting.moves:
            sitting.cancel()
            for target in targets.of(move, sitting.view):
                assert sitting.choice.is_forced or target in sitting.choice.offered
                assert sitting.pick(targets.from_text(targets.to_text(target)))
            assert move in sitting.choice.variants


def test_a_third_gift_replaces_the_first_and_the_sealed_one_replaces_both(before):
    sitting = Sitting(before(plain_highest_bid)[0])
    chosen = []
    for slot in (1, 2, 3, 0, 0):
        sitting.pick(("gift", sitting.view.closing.market, slot))
        chosen.append(sitting.choice.move and sitting.choice.move.slots)
    assert chosen == [None, (1, 2), (2, 3), (0,), None]


def test_the_highest_bid_is_told_why_it_cannot_take_money(before):
    sitting = Sitting(before(plain_highest_bid)[0])
    reserve = ("reserve", sitting.view.closing.market)
    assert not sitting.pick(reserve)
    assert objection(sitting, reserve) == "The highest bid cannot take money."


def test_a_gift_is_stolen_only_after_tapping_the_thief_and_that_can_be_cancelled(before):
    match, move = before(hires("thief"))
    sitting, gift = Sitting(match), ("gift", move.market, move.slot)
    assert not sitting.pick(gift)
    assert sitting.pick(("character", "thief"))
    assert sitting.stage is Stage.HIRE
    assert not sitting.pick(("space", move.market, 0, 0))
    assert sitting.pick(gift)
    assert sitting.choice.move == move
    sitting.cancel()
    assert (sitting.stage, sitting.choice.move) == (Stage.TURN, None)


def test_the_stronger_scribe_comes_first_and_the_other_can_be_had(before):
    match, move = before(
        lambda view, move, events: (
            isinstance(move, nefertiti.HireScribe)
            and {("scribe", 3), ("scribe", 2)} <= set(view.characters)
        )
    )
    sitting = Sitting(match)
    sitting.pick(("character", "scribe"))
    sitting.pick(("kind", move.kind))
    assert sitting.choice.move.strength == 3
    sitting.choice.vary()
    assert sitting.choice.move.strength == 2


def test_any_space_names_its_market_for_a_player_without_servants(before):
    match, move = before(
        lambda view, move, events: (
            isinstance(move, nefertiti.Close)
            and len({bid.market for bid in view.players[move.seat].bids}) > 1
        )
    )
    sitting = Sitting(match)
    assert sitting.choice.move is None
    sitting.pick(("space", move.market, 0, 0))
    assert sitting.choice.move == move


def test_nothing_can_be_chosen_for_a_computer_player_or_in_a_replay(whole):
    match = whole.until(0)
    assert not Sitting(match, watching=True).pick(("space", "giza", 0, 0))
    assert Sitting(match).pick(("space", "giza", 0, 0))
    match.hand_over(match.view().to_act, "easy")
    assert not Sitting(match).pick(("space", "giza", 0, 0))
