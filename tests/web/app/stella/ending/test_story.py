"""Each sentence of the ending, against what is counted here from a record's moves alone."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random
from typing import NamedTuple

import pytest

from game_core import Record, stella
from game_core.stella import autoplay
from tests.web.app.table.endings import LONG, alike, best, listed, points
from web.app.shell import i18n
from web.app.stella.ending import story
from web.app.stella.material import Material
from web.app.table.match import Match

NAMES = ["Ana", "Ben", "Cem", "Dora", "Emil", "Fay", "Gus", "Hal"]


class Round(NamedTuple):
    word: str
    pictures: tuple
    slates: dict
    shows: list

    def markers(self, position):
        return [seat for seat in sorted(self.slates) if position in self.slates[seat]]

    def outcome(self):
        """Each seat's points, and the picture on which it fell."""
        stars, falls = {seat: [] for seat in self.slates}, {}
        for scout, position in self.shows:
            markers = self.markers(position)
            if markers == [scout]:
                falls[scout] = position
            for seat in set(markers) - set(falls):
                stars[seat].append(3 if len(markers) == 2 else 2)
        most = best(self.slates, lambda seat: len(self.slates[seat]))
        return {s: sum(n) - len(n) * (most == [s] and s in falls) for s, n in stars.items()}, falls

    def cost(self, seat):
        sizes = [len(self.markers(position)) for position in self.slates[seat]]
        return sum({1: 0, 2: 3}.get(size, 2) for size in sizes) - self.outcome()[0][seat]

    def address(self, position):
        return f"cards/{self.pictures[position].removeprefix('card:')}.webp"


def play(seed):
    """Few marks on few pictures make ties, and people come and go."""
    rng = Random(seed)
    seats, most, choice = rng.randint(3, 8), rng.choice((1, 2, 10)), rng.choice((10, 15))
    setup = autoplay.deal(seats, rng) | {"first": 0, "seated": rng.randint(3, seats)}
    setup["words"] = [[f"text:Word {n}"] * 2 for n in range(4)]
    players = [{"name": name} for name in NAMES[:seats]]
    record = {"format": 2, "game": "stella", "players": players, "setup": setup, "moves": []}
    match, rounds = Match(Record.from_data(record)), []
    for number in range(4):
        lanterns, guest = match.view().lanterns, rng.randrange(seats)
        if not lanterns[guest].present:
            match.play(stella.Join(guest))
        elif sum(each.present for each in lanterns) > 3:
            match.play(stella.Leave(guest))
        rounds.append(round := Round(f"Word {number}", match.view().pictures, {}, []))
        for seat in match.standing().to_act:
            round.slates[seat] = rng.sample(range(choice), rng.randint(1, most))
            match.play(stella.Mark(seat, tuple(round.slates[seat])))
        while match.view().scout is not None:
            match.play(show := rng.choice(match.legal_moves()))
            round.shows.append((show.seat, show.position))
    return match, rounds


def told(match):
    rounds = [event.view for event in match.events() if isinstance(event, stella.Scored)]
    return story.tell(rounds, Material(match.record), match.names)


@pytest.fixture(scope="module")
def games():
    return [play(seed) for seed in range(200)]


def highlight(match, title):
    return next((each for each in told(match).highlights if each.title == title), None)


def named(seats):
    return listed(NAMES[seat] for seat in sorted(set(seats)))


def addresses(moment):
    return [picture.address for picture in moment.pictures]


def test_each_word_has_all_the_pictures_that_most_agreed_on(games):
    kinds = set()
    for match, rounds in games:
        for round, moment in zip(rounds, told(match).tableau, strict=True):
            counts = Counter(mark for slate in round.slates.values() for mark in slate)
            tied = sorted(best(counts, counts.get))
            agreed, present = counts[tied[0]], len(round.slates)
            kinds.add((agreed == 1, agreed == present, len(tied) > 1))
            assert moment.title == round.word
            if agreed == 1:
                assert (moment.sentence, addresses(moment)) == ("No two agreed", [None])
                continue
            share = f"All {present}" if agreed == present else f"{agreed} of {present}"
            each = f" on each of {len(tied)} pictures" if len(tied) > 1 else ""
            assert moment.sentence == f"{share} agreed{each}"
            assert addresses(moment) == [round.address(position) for position in tied]
            assert [p.caption for p in moment.pictures] == [named(round.markers(p)) for p in tied]
    assert len(kinds) == 5


