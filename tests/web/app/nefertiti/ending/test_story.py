"""Each sentence of the ending, against what is counted here from moves and states, not events."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pytest

from game_core import Record, replay
from game_core import nefertiti as rules
from tests.game_core.nefertiti.editions import random_edition
from tests.web.app.nefertiti.conftest import load
from tests.web.app.table.endings import best, listed, played, points
from web.app.nefertiti.ending import story
from web.app.nefertiti.text import terms
from web.app.table.match import Match

NAMES = ["Ana", "Ben", "Cem", "Dora"]


class Deal(NamedTuple):
    seat: int
    deben: int
    cards: list
    gain: int
    receipt: str


@pytest.fixture(scope="module")
def games():
    """Of the house edition and of odd ones, with two recorded games that end level."""
    matches = [load("whole-2"), load("whole-4")]
    # The last two have the rarest changes of lead.
    for seed in (*range(90), 400, 1309):
        edition = {"edition": random_edition(Random(seed)).to_data()} if seed % 3 else {}
        record = played("nefertiti", NAMES[: 3 + seed % 2], seed, "random", **edition)
        matches.append(Match(Record.from_data(record)))
    unaffordable = random_edition(Random(0)).to_data()
    for stalls in unaffordable["markets"].values():
        stalls["left"]["rows"] = stalls["right"]["rows"] = ["99"]
    record = played("nefertiti", NAMES, 0, "random", edition=unaffordable)
    matches.append(Match(Record.from_data(record)))
    return [(match, replay(match.record)) for match in matches]


def holdings(state, seat):
    """The points for each kind that the seat holds."""
    gifts = [Counter(" ".join(p.gifts).replace("double_", "senet ").split()) for p in state.players]
    return {
        kind: number * state.edition.points[kind][min(3, sum(kind in g for g in gifts)) - 1]
        for kind, number in gifts[seat].items()
    }


def total(state, seat):
    player = state.players[seat]
    return (
        player.points + sum(holdings(state, seat).values()) + player.deben // 2 + 3 * player.seals
    )


def leaders(state):
    return best(range(len(state.players)), lambda s: (total(state, s), state.players[s].deben))


def deals(match, steps):
    for before, step in pairwise(steps):
        if isinstance(move := step.move, rules.Buy) and move.slots:
            old, new, seat = before.state, step.state, move.seat
            market = old.market(old.closing.market)
            cards = [market.gifts[slot] for slot in sorted(move.slots)]
            deben = old.players[seat].deben - new.players[seat].deben
            receipt = (
                f"In {terms.name(market.name)}, {match.names[seat]} "
                f"paid {deben} deben for {terms.cards(cards)}."
            )
            yield Deal(seat, deben, cards, total(new, seat) - total(old, seat), receipt)


def highlight(match, title):
    moments = story.tell(match, match.names).highlights
    return next((each for each in moments if each.title == title), None)


def assert_tells(match, moment, cases, captions, summary):
    assert [(picture.drawing, picture.caption) for picture in moment.pictures] == [
        (f"n-{card}", caption)
        for case, caption in zip(cases, captions, strict=True)
        for card in case.cards
    ]
    assert moment.seats == sorted({case.seat for case in cases})
    tie = f"{listed(match.names[seat] for seat in moment.seats)}: {len(cases)} purchases {summary}"
    assert moment.sentence == (tie if len(cases) > 1 else captions[0])


def test_every_winner_lays_all_their_cards_before_the_queen(games):
    kinds = set()
    for match, steps in games:
        end, tableau = steps[-1].state, story.tell(match, match.names).tableau
        for seat, moment in zip(leaders(end), tableau, strict=True):
            cards = end.players[seat].gifts
            gifts, worth = len(cards) + cards.count("double_senet"), holdings(end, seat).values()
            sentence = f"{gifts} gift{'s' * (gifts > 1)} worth {points(sum(worth))}"
            assert moment.title == f"{match.names[seat]} before the queen"
            assert moment.sentence == (sentence if cards else "With empty hands")
            assert sorted(p.drawing for p in moment.pictures) == sorted(f"n-{c}" for c in cards)
            kinds |= {"gifts" if cards else "none", "shared" if len(tableau) > 1 else "alone"}
    assert kinds == {"gifts", "none", "shared", "alone"}


def test_the_best_bargain_raised_its_buyers_score_the_most(games):
    kinds = set()
    for match, steps in games:
        cases = best((deal for deal in deals(match, steps) if deal.gain > 0), lambda d: d.gain)
        moment = highlight(match, "The best bargain")
        kinds.add(min(len(cases), 2))
        assert bool(moment) == bool(cases)
        if cases:
            gain = points(cases[0].gain)
            captions = [f"{case.receipt} That gained {gain}." for case in cases]
            assert_tells(match, moment, cases, captions, f"that gained {gain} each.")
    assert kinds == {0, 1, 2}


def test_the_dearest_gift_had_the_highest_price_for_a_card(games):
    kinds = set()
    for match, steps in games:
        paid = (deal for deal in deals(match, steps) if deal.deben)
        cases = best(paid, lambda deal: Fraction(deal.deben, len(deal.cards)))
        moment = highlight(match, "The dearest gift")
        kinds.add(min(len(cases), 2))
        assert bool(moment) == bool(cases)
        if cases:
            cards, deben = min((len(case.cards), case.deben) for case in cases)
            rate = f"at {deben} deben {f'for {cards} cards' if cards > 1 else 'a card'}."
            assert_tells(match, moment, cases, [case.receipt for case in cases], rate)
    assert kinds == {0, 1, 2}


def test_the_lead_changed_for_good_when_others_led_for_the_last_time(games):
    kinds = set()
    for match, steps in games:
        winners, number = leaders(steps[-1].state), 0
        closings = sum(bool(a.state.closing and not b.state.closing) for a, b in pairwise(steps))
        kind, when, ahead = "start", "at the very start", leaders(steps[0].state)
        for before, step in pairwise(steps):
            if step.state.closing:
                continue
            closed = before.state.closing
            number += bool(closed)
            if ahead != (ahead := leaders(step.state)):
                if closed:
                    market = terms.name(closed.market)
                    kind, when = "closing", f"when {market} closed (closing {number} of {closings})"
                elif isinstance(move := step.move, rules.Hire):
                    character = terms.character(move.character)
                    kind, when = "hire", f"when {match.names[move.seat]} hired {character}"
                else:
                    kind, when = "income", f"before closing {number + 1} of {closings}"
        verb = "took" if len(winners) == 1 else "came to share"
        names = listed(match.names[seat] for seat in winners)
        moment = highlight(match, "Ahead for good")
        assert moment.sentence == f"{names} {verb} the lead for good {when}."
        kinds |= {kind, verb}
    assert kinds == {"start", "closing", "hire", "income", "took", "came to share"}


def test_everybody_is_mentioned_with_their_best_gifts_their_characters_or_their_deben(games):
    kinds = set()
    for match, steps in games:
        end, mentions = steps[-1].state, story.tell(match, match.names).mentions
        for seat, mention in zip(range(len(match.names)), mentions, strict=True):
            gifts = holdings(end, seat)
            held = {terms.gifts(kind): gifts.get(kind) for kind in rules.KINDS}
            held["characters"] = end.players[seat].points
            tied = best(filter(held.get, held), held.get)
            kinds.add("characters" if tied == ["characters"] else min(len(tied), 2))
            if tied:
                each, gifts = " each" * (len(tied) > 1), listed(tied)
                assert mention == f"{points(held[tied[0]])}{each} for {gifts}"
            else:
                assert mention == f"Kept {end.players[seat].deben} deben"
    assert kinds == {0, 1, 2, "characters"}
