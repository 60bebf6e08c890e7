"""What every game promises, for every number of players and under any edition."""

import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game_core import IllegalMove, Player, Record, load_game, nefertiti, replay, stella
from game_core.nefertiti.pieces import CARDS, COPIES, KINDS, MARKETS
from tests.game_core.nefertiti.editions import random_edition

LONGEST_GAME = 3000


class Stella:
    name, seats = "stella", stella.SEATS

    def deal(self, seats, rng):
        pictures = [f"picture {number}" for number in range(40)]
        setup = stella.deal(seats, pictures, [(f"up {n}", f"down {n}") for n in range(6)], rng)
        return setup | {"young": rng.sample(range(seats), rng.randint(0, 1))}

    def unlisted(self, state, rng):
        """Ways to mark are not listed; here is one for each seat that has yet to mark."""
        return [
            stella.Mark(seat, tuple(rng.sample(range(15), rng.choice(state.allowed_marks))))
            for seat in state.unmarked
        ]

    def conceivable(self, state, seat):
        return [stella.SwitchWord(seat), *(stella.Show(seat, at) for at in range(-1, 16))]

    def with_other_secrets(self, state, viewer, rng):
        if state.phase is stella.Phase.SCORED:
            return state
        hidden = sorted(set(range(15)) - {shown.position for shown in state.shown})
        slates = list(state.slates)
        for seat in state.seats:
            if seat != viewer and (unshown := state.unshown(seat)):
                number = len(unshown) if not state.unmarked else rng.randint(1, 10)
                slates[seat] = slates[seat] - unshown | set(rng.sample(hidden, number))
        words = state.words[: state.round + 1] + (("other", "words"),) * (3 - state.round)
        return replace(state, slates=tuple(slates), pile=state.pile[::-1], words=words)


class StellaWithGuests(Stella):
    seats = stella.SEATS[1:]

    def deal(self, seats, rng):
        seated = rng.randint(3, seats)
        return super().deal(seated, rng) | {"seated": seated}

    def unlisted(self, state, rng):
        """Between rounds, as many ways to come and go as to mark."""
        moves = super().unlisted(state, rng)
        if not any(state.slates):
            moves += map(stella.Join, sorted(state.absent))
            moves += map(stella.Leave, state.present if len(state.present) > 3 else ())
        return moves


class Nefertiti:
    name, seats = "nefertiti", nefertiti.SEATS

    def __init__(self, edition):
        self.edition = edition

    def deal(self, seats, rng):
        return nefertiti.deal(seats, self.edition(rng), rng)

    def unlisted(self, state, rng):
        return []

    def conceivable(self, state, seat):
        n, slots, strengths = nefertiti, range(-1, 5), range(7)
        spaces = list(product(range(-1, 7), repeat=2))
        faces = [dice for number in range(4) for dice in product(range(1, 7), repeat=number)]
        return [
            *(n.Place(seat, *where) for where in product(MARKETS, spaces)),
            *(n.Roll(seat, dice) for dice in [*faces, (0,), (7,), (1, 7)]),
            *(n.Close(seat, market) for market in MARKETS),
            *(n.Buy(seat, some) for size in range(5) for some in combinations(slots, size)),
            n.TakeMoney(seat),
            *(n.Forfeit(seat, card) for card in (*CARDS, None)),
            *(n.HireScribe(seat, *how) for how in product(strengths, KINDS)),
            *(n.HireVizier(seat, strength) for strength in strengths),
            *(n.HireTreasurer(seat, market) for market in MARKETS),
            n.HireForeman(seat),
            *(n.HireThief(seat, *where) for where in product(MARKETS, slots)),
            *(n.HireMerchant(seat, *how) for how in product(CARDS, range(-1, 5), CARDS)),
            *(n.HireRoyalServant(seat, kind) for kind in KINDS),
        ]

    def with_other_secrets(self, state, viewer, rng):
        return state._replace(deck=tuple(rng.sample(state.deck, len(state.deck))))


STELLA = {"stella": Stella(), "guests": StellaWithGuests()}
NEFERTITI = {
    "nefertiti": Nefertiti(lambda rng: nefertiti.house_edition()),
    "any edition": Nefertiti(random_edition),
}


def tables(kinds):
    return pytest.mark.parametrize(
        ("table", "seats"),
        [
            pytest.param(table, seats, id=f"{label} for {seats}")
            for label, table in kinds.items()
            for seats in table.seats
        ],
    )


every_table = tables(STELLA | NEFERTITI)


def playouts(number):
    """Seeds of whole games; there is nothing to gain from shrinking one."""
    options = settings(
        max_examples=number, derandomize=True, deadline=None, phases=[Phase.generate]
    )
    return lambda test: options(given(seed=st.integers(0, 2**32))(test))


def playout(table, seats, rng):
    """A record of random moves, and the state and events after each, the deal first."""
    game, setup = load_game(table.name), table.deal(seats, rng)
    record = Record(table.name, tuple(Player(f"Seat {seat}") for seat in range(seats)), setup)
    steps = [(state := game.start(seats, setup), ())]
    while moves := [*game.legal_moves(state), *table.unlisted(state, rng)]:
        move = rng.choice(moves)
        state, events = game.play(state, move)
        record = record.after(move)
        steps.append((state, events))
        assert len(steps) < LONGEST_GAME
    return record, steps


def accepts(game, state, move):
    try:
        game.play(state, move)
    except IllegalMove:
        return False
    return True


