"""Finished games with random moves, for the chronicle."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from game_core import Player, Record, load_game, nefertiti, stella
from game_core.stella import bots

NAMES = ("Ana", "Ben", "Cem", "Dora", "Emil", "Zoë")


def finished(title, players, rng, number=0):
    """A `Player` or a name for each seat. Games are dated by their `number`."""
    players = tuple(Player(each) if isinstance(each, str) else each for each in players)
    game, seats = load_game(title), len(players)
    if title == "stella":
        setup = bots.deal(seats, rng)
    else:
        setup = nefertiti.deal(seats, nefertiti.house_edition(), rng)
    state, moves = game.start(seats, setup), []
    while to_act := game.standing(state).to_act:
        if title == "stella" and state.scout is None:
            move = stella.Mark(to_act[0], tuple(rng.sample(range(8), rng.randint(2, 5))))
        else:
            move = rng.choice(game.legal_moves(state))
        state, _events = game.play(state, move)
        moves.append(move.to_data())
    started = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)).isoformat()
    record = Record(title, players, setup, extras={"id": f"game-{number}", "started": started})
    return replace(record, moves=tuple(moves))


def evenings(rng, count):
    """Names come in any letter case, beside unnamed seats and a computer called Ben."""
    for number in range(count):
        names = [rng.choice([name, name.upper()]) for name in rng.sample(NAMES, 3)]
        has_ben = "ben" in map(str.lower, names)
        extra = rng.choice([[], [""], [Player("" if has_ben else "Ben", {"computer": "normal"})]])
        players = rng.sample([*names, *extra], 3 + len(extra))
        yield finished("nefertiti" if number % 4 == 3 else "stella", players, rng, number)
