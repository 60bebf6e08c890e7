"""What the coach states as a fact is one: each sentence is checked against the rules alone.

What it calls likely is checked against what happens, in `test_calibration.py`.
"""

import re
from random import Random

from game_core import nefertiti as rules
from game_core import replay
from game_core.nefertiti import Buy, Close, Goods, Place, TakeMoney, legal_moves, play, view
from game_core.nefertiti.bots import Advice
from game_core.nefertiti.bots.coach.explanations import explain
from game_core.nefertiti.scoring import scores
from tests.game_core.nefertiti.bots.coach.blunders import good_game
from tests.game_core.nefertiti.builder import after, closing, game
from tests.game_core.nefertiti.editions import random_edition


class Facts:
    """What is so of a move. The values of the sentence about it are attributes too."""

    def __init__(self, state, move, remark):
        vars(self).update(remark.values)
        self.state, self.move, self.seat = state, move, move.seat
        self.after, self.events = play(state, move)
        self.me, self.then = state.players[move.seat], self.after.players[move.seat]
        both = zip(scores(state), scores(self.after), strict=True)
        gains = [then.for_gifts - now.for_gifts for now, then in both]
        self.gain, self.rivals_gain = gains[move.seat], sum(gains) - gains[move.seat]
        self.income, self.scored = (
            self.then.deben - self.me.deben,
            self.then.points - self.me.points,
        )
        self.closes = bool(self.of(rules.Closed))
        self.taken = Goods(tuple(gift.card for gift in self.of(rules.GiftTaken)))
        self.discarded = Goods(tuple(event.card for event in self.of(rules.Discarded)))
        self.short = isinstance(move, rules.Forfeit)
        if isinstance(move, Place | Close):
            market = self.after.market(move.market)
            seat, space = max(market.servants, key=lambda servant: servant.space.bid)
            self.highest, self.on_top = space.bid, seat == move.seat
            self.leads = move == Place(seat, move.market, space.position)
            self.short = self.on_top and space.bid > self.then.deben
        if state.closing:
            self.due = state.closing.servants[state.closing.settled].space.bid

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def best_gift(self):
        """The most that a purchase adds to the score, whatever it costs."""
        buys = [after(self.state, m) for m in legal_moves(self.state) if isinstance(m, Buy)]
        now, *worths = (scores(state)[self.seat] for state in (self.state, *buys))
        return max(each.total - each.for_deben for each in worths) - (now.total - now.for_deben)

    def stays_open(self):
        return not (self.closes or self.short)

    def closes_below(self):
        return self.closes and not self.on_top

    def declines(self):
        return (self.move, self.bid) == (TakeMoney(self.seat), self.due)

    def hires(self, character):
        return isinstance(self.move, rules.Hire) and self.move.character == character


