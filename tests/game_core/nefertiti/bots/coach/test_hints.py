"""A hint's reason is true: each has a condition, checked here against the rules alone."""

import re
from collections import Counter
from random import Random

import pytest

from game_core import Record, replay
from game_core import nefertiti as rules
from game_core.nefertiti import Buy, Close, Place, TakeMoney, legal_moves, play, view
from game_core.nefertiti.bots import Advice, hint, suggest
from game_core.nefertiti.markets import close_market
from game_core.nefertiti.remarks import Goods
from game_core.nefertiti.scoring import scores
from tests.game_core.nefertiti.builder import after, closing
from tests.game_core.nefertiti.editions import random_edition
from tests.game_core.recorded import ROOT


class Facts:
    """What is so of a hinted move. The hint's values are attributes too."""

    def __init__(self, state):
        self.move, self.why = move, why = hint(view(state))
        vars(self).update({"goods": Goods(())} | why.values)
        self.state, self.seat = state, move.seat
        self.after, self.events = play(state, move)
        self.me, self.then = state.players[move.seat], self.after.players[move.seat]
        both = zip(scores(state), scores(self.after), strict=True)
        gains = [then.for_gifts - now.for_gifts for now, then in both]
        self.gain, self.rivals_gain = gains[move.seat], sum(gains) - gains[move.seat]
        self.closes = bool(self.of(rules.Closed))
        self.taken = Goods(tuple(gift.card for gift in self.of(rules.GiftTaken)))
        self.discarded = Goods(tuple(event.card for event in self.of(rules.Discarded)))
        if isinstance(move, Place | Close):
            market = self.after.market(move.market)
            self.closed = self.after if self.closes else close_market(self.after, market, "")[0]
            self.first = self.closed.closing.servants[0]
            self.on_top = self.first.seat == move.seat
            self.defaults = self.on_top and self.first.space.bid > self.then.deben
        if isinstance(move, Place):
            self.space = market.stall.spaces[move.space]
            self.leads = self.first.space == self.space
        if state.closing:
            self.due = state.closing.servants[state.closing.settled].space.bid
            self.half = state.market(state.closing.market).half

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def score_after(self, move):
        return scores(after(self.state, move))[self.seat]

    def best_gift(self):
        """The most that a purchase adds to the score, whatever it costs."""
        worths = [self.score_after(m) for m in legal_moves(self.state) if isinstance(m, Buy)]
        now = scores(self.state)[self.seat]
        return max(each.for_gifts + each.for_seals for each in worths) - (
            now.for_gifts + now.for_seals
        )

    def can_get(self, state=None, cards=(), deben=0):
        """Whether some way of settling the market brings exactly `goods`."""
        state = state or self.closed
        if not state.closing:
            return Goods(cards, deben) == self.goods
        seat, space = state.closing.servants[state.closing.settled]
        mine = seat == self.seat and (self.closes or space == self.space)
        for move in legal_moves(state):
            then, events = play(state, move)
            got = tuple(e.card for e in events if mine and isinstance(e, rules.GiftTaken))
            paid = sum(e.deben for e in events if mine and isinstance(e, rules.Received))
            if self.goods.cards[: len(cards + got)] == cards + got and self.can_get(
                then, cards + got, deben + paid
            ):
                return True
        return False

    def behind(self):
        return self.top == self.first.space.bid and not self.defaults and self.can_get()

    def leading(self):
        is_open = not (self.closes or self.defaults)
        return is_open and self.leads and self.bid == self.space.bid and self.can_get()

    def cannot_pay(self):
        held = self.cost.cards[0] in self.me.gifts if self.me.gifts else not self.cost.cards
        numbers = (self.purse, self.bid) == (self.then.deben, self.first.space.bid)
        return self.defaults and held and numbers

    def scores_most(self):
        totals = [self.score_after(move).total for move in legal_moves(self.state)]
        return scores(self.after)[self.seat].total == max(totals)

    def declines(self):
        return (self.move, self.bid, self.points) == (
            TakeMoney(self.seat),
            self.due,
            self.best_gift(),
        )

    def hires(self, character):
        return isinstance(self.move, rules.Hire) and self.move.character == character

    def can_be_outbid(self):
        spaces = self.state.market(self.move.market).stall.spaces.values()
        return any(space.bid > self.space.bid for space in spaces)


