"""What the coach calls likely, against what then happens in seeded games between `hard` players."""

from collections import defaultdict
from itertools import count
from random import Random
from statistics import fmean

from game_core import nefertiti as rules
from game_core import replay
from game_core.nefertiti import Buy, Close, Place, view
from game_core.nefertiti.bots import Advice, suggest
from game_core.nefertiti.bots.coach.explanations import explain
from game_core.nefertiti.bots.coach.reviews import leads
from tests.game_core.nefertiti.bots.coach.blunders import good_game
from web.tools.selfplay.editions import varied_edition

SEEDS = range(50_000, 50_020)  # None of them was trained on.


def game(seed):
    """`hard` has time for a glance at every move, and no more."""
    rng = Random(seed)

    def at_a_glance(index, seen, moves):
        return suggest(seen, "hard", rng, seconds=1, clock=count().__next__)

    return good_game(seed, varied_edition(rng) if seed % 3 == 0 else None, instead=at_a_glance)


def settlements(steps, index):
    """How the servant that this step placed is settled; after a closing, all of its owner's."""
    move, after, _ = steps[index]
    found = []
    for (_, before, _), (choice, then, events) in zip(steps[index:], steps[index + 1 :]):  # noqa: B905
        if before.closing and before.closing.market == move.market:
            seat, space = before.closing.servants[before.closing.settled]
            if seat == move.seat and (after.closing or space.position == move.space):
                found.append((not before.closing.settled, choice, events[0]))
            if not then.closing:
                return found
    raise AssertionError("Every servant is settled.")


def said_and_seen(records):
    """For each kind of statement, what was said and what happened."""
    pairs = defaultdict(list)
    for steps in map(replay, records):
        end = leads(steps[-1].state)
        for index, (move, state, _) in enumerate(steps):
            if index % 10 == 0:
                pairs["lead"] += zip(leads(state), end, strict=True)
            if not isinstance(move, Place | Close):
                continue
            _, why, more, holds = explain(view(steps[index - 1].state), move)
            settled = settlements(steps, index)
            held, bought = settled[0][0], any(isinstance(each, Buy) for _, each, _ in settled)
            taken = [event.deben for _, _, event in settled if isinstance(event, rules.Received)]
            if holds is not None and not state.closing:
                pairs["holds"].append((holds, held))
            for remark in (why, *more):
                if remark.reason in (Advice.GIFT_CHANCE, Advice.EITHER):
                    pairs["gift"].append((remark.values["percent"] / 100, bought))
            pairs[why.reason].append((held, bought, bool(taken)))
            if taken and "deben" in why.values and why.reason is not Advice.INCOME:
                pairs["deben"].append((why.values["deben"], sum(taken)))
    return pairs


def thirds(pairs, low, high):
    """The means of what was said and of what happened, in each third of the range."""
    parts = defaultdict(list)
    for said, seen in pairs:
        parts[max(0, min(int(3 * (said - low) / (high - low)), 2))].append((said, seen))
    return [(len(parts[n]), *map(fmean, zip(*parts[n], strict=True))) for n in range(3)]


def test_what_is_said_and_what_happens_agree():
    """All in one test, so that the games are played once however the tests are shared out."""
    pairs = said_and_seen(map(game, SEEDS))
    for kind, low, high, tolerance in (
        ("holds", 0, 1, 0.1),
        ("gift", 0, 1, 0.1),
        ("deben", 1.5, 6, 1),
        ("lead", -30, 30, 8),  # A game's positions share one ending, so this is the noisiest.
    ):
        for cases, said, seen in thirds(pairs[kind], low, high):
            assert cases >= 20 and abs(said - seen) <= tolerance, (kind, cases, said, seen)

    held, bought, took_money = range(3)
    for sentences, outcome in (
        ([Advice.TOP_BID], held),
        ([Advice.CLOSE_FOR_GIFT], bought),
        ([Advice.FOR_MONEY, Advice.SHARE], took_money),
        ([Advice.CLOSE_FOR_MONEY], took_money),
    ):
        share = fmean(case[outcome] for advice in sentences for case in pairs[advice])
        assert share >= 0.6, (sentences, share)
