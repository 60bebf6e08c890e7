"""What gifts are worth, the tally of the unseen, and the tips."""

import pytest

from game_core import nefertiti as rules
from game_core import replay
from game_core.nefertiti.pieces import CARDS, KIND_OF
from game_core.nefertiti.scoring import scores
from tests.drivers.nefertiti import choose, first, is_forced, make, recorded, target
from web.app.nefertiti.text.sentences import signed
from web.app.nefertiti.text.tips import Tip


def gains(state, seat, card):
    """By the rules: everybody's change of score if `seat` were given `card`."""
    given = state._replace(players=state.players_with(seat, state.players[seat].gaining(card)))
    return [new.total - old.total for old, new in zip(scores(state), scores(given), strict=True)]


def switch(tablet, aid, value):
    tablet.do("menu").setting(f"aid-{aid}").select_option(value)
    return tablet.tap("dialog header [data-close]")


def test_a_gifts_worth_is_what_the_rules_make_of_getting_it(whole):
    for step in replay(whole.record)[::3]:
        view, seat = rules.view(step.state), step.state.turn
        for card in CARDS:
            value = rules.gift_value(view, card, seat)
            changes = dict(enumerate(gains(step.state, seat, card)))
            assert value.gain == changes.pop(seat)
            assert dict(value.others) == {other: n for other, n in changes.items() if n}


def test_the_board_shows_worth_and_tally_until_they_are_switched_off(tablet):
    state = tablet.resume(recorded("whole-2", 80)).state()
    losses = 0
    for market in (market for market in state.markets if market.is_open):
        for slot, card in enumerate(market.gifts):
            changes = dict(enumerate(gains(state, state.to_act, card)))
            gift = tablet.find(target("gift", market.name, slot))
            assert gift.locator(".n-gain").inner_text() == signed(changes.pop(state.to_act))
            shown = gift.locator(".n-losses > span")
            assert [(each.dataset.seat, each.dataset.change) for each in shown.elements] == [
                (str(seat), signed(n)) for seat, n in changes.items() if n
            ]
            losses += shown.count()
    assert losses
    kinds = [KIND_OF.get(card) for card in state.deck]
    tally = [str(kinds.count(kind)) for kind in rules.KINDS]
    assert tablet.attributes(".n-unseen", "data-cards") == tally

    assert not switch(tablet, "worth", "off").find("[data-valued], .n-losses > span").count()
    assert tablet.attributes(".n-unseen", "data-cards") == tally
    assert not switch(tablet, "tally", "off").reload().find("[data-cards]").count()
    assert not any(tablet.part("gain").all_inner_texts())
    assert "gets it" not in tablet.tap(target("kind", "harp")).part("explanation").inner_text()


def places(state, move, wanted):
    return isinstance(move, rules.Place) and wanted(state.market(move.market).stall, move.space)


def can_pay(state, move):
    player = rules.preview(rules.view(state), move).players[move.seat]
    return player.owed <= player.deben


MOMENTS = {
    Tip.RED: lambda state, move: (
        places(state, move, lambda stall, at: stall.spaces[at].colour == "red")
        and can_pay(state, move)
    ),
    Tip.PURPLE: lambda state, move: (
        places(state, move, lambda stall, at: stall.spaces[at].colour == "purple")
        and can_pay(state, move)
    ),
    Tip.DICE: lambda state, move: isinstance(move, rules.Roll),
    Tip.CHARACTER: lambda state, move: isinstance(move, rules.Hire),
    Tip.FORFEIT: lambda state, move: isinstance(move, rules.Forfeit) and not is_forced(state),
}


def tip_at(tablet, record, move):
    tablet.resume(record)
    if isinstance(move, rules.Place):
        choose(tablet, move)
    return " ".join(tablet.find(".n-tip > span").all_inner_texts())


@pytest.mark.parametrize("tip", Tip)
def test_a_tip_comes_once_for_each_player_when_it_first_matters(tablet, tip):
    record, move = first("whole-1", MOMENTS[tip])
    assert tip_at(tablet, record, move) == tip.value
    assert tip.value in tablet.spoken
    tablet.tap(".n-tip").reload()
    assert tip_at(tablet, record, move) != tip.value

    record["players"][move.seat]["name"] = "Newcomer"
    assert tip_at(tablet, record, move) == tip.value


def test_tips_cost_no_tap_and_can_be_turned_off_and_on(tablet):
    record, move = first("whole-1", MOMENTS[Tip.RED])
    assert len(make(tablet.resume(record), move).record().moves) == len(record["moves"]) + 1

    assert tip_at(tablet, *first("whole-1", MOMENTS[Tip.CHARACTER]))
    assert not tablet.do("no-tips").part("tip").count()
    assert not tip_at(tablet.reload(), *first("whole-1", MOMENTS[Tip.FORFEIT]))
    assert switch(tablet, "tips", "on").part("tip").count()