CONDITIONS = {
    Advice.ONLY_MOVE: lambda f: legal_moves(f.state) == [f.move],
    Advice.TOP_BID: lambda f: f.leading() and f.goods.cards,
    Advice.FOR_MONEY: lambda f: f.leading() and f.can_be_outbid(),
    Advice.LOWER_BID: lambda f: (
        not (f.closes or f.leads) and f.behind() and f.goods.cards and f.bid == f.space.bid
    ),
    Advice.SHARE: lambda f: not (f.closes or f.leads) and f.behind() and f.goods.deben,
    Advice.INCOME: lambda f: not f.closes and f.deben == f.then.deben - f.me.deben > 0,
    Advice.LEAST_BAD: lambda f: not f.closes and f.then.deben == f.me.deben and f.can_get(),
    Advice.GAMBLE: lambda f: not f.closes and f.cannot_pay(),
    Advice.CLOSE_ON_TOP: lambda f: (
        f.closes and f.on_top and f.then.deben >= f.bid == f.first.space.bid
    ),
    Advice.CLOSE_BELOW: lambda f: f.closes and not f.on_top and f.behind(),
    Advice.NAME_MARKET: lambda f: isinstance(f.move, Close) and not f.on_top and f.behind(),
    Advice.CLOSE_AT_A_LOSS: lambda f: f.closes and f.cannot_pay(),
    Advice.BUY: lambda f: (f.bid, f.points) == (f.due, f.gain) and f.scores_most(),
    Advice.BUY_SEALED: lambda f: f.then.seals > f.me.seals and f.points == f.gain,
    Advice.BUY_SPOILS: lambda f: f.points == f.gain and f.rivals == -f.rivals_gain > 0,
    Advice.BUY_TO_LAST: lambda f: f.taken.cards and f.points == f.gain and not f.scores_most(),
    Advice.KEEP_COVER: lambda f: (
        f.me.deben - f.due == f.left < f.top <= f.then.deben
        and f.top in [bid.space.bid for bid in view(f.after).players[f.seat].bids if bid.highest]
    ),
    Advice.SAVE: lambda f: (
        f.declines()
        and f.purse == f.me.deben
        and f.bid > 0
        and any(market.is_open for market in f.state.markets)
    ),
    Advice.TOO_DEAR: lambda f: f.declines() and f.half == 0,
    Advice.MONEY_BETTER: lambda f: f.declines() and f.deben == f.then.deben - f.me.deben > 0,
    Advice.FORFEIT: lambda f: f.me.deben < f.bid == f.due and f.cost == Goods((f.move.card,)),
    Advice.SCRIBE: lambda f: (
        f.hires("scribe")
        and (f.cost, f.points, f.kept) == (f.discarded, f.then.points - f.me.points, -f.gain)
    ),
    Advice.VIZIER: lambda f: f.hires("vizier") and f.points == f.then.points - f.me.points > 3,
    Advice.TREASURER: lambda f: (
        f.hires("treasurer") and (f.purse, f.purse + f.deben) == (f.me.deben, f.then.deben)
    ),
    Advice.FOREMAN: lambda f: (
        f.hires("foreman") and 2 <= f.markets <= sum(market.is_open for market in f.state.markets)
    ),
    Advice.THIEF: lambda f: f.hires("thief") and (f.goods, f.points) == (f.taken, f.gain),
    Advice.MERCHANT: lambda f: (
        (f.cost.cards, f.goods.cards) == ((f.move.give,), (f.move.take,))
        and (f.points, f.rivals) == (f.gain, f.rivals_gain)
    ),
    Advice.ROYAL_SERVANT: lambda f: (
        f.hires("royal_servant")
        and (f.goods, f.points, f.rivals) == (f.discarded, f.gain, f.rivals_gain)
    ),
}


def check(state):
    facts = Facts(state)
    why = facts.why
    assert CONDITIONS[why.reason](facts), (facts.move, str(why))
    assert set(why.values) == set(re.findall(r"{(\w+)", why.reason.value))
    lost = Counter(facts.me.gifts) - Counter(facts.then.gifts)
    if lost or getattr(facts, "defaults", False):
        assert Counter(why.values["cost"].cards) >= lost, "a gift that the move costs is named"
    return why.reason


def reasons_in(seed):
    """Checks every hint of a game between a wild, a weak and good players."""
    rng, seats, reasons = Random(seed), 3 + seed % 2, set()
    edition = random_edition(rng) if seed % 3 == 2 else rules.house_edition()
    state = rules.start(seats, rules.deal(seats, edition, rng))
    while moves := legal_moves(state):
        if state.phase != "roll":
            reasons.add(check(state))
        level = (None, "easy", "normal", "normal")[state.to_act]
        state = after(state, suggest(view(state), level, rng) if level else rng.choice(moves))
    return reasons


def test_every_hint_in_40_games_is_true_and_every_reason_comes_up():
    assert set().union(*map(reasons_in, range(40))) == set(Advice)


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("already-outbid", "Behind a bid of 8, you can expect 4 deben from the reserve."),
        ("last-in-market", "This closes the market. Behind a bid of 3, you can expect 3 deben."),
        ("rival-leads", "This closes the market while your bid of 6 is the highest."),
        (
            "cannot-pay",
            "This closes the market. Behind a bid of 10, you can expect a statuette and 5 deben.",
        ),
        (
            "no-money",
            "A gift would add up to 9 to your score, but cost 7 of your 7 deben. "
            "They will do more in later bids.",
        ),
    ],
)
def test_positions_that_invite_a_false_reason(name, sentence):
    record = Record.from_json((ROOT / "tests" / "hints" / f"{name}.json").read_bytes())
    state = replay(record)[-1].state
    check(state)
    assert str(hint(view(state))[1]) == sentence


def test_the_only_move_still_names_the_gift_that_it_costs():
    _, why = hint(view(closing("9", deben=[2], gifts=["goldwork"])))
    assert str(why).startswith("You cannot pay 9 deben. Giving up a piece of goldwork")


@pytest.mark.parametrize(
    ("goods", "told"),
    [
        (Goods(()), "nothing"),
        (Goods((), 4), "4 deben"),
        (Goods(("harp", "chair", "harp"), 1), "two harps, a chair and 1 deben"),
    ],
)
def test_goods_are_told_as_a_list(goods, told):
    assert f"{goods}" == told
