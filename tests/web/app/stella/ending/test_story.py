"""Each sentence of the ending, against what is counted here from a record's moves alone."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

import pytest

from game_core import Record, stella
from game_core.stella import autoplay
from tests.web.app.table.endings import LONG, alike, best, listed
from web.app.shell import i18n
from web.app.stella.ending import score, story
from web.app.stella.material.material import Material
from web.app.table.match import Match

NAMES = ["Ana", "Ben", "Cem", "Dora", "Emil", "Fay", "Gus", "Hal"]


class Round(NamedTuple):
    word: str
    pictures: tuple
    slates: dict
    shows: list
    young: list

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
        most = [] if most[0] in self.young else most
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
    young = setup["young"] = rng.sample(range(seats), rng.choice((0, 1, 2)))
    players = [{"name": name} for name in NAMES[:seats]]
    record = {"format": 2, "game": "stella", "players": players, "setup": setup, "moves": []}
    match, rounds = Match(Record.from_data(record)), []
    for number in range(4):
        lanterns, guest = match.view().lanterns, rng.randrange(seats)
        if not lanterns[guest].present:
            match.play(stella.Join(guest))
        elif sum(each.present for each in lanterns) > 3:
            match.play(stella.Leave(guest))
        rounds.append(round := Round(f"Word {number}", match.view().pictures, {}, [], young))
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


def tops(moments):
    return [address for moment in moments if (address := addresses(moment)[0])]


def test_no_picture_lies_on_top_of_two_piles(games):
    for match, _rounds in games:
        on_top = tops(told(match).moments)
        assert len(on_top) == len(set(on_top))


def test_each_word_has_its_favourite_pictures_and_says_who_chose_them(games):
    kinds = set()
    for match, rounds in games:
        tableau = told(match).tableau
        for round, moment in zip(rounds, tableau, strict=True):
            assert moment.title == round.word
            chosen = {round.address(position): round.markers(position) for position in range(15)}
            shared = {address for address in chosen if len(chosen[address]) > 1}
            elsewhere = set(tops(each for each in tableau if each is not moment))
            if not addresses(moment)[0]:
                kinds.add(moment.sentence)
                assert shared <= elsewhere
                said = "An old favourite again" if shared else "Everybody saw it differently"
                assert moment.sentence == said
                continue
            who, these = moment.sentence.split(" chose ")
            assert these == ("this" if len(moment.pictures) == 1 else "these")
            for picture in moment.pictures:
                seats = chosen[picture.address]
                share = Fraction(len(seats), len(round.slates))
                assert picture.caption == named(seats)
                assert all(len(chosen[other]) <= len(seats) for other in shared - elsewhere)
                assert {
                    "Everybody": share == 1,
                    "Most of you": 0.5 < share < 1,
                    "Half of you": share == 0.5,
                    "A few of you": share < 0.5 and len(seats) > 1,
                    named(seats): True,
                }[who]
            kinds.add("names" if " and " in who else who)
    assert len(kinds) == 7


def test_the_most_alike_share_the_most_of_their_marks_in_the_rounds_that_both_played(games):
    kinds = set()
    for match, rounds in games:
        both, either = Counter(), Counter()
        for round in rounds:
            for a, b in combinations(sorted(round.slates), 2):
                both[a, b] += len(set(round.slates[a]) & set(round.slates[b]))
                either[a, b] += len(set(round.slates[a]) | set(round.slates[b]))
        pairs = sorted(best(either, {p: Fraction(both[p], either[p]) for p in either}.get))
        moment = highlight(match, "Most alike")
        kinds.add(min(len(pairs), 2) if both[pairs[0]] else 0)
        if not both[pairs[0]]:
            assert moment is None
            continue
        who = listed(f"{NAMES[a]} & {NAMES[b]}" for a, b in pairs)
        assert moment.sentence == (
            f"{'Many of you' if len(who) > 60 else who} were on the same wavelength."
            if len(pairs) > 1
            else f"No two thought more alike than {named(pairs[0])}."
        )
        assert set(moment.seats) == {seat for pair in pairs for seat in pair}
        assert sorted(filter(None, addresses(moment))) == sorted(
            round.address(position)
            for round in rounds
            for position in range(15)
            if any(set(pair) <= set(round.markers(position)) for pair in pairs)
        )
    assert kinds == {0, 1, 2}


def cases(moment, rounds, pattern):
    """For each picture the round, the seat and the position, and the rest of its caption."""
    for picture in moment.pictures:
        name, number, rest = re.fullmatch(pattern, picture.caption).groups()
        round, seat = rounds[int(number)], NAMES.index(name)
        yield round, seat, [*map(round.address, range(15))].index(picture.address), rest
    said = moment.sentence
    assert said == picture.caption or said.startswith(f"{named(moment.seats)} ")


def test_what_is_one_of_a_kind_was_marked_by_nobody_else_and_by_no_young_player(games):
    sizes = set()
    for match, rounds in games:
        if moment := highlight(match, "One of a kind"):
            found = list(cases(moment, rounds, r"Only (\w+) thought of this for “Word (.)”(.)"))
            assert all(round.markers(at) == [seat] for round, seat, at, _ in found)
            assert set(moment.seats) == {seat for _, seat, *_ in found} - set(rounds[0].young)
            sizes.add(len(found))
    assert sizes >= {1, 2}


def test_a_brave_try_was_a_fall_that_cost_so_many_stars_and_no_young_players(games):
    sizes = set()
    for match, rounds in games:
        if moment := highlight(match, "A brave try"):
            pattern = r"(\w+) risked this for “Word (.)”, and it cost (.+)\."
            found = list(cases(moment, rounds, pattern))
            for round, seat, position, cost in found:
                assert round.outcome()[1][seat] == position
                assert cost == ("a star" if round.cost(seat) == 1 else f"{round.cost(seat)} stars")
            assert set(moment.seats) == {seat for _, seat, *_ in found} - set(rounds[0].young)
            sizes.add(len(found))
    assert sizes >= {1, 2}


def test_the_sums_tell_everybodys_falls_but_those_of_the_young(games):
    for match, rounds in games:
        views = [event.view for event in match.events() if isinstance(event, stella.Scored)]
        lines = score.final_score(views, Material(match.record)).lines
        for round, line in zip(rounds, lines, strict=False):
            fallen = {seat for seat, remark in enumerate(line.remarks) if "fell" in remark}
            assert fallen == set(round.outcome()[1]) - set(round.young)


def true_of(seat, rounds):
    """All the good things that could be said of a seat."""
    played = [round for round in rounds if seat in round.slates]
    stars = [round.outcome()[0][seat] for round in played]
    marks, together, super_sparks, helped = Counter(), Counter(), Counter(), False
    for round in rounds:
        marks.update({each: len(slate) for each, slate in round.slates.items()})
        together.update(
            o for p in round.slates.get(seat, ()) for o in round.markers(p) if o != seat
        )
        fallen = set()
        for scout, position in round.shows:
            markers = round.markers(position)
            fallen |= {scout} if markers == [scout] else set()
            super_sparks.update(set(markers) - fallen if len(markers) == 2 else ())
            helped |= seat in markers and bool(set(markers) - fallen - {seat})
    claims = {
        "Watched the others": not played,
        "Had the most super-sparks": best(super_sparks, super_sparks.get) == [seat],
        "Had the most ideas": best(marks, marks.get) == [seat],
        "Got better with every round": len(stars) > 2 and all(a < b for a, b in pairwise(stars)),
        "Never fell": len(stars) > 2 and not any(seat in round.outcome()[1] for round in played),
        "Won stars in every round": len(stars) == 4 and all(stars),
        "Helped others to their stars": helped,
        "Saw what nobody else saw": any(r.markers(p) == [seat] for r in played for p in range(15)),
    }
    claims |= {f"Thought most like {NAMES[each]}": True for each in best(together, together.get)}
    for round in played:
        won = round.outcome()[0]
        claims[f"Won the most stars for “{round.word}”"] = best(won, won.get) == [seat]
    return {claim for claim, holds in claims.items() if holds}


def test_everybody_is_mentioned_with_something_good_and_true_and_if_possible_their_own(games):
    kinds = set()
    for match, rounds in games:
        mentions = told(match).mentions
        for seat, mention in zip(range(len(match.names)), mentions, strict=True):
            assert mention in true_of(seat, rounds)
            kinds.add(mention[:14])
        said = {mention[:14] for mention in mentions}
        for mention in {each for each in mentions if mentions.count(each) > 1}:
            seats = [seat for seat, each in enumerate(mentions) if each == mention]
            assert any({claim[:14] for claim in true_of(seat, rounds)} <= said for seat in seats)
    assert len(kinds) == 10


def test_where_all_mark_the_same_nobody_is_alone_and_nobody_falls():
    (moment,) = told(Match(Record.from_data(alike(LONG)))).highlights
    assert moment.sentence == "Many of you were on the same wavelength."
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
    cards = [p for moment in tale.moments for p in moment.pictures if p.drawing == "s-card"]
    assert {(card.address, card.number) for card in cards} == {(None, 7)}
    assert tale.highlights[0].pictures[1].caption.endswith(" in Runde 1")