CONDITIONS = {
    Advice.ONLY_MOVE: lambda f: legal_moves(f.state) == [f.move],
    Advice.TOP_BID: lambda f: f.stays_open() and f.leads,
    Advice.FOR_MONEY: lambda f: f.stays_open() and f.leads,
    Advice.SHARE: lambda f: f.stays_open() and not f.leads,
    Advice.INCOME: lambda f: f.stays_open() and f.deben == f.income > 0,
    Advice.EITHER: Facts.stays_open,
    Advice.LITTLE: Facts.stays_open,
    Advice.GAMBLE: lambda f: f.short and (f.purse, f.bid) == (f.then.deben, f.highest),
    Advice.CLOSE_ON_TOP: lambda f: f.closes and f.on_top and f.then.deben >= f.bid == f.highest,
    Advice.CLOSE_FOR_GIFT: Facts.closes_below,
    Advice.CLOSE_FOR_MONEY: Facts.closes_below,
    Advice.CLOSE_BELOW: lambda f: f.closes_below() and f.bid == f.highest,
    Advice.CLOSE_AT_A_LOSS: lambda f: f.closes and f.short and f.bid == f.highest,
    Advice.BUY: lambda f: f.taken.cards and f.points == f.gain,
    Advice.BUY_SEALED: lambda f: f.then.seals > f.me.seals and f.points == f.gain,
    Advice.BUY_SPOILS: lambda f: f.points == f.gain and f.rivals == -f.rivals_gain > 0,
    Advice.KEEP_COVER: lambda f: (
        f.me.deben - f.due < f.top <= f.then.deben
        and f.top in [bid.space.bid for bid in view(f.after).players[f.seat].bids if bid.highest]
    ),
    Advice.SAVE: lambda f: (
        f.declines() and f.purse == f.me.deben and any(m.is_open for m in f.state.markets)
    ),
    Advice.MONEY_BETTER: lambda f: f.declines() and f.deben == f.income > 0,
    Advice.TOO_DEAR: lambda f: f.declines() and not f.income,
    Advice.FORFEIT: lambda f: f.me.deben < f.due and f.cost == Goods((f.move.card,)),
    Advice.SCRIBE: lambda f: f.hires("scribe") and (f.cost, f.points) == (f.discarded, f.scored),
    Advice.VIZIER: lambda f: f.hires("vizier") and f.points == f.scored,
    Advice.TREASURER: lambda f: (
        f.hires("treasurer") and (f.purse, f.deben) == (f.me.deben, f.income)
    ),
    Advice.FOREMAN: lambda f: f.after.placements == 2,
    Advice.THIEF: lambda f: f.hires("thief") and f.goods == f.taken,
    Advice.MERCHANT: lambda f: (f.cost.cards, f.goods.cards) == ((f.move.give,), (f.move.take,)),
    Advice.ROYAL_SERVANT: lambda f: f.hires("royal_servant") and f.goods == f.discarded,
    Advice.HOLDS: lambda f: f.leads and not f.closes,
    Advice.GIFT_CHANCE: Facts.stays_open,
    Advice.FORFEIT_RULE: lambda f: f.short,
    Advice.BEST_GIFT: lambda f: f.points == f.best_gift(),
    Advice.AT_ONCE: lambda f: (f.points, f.rivals) == (f.gain, f.rivals_gain),
    Advice.SEAL_SPENT: lambda f: f.then.seals == f.me.seals - 1,
}
WARNINGS = (Advice.GAMBLE, Advice.CLOSE_AT_A_LOSS, Advice.FORFEIT, Advice.ONLY_MOVE)


def check(state, move):
    _, why, more, holds = explain(view(state), move)
    for remark in (why, *more):
        facts = Facts(state, move, remark)
        assert CONDITIONS[remark.reason](facts), (move, str(remark))
        assert set(remark.values) == set(re.findall(r"{(\w+)", remark.reason.value))
    assert not facts.short or why.reason in WARNINGS, "A bid that cannot be paid promises nothing."
    assert (holds is not None) == getattr(facts, "leads", False)
    assert len(str(why).split()) <= 20 and ". " not in str(why)
    return {remark.reason for remark in (why, *more)}


def test_every_fact_in_twelve_games_is_true_and_every_sentence_comes_up():
    said = set()
    for seed in range(12):
        rng = Random(seed)
        edition = random_edition(rng) if seed % 3 == 2 else None
        for _, state, _ in replay(good_game(seed, edition, level=("normal", "easy")[seed % 2])):
            if state.phase not in ("roll", "over"):
                moves = legal_moves(state)
                said.update(*(check(state, m) for m in rng.sample(moves, min(len(moves), 2))))
    bare = game(giza={"gifts": (None,) * 4, "sealed": False, "reserve": 0}, rows=["0 0"])
    assert said | check(bare, Place(0, "giza", (0, 0))) == set(Advice)


def test_the_only_move_still_names_the_gift_that_it_costs():
    state = closing("9", deben=[2], gifts=["goldwork"])
    why = explain(view(state), legal_moves(state)[0]).why
    assert str(why) == "You cannot pay, and giving up a piece of goldwork hurts least."
