"""Plays Nefertiti by touch."""

import json
from pathlib import Path

from game_core import Record, nefertiti, replay
from game_core.nefertiti.pieces import KIND_OF

RECORDS = Path(__file__).parents[1] / "records"


def recorded(name, moves=None):
    """A recorded game as plain data, cut off after so many moves."""
    record = json.loads((RECORDS / f"nefertiti-{name}.json").read_text("utf-8"))
    return record | {"moves": record["moves"][:moves]}


def steps(record):
    return replay(Record.from_json(json.dumps(record)))


def first(name, wanted):
    """A recorded game up to the first move for which `wanted(state, move)` holds, and that move."""
    game = steps(recorded(name))
    index = next(n for n, step in enumerate(game) if wanted(step.state, game[n + 1].move))
    return recorded(name, index), game[index + 1].move


def target(*words):
    return f'.board [data-target="{" ".join(map(str, words))}"]'


def stage(tablet):
    return tablet.find(".table").get_attribute("data-stage")


def taps(move, state):
    """What a player taps for `move`. Worked out here anew, as a check on the page."""
    closing = state.closing and state.closing.market
    hire = [("character", move.character)] if isinstance(move, nefertiti.Hire) else []
    match move:
        case nefertiti.Place():
            return [("space", move.market, *move.space)]
        case nefertiti.Close():
            return [("market", move.market)]
        case nefertiti.Buy():
            return [("gift", closing, slot) for slot in move.slots]
        case nefertiti.TakeMoney():
            return [("reserve", closing)]
        case nefertiti.Forfeit(card=str(card)):
            return [("holding", move.seat, KIND_OF[card])]
        case nefertiti.HireScribe():
            return [*hire, ("holding", move.seat, move.kind)]
        case nefertiti.HireTreasurer():
            return [*hire, ("reserve", move.market)]
        case nefertiti.HireThief():
            return [*hire, ("gift", move.market, move.slot)]
        case nefertiti.HireRoyalServant():
            return [*hire, ("kind", move.kind)]
        case nefertiti.HireMerchant():
            give, take = KIND_OF[move.give], KIND_OF[move.take]
            return [*hire, ("holding", move.seat, give), ("holding", move.opponent, take)]
    return hire


def choose(tablet, move, state=None):
    """Put `move` together on the board, without confirming it."""
    state = state or tablet.state()
    wanted = taps(move, state)
    for words in wanted:
        if not tablet.find(target(*words)).count():  # On a phone
            tablet.do("pane")
        enlarge = f'[data-market="{words[1]}"] [data-do="enlarge"]'
        if words[0] == "space" and tablet.find(enlarge).count():
            tablet.tap(enlarge).tap(target(*words).replace(".board", "dialog"))
        else:
            tablet.tap(target(*words))
    # Moves with the same taps are offered in turn, the strongest card first.
    alike = [other for other in nefertiti.legal_moves(state) if taps(other, state) == wanted]
    alike.sort(key=lambda other: -getattr(other, "strength", 0))
    for _ in range(alike.index(move)):
        tablet.do("vary")


def is_forced(state):
    return len(nefertiti.legal_moves(state)) == 1


def make(tablet, move, state=None, chosen=None):
    """Make any legal move. For a roll, the page throws dice of its own.

    `chosen()` is called before the move is confirmed.
    """
    state = state or tablet.state()
    if is_forced(state):
        tablet.until(lambda: tablet.state() != state, "the forced move")
        return tablet.settle()
    if isinstance(move, nefertiti.Roll):
        return tablet.do("roll")
    choose(tablet, move, state)
    if chosen:
        chosen()
    return tablet.do("confirm")


def follow(tablet, record, start=0, watch=None, chosen=None):
    """Make a record's moves from `start` on, calling `watch(index)` before each.

    Where the page's own roll ends otherwise than the record's, the saved game is put right.
    """
    recorded_steps = steps(record)
    for index in range(start, len(record["moves"])):
        now, then = recorded_steps[index : index + 2]
        if watch:
            watch(index)
        make(tablet, then.move, now.state, chosen)
        if isinstance(then.move, nefertiti.Roll) and tablet.state() != then.state:
            tablet.resume(record | {"moves": record["moves"][: index + 1]})
