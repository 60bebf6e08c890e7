"""One-line builders for positions of Nefertiti."""

from random import Random

import pytest

from game_core import IllegalMove
from game_core import nefertiti as rules
from game_core.nefertiti import Close, Place, TakeMoney
from game_core.nefertiti.pieces import COPIES, MARKETS
from game_core.nefertiti.stalls import Servant

# Giza opens with the first four cards, Akhetaten and Abu Simbel with the next, then Luxor.
TOP = "harp chair mirror statuette necklace goldwork senet double_senet".split() * 2  # noqa: SIM905
DECK = [
    *TOP,
    *(card for card, n in COPIES.items() for _ in range(n - TOP.count(card))),
    "akhenaten",
]
NEVER = {"rule": "crowd", "servants": 99}
ROWS = ("0 1 2 3", "4 5 6 7", "2c 3r 3p 20")


def edition(closes=NEVER, rows=ROWS, **changes):
    """The house edition as plain data, with the same stall everywhere."""
    markets = {
        market: {side: {"closes": dict(closes), "rows": list(rows)} for side in ("left", "right")}
        for market in MARKETS
    }
    return rules.house_edition().to_data() | {"markets": markets} | changes


def setup(first=0, **stall):
    stalls = dict.fromkeys(MARKETS, "left")
    return {"first": first, "stalls": stalls, "deck": list(DECK), "edition": edition(**stall)}


def game(seats=4, first=0, closes=NEVER, rows=ROWS, giza=None, **players):
    """A new game. `giza` changes that market; `deben=[1, 2]` and so on change the first seats."""
    state = rules.start(seats, setup(first, closes=closes, rows=rows))
    for field, values in players.items():
        for seat, value in enumerate(values):
            changed = {field: tuple(value.split()) if field == "gifts" else value}
            player = state.players[seat]._replace(**changed)
            state = state._replace(players=state.players_with(seat, player))
    return with_market(state, "giza", **giza or {})


def with_market(state, name, **changes):
    return state._replace(markets=state.markets_with(state.market(name)._replace(**changes)))


def after(state, *moves):
    for move in moves:
        state, _ = rules.play(state, move)
    return state


def events(state, move):
    """With their types, since named tuples of different types can be equal."""
    return typed(*rules.play(state, move)[1])


def typed(*happenings):
    return [(type(event), event) for event in happenings]


def place(state, *spaces, market="giza"):
    """Whoever is to act places on each of the spaces."""
    for space in spaces:
        state = after(state, Place(state.to_act, market, space))
    return state


def closing(*bids, **options):
    """Giza has just closed with these bids, such as `"4p"`, of seats 0, 1 and so on."""
    state = game(rows=[*bids, "99"], **options)
    spaces = state.market("giza").stall.spaces
    servants = tuple(Servant(seat, spaces[seat, 0]) for seat in range(len(bids)))
    state = with_market(state, "giza", servants=servants)
    players = state.players_with(0, state.players[0]._replace(servants=0))
    return after(state._replace(players=players), Close(0, "giza"))


def settle(state):
    """Settle every servant: with money where that is allowed, or else with the first choice."""
    while state.phase is rules.Phase.SETTLE:
        moves = rules.legal_moves(state)
        state = after(
            state, TakeMoney(state.to_act) if TakeMoney(state.to_act) in moves else moves[0]
        )
    return state


def refusal(state, move):
    with pytest.raises(IllegalMove) as raised:
        rules.play(state, move)
    return raised.value.reason


def playout(seed, seats=4, values=None):
    """Every state of a game of random moves."""
    rng = Random(seed)
    state = rules.start(seats, rules.deal(seats, values or rules.house_edition(), rng))
    while moves := rules.legal_moves(state):
        yield state
        state = after(state, rng.choice(moves))
    yield state