def test_the_most_alike_share_the_most_of_their_marks_in_the_rounds_that_both_played(games):
    kinds = set()
    for match, rounds in games:
        both, either = Counter(), Counter()
        for round in rounds:
            for a, b in combinations(sorted(round.slates), 2):
                both[a, b] += len(set(round.slates[a]) & set(round.slates[b]))
                either[a, b] += len(set(round.slates[a]) | set(round.slates[b]))
        pairs = sorted(best(either, {p: Fraction(both[p], either[p]) for p in either}.get))
        moment, shared, marked = highlight(match, "Most alike"), both[pairs[0]], either[pairs[0]]
        pairs_named = listed(f"{NAMES[a]} & {NAMES[b]}" for a, b in pairs)
        if not shared:
            assert moment is None
            kinds.add("none")
            continue
        if len(pairs) > 1:
            kinds.add("tie")
            who = f"{len(pairs)} pairs" if len(pairs_named) > 60 else pairs_named
            rest = f"each agreed on {100 * shared / marked:.0f} per cent of their pictures"
        else:
            kinds.add("only" if marked == 1 else "one")
            some = "their only picture" if marked == 1 else f"{shared} of their {marked} pictures"
            who, rest = named(pairs[0]), f"agreed on {some}"
        assert moment.sentence == f"{who} {rest}."
        assert set(moment.seats) == {seat for pair in pairs for seat in pair}
        assert sorted(addresses(moment)) == sorted(
            round.address(position)
            for round in rounds
            for position in range(15)
            if any(set(pair) <= set(round.markers(position)) for pair in pairs)
        )
    assert kinds == {"none", "tie", "only", "one"}


def assert_tells(moment, cases, captions, summary):
    """Each case is a round, a seat and a position."""
    expected = [
        (round.address(position), said)
        for (round, _, position), said in zip(cases, captions, strict=True)
    ]
    assert sorted((each.address, each.caption) for each in moment.pictures) == sorted(expected)
    assert set(moment.seats) == {seat for _, seat, _ in cases}
    tie = f"{named(moment.seats)}: {len(cases)} {summary}"
    assert moment.sentence == (tie if len(cases) > 1 else captions[0])


def test_the_loneliest_mark_is_the_unshared_one_that_most_other_marks_missed(games):
    def others(case):
        return sum(len(slate) for seat, slate in case[0].slates.items() if seat != case[1])

    kinds = set()
    for match, rounds in games:
        lone = [
            (round, seat, position)
            for round in rounds
            for seat, slate in round.slates.items()
            for position in slate
            if round.markers(position) == [seat]
        ]
        cases, moment = best(lone, others), highlight(match, "The loneliest mark")
        kinds.add(min(len(cases), 2))
        assert bool(moment) == bool(cases)
        captions = [
            f"Only {NAMES[seat]} marked this for “{round.word}”. "
            f"The others’ {others(cases[0])} marks all missed it."
            for round, seat, _ in cases
        ]
        if cases:
            assert_tells(moment, cases, captions, "marks that nobody shared.")
    assert kinds >= {1, 2}


def test_the_costliest_fall_lost_the_most_points_and_one_that_cost_nothing_is_not_told(games):
    kinds = set()
    for match, rounds in games:
        falls = [(round, *fall) for round in rounds for fall in round.outcome()[1].items()]
        cases = best((f for f in falls if f[0].cost(f[1])), lambda f: f[0].cost(f[1]))
        moment = highlight(match, "The costliest fall")
        kinds.add(min(len(cases), 2))
        assert bool(moment) == bool(cases)
        if cases:
            cost = points(cases[0][0].cost(cases[0][1]))
            captions = [
                f"{NAMES[seat]} fell on this for “{round.word}”. It cost {cost}."
                for round, seat, _ in cases
            ]
            assert_tells(moment, cases, captions, f"falls that cost {cost} each.")
    assert kinds == {0, 1, 2}


def test_everybody_is_mentioned_with_their_best_round_or_with_what_they_did(games):
    kinds = set()
    for match, rounds in games:
        for seat, mention in zip(range(len(match.names)), told(match).mentions, strict=True):
            scores = {r.word: r.outcome()[0][seat] for r in rounds if seat in r.slates}
            marks = sum(len(round.slates.get(seat, ())) for round in rounds)
            words = best(scores, scores.get)
            if not scores:
                kind, expected = "absent", "Watched the others"
            elif not any(scores.values()):
                kind, expected = "none", f"Made {marks} mark{'s' * (marks > 1)}, and no star"
            else:
                kind = "tie" if len(words) > 1 else "one"
                when = f"in each of {len(words)} rounds" if kind == "tie" else f"for “{words[0]}”"
                expected = f"Shone with {points(scores[words[0]])} {when}"
            kinds.add(kind)
            assert mention == expected
    assert kinds == {"absent", "none", "tie", "one"}


def test_where_all_mark_the_same_nobody_is_lonely_and_nobody_falls():
    (moment,) = told(Match(Record.from_data(alike(LONG)))).highlights
    assert moment.sentence == "28 pairs each agreed on 100 per cent of their pictures."
    assert all(name in moment.pictures[0].caption for name in LONG)


def test_real_cards_are_numbers_and_words_that_were_read_out_are_rounds():
    record = alike(NAMES[:3], slate=(6,))
    record["setup"] |= {
        "pictures": [f"real:{n}" for n in range(30)],
        "words": [["spoken:"] * 2] * 4,
    }
    i18n.use("de")
    tale = told(Match(Record.from_data(record)))
    assert [moment.title for moment in tale.tableau] == [f"Runde {n}" for n in (1, 2, 3, 4)]
    assert {(p.address, p.number) for moment in tale.moments for p in moment.pictures} == {
        (None, 7)
    }
    assert tale.highlights[0].pictures[0].caption.endswith(" in Runde 1")
