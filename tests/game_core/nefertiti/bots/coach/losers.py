"""Three ways to lose to `hard` on purpose. Run this module to record the games in `lost/` anew."""

from itertools import count
from pathlib import Path
from random import Random

from game_core import Player, Record
from game_core import nefertiti as rules
from game_core.nefertiti import Place, TakeMoney
from game_core.nefertiti.bots import suggest

FOLDER = Path(__file__).with_name("lost")


def hard(seen, rng):
    """Time passes only when the clock is read, so the games repeat."""
    return suggest(seen, "hard", rng, seconds=9, clock=count().__next__)


def bids(seen, moves):
    spaces = {market.name: market.stall.spaces for market in seen.markets}
    return {move: spaces[move.market][move.space].bid for move in moves if isinstance(move, Place)}


def never_hires(seen, moves, rng):
    return hard(seen._replace(characters=()), rng)


def hoards(seen, moves, rng):
    """Bids low, and takes the money whenever it may."""
    if offers := bids(seen, moves):
        return min(offers, key=offers.get)
    return TakeMoney(seen.to_act) if TakeMoney(seen.to_act) in moves else hard(seen, rng)


def overbids(seen, moves, rng):
    """Every other time, takes the dearest space, whatever is in the purse."""
    offers = bids(seen, moves)
    return max(offers, key=offers.get) if offers and rng.random() < 0.5 else hard(seen, rng)


def lost(name):
    return Record.from_json((FOLDER / f"{name}.json").read_bytes())


def record_game(loser):
    rng = Random(1)
    setup = rules.deal(4, rules.house_edition(), rng)
    players = (Player("Ana"), *[Player("", {"computer": "hard"})] * 3)
    record, state = Record("nefertiti", players, setup), rules.start(4, setup)
    while moves := rules.legal_moves(state):
        seen = rules.view(state)
        move = hard(seen, rng) if state.to_act or state.phase == "roll" else loser(seen, moves, rng)
        record, (state, _) = record.after(move), rules.play(state, move)
    (FOLDER / f"{loser.__name__}.json").write_text(record.to_json() + "\n", "utf-8")


if __name__ == "__main__":
    for each in (never_hires, hoards, overbids):
        record_game(each)