@every_table
@playouts(10)
def test_a_game_never_gets_stuck_and_ends_with_winners(table, seats, seed):
    game = load_game(table.name)
    _, steps = playout(table, seats, Random(seed))
    *running, end = (game.standing(state) for state, _ in steps)
    assert all(now.to_act and not now.finished and not now.winners for now in running)
    assert end.finished and not end.to_act
    if seats == 2:
        assert end.scores[0] == end.scores[1] <= stella.SKY
        assert end.winners == ((0, 1) if end.scores[0] >= 9 else ())
    else:
        assert {end.scores[seat] for seat in end.winners} == {max(end.scores)}


@every_table
@playouts(4)
def test_every_listed_move_is_accepted_and_no_other(table, seats, seed):
    game, rng = load_game(table.name), Random(seed)
    _, steps = playout(table, seats, rng)
    for state, _ in [*rng.sample(steps, 15), steps[-1]]:
        listed = game.legal_moves(state)
        movers = {*game.standing(state).to_act, rng.randint(-1, seats)} | {m.seat for m in listed}
        tried = [move for seat in movers for move in table.conceivable(state, seat)]
        assert Counter(move for move in tried if accepts(game, state, move)) == Counter(listed)


@every_table
@playouts(5)
def test_a_record_survives_the_round_trip(table, seats, seed):
    record, steps = playout(table, seats, Random(seed))
    read = Record.from_json(record.to_json())
    assert read == record
    assert [(step.state, step.events) for step in replay(read)] == steps


@every_table
@playouts(3)
def test_every_move_survives_the_trip_through_plain_data(table, seats, seed):
    game = load_game(table.name)
    for state, _ in playout(table, seats, Random(seed))[1][::5]:
        listed = list(game.legal_moves(state))
        assert [game.read_move(json.loads(json.dumps(move.to_data()))) for move in listed] == listed


@every_table
@playouts(3)
def test_playing_on_leaves_earlier_states_as_they_were(table, seats, seed):
    game = load_game(table.name)
    record, steps = playout(table, seats, Random(seed))
    for index in range(0, len(record.moves), 20):
        state, printed = steps[index][0], repr(steps[index][0])
        game.legal_moves(state)
        assert game.play(state, game.read_move(record.moves[index])) == steps[index + 1]
        assert repr(state) == printed


@every_table
@playouts(3)
def test_a_view_stays_the_same_when_the_secrets_change(table, seats, seed):
    game, rng = load_game(table.name), Random(seed)
    changed = 0
    for state, _ in playout(table, seats, rng)[1]:
        viewer = rng.choice([None, *range(seats)])
        other = table.with_other_secrets(state, viewer, rng)
        changed += other != state
        assert game.view(other, viewer) == game.view(state, viewer)
    assert changed


@tables(STELLA)
@playouts(5)
def test_stellas_pictures_are_each_laid_once_and_its_events_account_for_every_point(
    table, seats, seed
):
    record, steps = playout(table, seats, Random(seed))
    laid, totals = list(steps[0][0].pictures), [0] * seats
    for state, events in steps:
        for event in events:
            if isinstance(event, stella.RoundBegan):
                laid += [state.pictures[position] for position in event.fresh]
            if isinstance(event, stella.Joined):
                totals[event.seat] += event.added
            if isinstance(event, stella.Scored):
                for seat, lantern in enumerate(event.view.lanterns):
                    assert lantern.points >= 0 and (lantern.present or not lantern.points)
                    totals[seat] += lantern.points
        assert (len(set(state.pictures)), list(state.totals)) == (15, totals)
    assert laid == record.setup["pictures"]


@tables(NEFERTITI)
@playouts(20)
def test_deben_seals_servants_and_cards_are_conserved(table, seats, seed):
    gone = Counter()
    for state, events in playout(table, seats, Random(seed))[1]:
        players, markets = state.players, state.markets
        purses = [player.deben for player in players] + [market.reserve for market in markets]
        assert (sum(purses), min(purses) >= 0) == ({3: 33, 4: 40}[seats], True)

        seals = [state.supply, *(p.seals for p in players), *(m.sealed for m in markets)]
        assert (sum(seals), min(seals) >= 0) == (12, True)

        away = Counter(servant.seat for market in markets for servant in market.servants)
        assert [player.servants + away[seat] for seat, player in enumerate(players)] == [4] * seats

        for event in events:
            if isinstance(event, nefertiti.Discarded | nefertiti.Forfeited) and event.card:
                gone[event.card] += 1
            gone["akhenaten"] += isinstance(event, nefertiti.AkhenatenArrived)
        held = Counter(card for holder in (*players, *markets) for card in holder.gifts if card)
        assert held + Counter(state.deck) + gone == Counter(COPIES, akhenaten=1)


@tables(NEFERTITI)
@playouts(10)
def test_the_events_account_for_every_coin(table, seats, seed):
    def purses(state):
        reserves = {market.name: market.reserve for market in state.markets}
        return reserves | {seat: player.deben for seat, player in enumerate(state.players)}

    _, steps = playout(table, seats, Random(seed))
    ledger = purses(steps[0][0])
    for state, events in steps:
        for event in events:
            if sign := {nefertiti.Received: 1, nefertiti.Paid: -1}.get(type(event)):
                ledger[event.seat] += sign * event.deben
                ledger[event.market] -= sign * event.deben
        assert ledger == purses(state)
