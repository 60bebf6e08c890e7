from operator import sub

import pytest

from game_core import nefertiti
from game_core.nefertiti.stalls import Cause, Condition
from web.app.nefertiti.ending import score
from web.app.nefertiti.recap import rival_moves
from web.app.nefertiti.text import conditions, explanations, prompts, sentences
from web.app.nefertiti.text.objections import objection
from web.app.nefertiti.turn import targets
from web.app.nefertiti.turn.turn import Turn
from web.app.shell import i18n
from web.site import catalogues


def chosen(match, move):
    turn = Turn(match)
    turn.choice.choose(move)
    return prompts.prompt(turn)


def everything(view):
    """Whatever can be tapped."""
    yield from [("deck",), ("rates",), ("seals",)]
    yield from [("character", card.name) for card in view.edition.characters]
    yield from [("kind", kind) for kind in nefertiti.KINDS]
    for market in view.markets:
        yield from [(thing, market.name) for thing in ("market", "condition", "reserve")]
        yield from [("gift", market.name, slot) for slot in range(len(market.gifts))]
        yield from [("space", market.name, *position) for position in market.stall.spaces]
    for seat, player in enumerate(view.players):
        yield from [(thing, seat) for thing in ("player", "deben", "seals", "score")]
        yield from [("holding", seat, held.kind) for held in player.score.holdings]


@pytest.mark.parametrize("language", catalogues.languages())
def test_the_prompt_names_who_is_to_act_at_every_step_of_a_choice(whole, language):
    i18n.use(language)
    for length, (move, events) in enumerate(whole.history()):
        turn, name = Turn(whole.until(length)), whole.names[move.seat]
        assert prompts.prompt(turn).sentence.startswith(name)
        for target in targets.of(move, turn.view):
            turn.pick(target)
            assert prompts.prompt(turn).sentence.startswith(name)
        assert turn.forced or prompts.prompt(turn).main.ready
        assert name in sentences.tell(events, whole.names)


@pytest.mark.parametrize("language", catalogues.languages())
def test_everything_is_explained_and_a_refused_space_says_why(whole, language):
    i18n.use(language)
    for length in range(0, whole.length, 17):
        turn = Turn(whole.until(length))
        for target in everything(turn.view):
            title, _, lines = explanations.explain(target, turn.view, whole.names)
            assert title and lines
            turn.cancel()
            if not turn.pick(target) and target[0] in ("space", "character"):
                assert objection(turn, target)


def test_a_placement_says_whether_it_closes_the_market(whole):
    for length, (move, events) in enumerate(whole.history()):
        if isinstance(move, nefertiti.Place):
            prompt = chosen(whole.until(length), move)
            closes = nefertiti.Closed in map(type, events)
            assert ("This closes the market!" in prompt.sentence) == closes
            rolls = whole.view(after=length + 1).phase is nefertiti.Phase.ROLL
            assert ("Chance of closing" in prompt.detail) == rolls


def test_open_bids_are_set_against_the_money(before):
    match, move = before(
        lambda view, move, events: (
            isinstance(move, nefertiti.Place)
            and view.players[move.seat].owed > view.players[move.seat].deben + 2
            and all(bid.market != move.market for bid in view.players[move.seat].bids)
        )
    )
    prompt = chosen(match, move)
    match.play(move)
    player = match.view().players[move.seat]
    total = sum(bid.space.bid for bid in player.bids)
    assert f"Your bids: {total} in all. Your deben: {player.deben}." in prompt.detail
    assert prompt.warning == "You could not pay all your highest bids."


def test_a_settlement_stays_in_view_until_it_has_been_seen(before):
    match, move = before(lambda view, move, events: nefertiti.Switched in map(type, events))
    closing = match.view().closing
    assert Turn(match, seen=match.length).shows_settlement(closing.market)
    match.play(move)
    turn = Turn(match)
    assert turn.shows_settlement(closing.market)
    assert len(turn.histories[closing.market].outcomes) == len(closing.servants)
    assert not Turn(match, seen=match.length).shows_settlement(closing.market)


def test_the_cards_of_one_player_share_a_sentence():
    taken = [nefertiti.GiftTaken(0, "giza", 1, card, False) for card in ("harp", "chair")]
    assert sentences.tell(taken, ["Ana"]) == "Ana takes a harp and a chair."
    discards = [nefertiti.Discarded(seat, "harp") for seat in (0, 0, 1)]
    assert sentences.tell(discards, ["Ana", "Ben"]) == "Ana discards 2 cards. Ben discards a harp."


@pytest.mark.parametrize(
    ("language", "bought"),
    [
        ("en", "buys two necklaces, a chair and a seal for 9"),
        ("de", "kauft zwei Halsketten, einen Stuhl und ein Siegel für 9"),
        ("fr", "achète deux colliers, une chaise et un sceau pour 9"),
    ],
)
def test_like_gifts_are_counted_and_the_seal_is_listed_by_itself(language, bought):
    i18n.use(language)
    cards = enumerate(("necklace", "chair", "necklace"))
    taken = [nefertiti.GiftTaken(0, "giza", slot, card, not slot) for slot, card in cards]
    parts = rival_moves.of([[nefertiti.Paid(0, "giza", 9), *taken]], ["Ana"])
    assert parts[0].text.startswith(bought)


def test_the_final_lines_add_up_to_the_scores(whole):
    final = score.final_score(whole)
    totals = tuple(map(sum, zip(*(line.points for line in final.lines), strict=True)))
    assert totals == final.growth[-1] == whole.standing().scores


@pytest.mark.parametrize(
    ("condition", "sentence"),
    [
        (Condition(Cause.CROWD, 4, 3), "Closes with 4 servants or 3 colours."),
        (Condition(Cause.CROWD, 1), "Closes with 1 servant."),
        (Condition(Cause.LINE, 3), "Closes with 3 servants in a line."),
        (Condition(Cause.LINE, 3, None, ("diagonal",)), "Closes with 3 servants in a diagonal."),
        (Condition(Cause.LINE, 3, None, ()), "Closes when it is full."),
        (Condition(Cause.DICE, 2), "Closes when 2 dice add up to a bid."),
    ],
)
def test_a_condition_reads_as_a_sentence(condition, sentence):
    assert conditions.sentence(condition) == sentence


def test_a_hires_forecast_gives_every_change_of_score_with_the_seal_spent(whole):
    for length, (move, _events) in enumerate(whole.history()):
        if isinstance(move, nefertiti.Hire):
            _, said = chosen(whole.until(length), move).detail.split("with the seal spent: ")
            before, after = (whole.standing(n).scores for n in (length, length + 1))
            gains = zip(whole.names, map(sub, after, before), strict=True)
            changes = [f"{name}\u00a0{sentences.signed(gain)}" for name, gain in gains if gain]
            assert said == ", ".join(changes or [f"{whole.names[move.seat]}\u00a0±0"]) + "."
