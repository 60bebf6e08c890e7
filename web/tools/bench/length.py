"""Time per move at ten times the usual length of Nefertiti. Stella always has four rounds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean
from time import process_time

from game_core import Move, Player, Record, nefertiti, replay
from web.tools.bench.figures import Figure, medians
from web.tools.bench.lab import Lab, Tab

USUAL = 130  # moves among four players
LENGTHS = (USUAL, 10 * USUAL)
ATTEMPTS = 30  # at each closing of the long game, of which the slowest is kept
TIMED = 40  # moves, which end at each of these lengths


def length(lab: Lab) -> Iterator[Figure]:
    record = long_game()
    short, long = (replace(record, moves=record.moves[:moves]) for moves in LENGTHS)
    times = medians(10 * lab.rounds, {"short": partial(_core, short), "long": partial(_core, long)})
    yield Figure("Move at 10× the length, core", "µs", 1, times["long"], times["short"])
    with lab.tablet() as tablet:
        tab = Tab(tablet)
        tab.visit(lab.site, "cached()")
        _page(tab, short)  # Imports the game
        trials = {"short": partial(_page, tab, short), "long": partial(_page, tab, long)}
        times = medians(lab.rounds, trials)
    yield Figure("Move at 10× the length, page", "ms", 1, times["long"], times["short"])


def long_game() -> Record:
    """A legal game in which gifts are bought only to keep trade alive."""
    players, rng = tuple(map(Player, "ABCD")), Random(1)
    while True:
        setup = nefertiti.deal(len(players), _costly_edition(), rng)
        state, moves = nefertiti.start(len(players), setup), list[Move]()
        while state.phase is not nefertiti.Phase.OVER:
            attempts = [_until_settled(state, rng) for _ in range(ATTEMPTS)]
            state, stretch = max(attempts, key=lambda attempt: _dawdling(*attempt))
            moves += stretch
        if len(moves) > LENGTHS[-1] + USUAL:
            return Record("nefertiti", players, setup, tuple(move.to_data() for move in moves))


def _costly_edition() -> nefertiti.Edition:
    """The highest bid must buy if it can, so only prices that nobody can pay let a game last."""
    stall = {"closes": {"rule": "crowd", "servants": 5}, "rows": ["0 1 90", "91 92 93", "94 95 96"]}
    markets = {market: {"left": stall, "right": stall} for market in nefertiti.MARKETS}
    return nefertiti.read_edition(nefertiti.house_edition().to_data() | {"markets": markets})


def _until_settled(state: nefertiti.State, rng: Random) -> tuple[nefertiti.State, list[Move]]:
    moves, events = list[Move](), tuple[nefertiti.Event, ...]()
    while not any(isinstance(event, nefertiti.Switched) for event in events):
        moves.append(rng.choice(nefertiti.legal_moves(state)))
        state, events = nefertiti.play(state, moves[-1])
    return state, moves


def _dawdling(state: nefertiti.State, moves: list[Move]) -> tuple[bool, int, int]:
    bought = sum(len(move.slots) for move in moves if isinstance(move, nefertiti.Buy))
    return state.waiting is not None, -bought, len(moves)


def _core(record: Record) -> float:
    """Microseconds to list the moves, make one and view the result."""
    steps = replay(record)[-TIMED - 1 :]
    start = process_time()
    for before, after in pairwise(steps):
        assert after.move
        nefertiti.legal_moves(before.state)
        nefertiti.view(nefertiti.play(before.state, after.move)[0])
    return (process_time() - start) / TIMED * 1e6


def _page(tab: Tab, record: Record) -> float:
    """Milliseconds that the handlers take for a move's taps, with drawing and saving."""
    saved = replace(record, moves=record.moves[:-TIMED]).to_json()
    tab.ask("resume", {"format": 1, "record": saved, "notes": "{}", "revision": 1})
    times: list[float] = tab.ask("play", TIMED)
    tab.ask("goHome")
    return mean(times)
