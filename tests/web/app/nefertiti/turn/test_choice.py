from game_core import nefertiti
from web.app.nefertiti.text.objections import objection
from web.app.nefertiti.turn import targets
from web.app.nefertiti.turn.turn import Stage, Turn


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
        turn = Turn(whole.until(length))
        for move in turn.moves:
            turn.cancel()
            for target in targets.of(move, turn.view):
                assert target in turn.choice.offered
                assert turn.pick(targets.from_text(targets.to_text(target)))
            assert move in turn.choice.variants


def test_a_third_gift_replaces_the_first_and_the_sealed_one_replaces_both(before):
    turn = Turn(before(plain_highest_bid)[0])
    chosen = []
    for slot in (1, 2, 3, 0, 0):
        turn.pick(("gift", turn.view.closing.market, slot))
        chosen.append(turn.choice.move and turn.choice.move.slots)
    assert chosen == [None, (1, 2), (2, 3), (0,), None]


def test_the_highest_bid_is_told_why_it_cannot_take_money(before):
    turn = Turn(before(plain_highest_bid)[0])
    reserve = ("reserve", turn.view.closing.market)
    assert not turn.pick(reserve)
    assert objection(turn, reserve) == "The highest bid cannot take money."


def test_a_gift_is_stolen_only_after_tapping_the_thief_and_that_can_be_cancelled(before):
    match, move = before(hires("thief"))
    turn, gift = Turn(match), ("gift", move.market, move.slot)
    assert not turn.pick(gift)
    assert turn.pick(("character", "thief"))
    assert turn.stage is Stage.HIRE
    assert not turn.pick(("space", move.market, 0, 0))
    assert turn.pick(gift)
    assert turn.choice.move == move
    turn.cancel()
    assert (turn.stage, turn.choice.move) == (Stage.TURN, None)


def test_the_stronger_scribe_comes_first_and_the_other_can_be_had(before):
    match, move = before(
        lambda view, move, events: (
            isinstance(move, nefertiti.HireScribe)
            and {("scribe", 3), ("scribe", 2)} <= set(view.characters)
        )
    )
    turn = Turn(match)
    turn.pick(("character", "scribe"))
    turn.pick(("kind", move.kind))
    assert turn.choice.move.strength == 3
    turn.choice.vary()
    assert turn.choice.move.strength == 2


def test_any_space_names_its_market_for_a_player_without_servants(before):
    match, move = before(
        lambda view, move, events: (
            isinstance(move, nefertiti.Close)
            and len({bid.market for bid in view.players[move.seat].bids}) > 1
        )
    )
    turn = Turn(match)
    assert turn.choice.move is None
    turn.pick(("space", move.market, 0, 0))
    assert turn.choice.move == move


def test_nothing_can_be_chosen_for_a_computer_player_or_in_a_replay(whole):
    match = whole.until(0)
    assert not Turn(match, watching=True).pick(("space", "giza", 0, 0))
    assert Turn(match).pick(("space", "giza", 0, 0))
    match.hand_over(match.view().to_act, "easy")
    assert not Turn(match).pick(("space", "giza", 0, 0))
