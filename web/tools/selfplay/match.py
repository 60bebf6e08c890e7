"""This version's `hard` against three of another version's, with equal processor time."""

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import fmean
from time import process_time
from types import ModuleType

from game_core import Player, Record, nefertiti
from game_core.nefertiti import bots
from web.tools.selfplay.editions import varied_edition

SEATS = 4
FIRST_SEED = 100_000  # Beyond those of the training
Z = 1.96  # For an interval of 95%


def play(folder: Path, games: int, seconds: float, records: Path | None) -> Iterator[str]:
    """Says how it stands after each game. One game in five has a varied edition."""
    other, other_bots = _other_version(folder)
    wins, leads, ours, theirs = 0.0, [], list[float](), list[float]()
    for number in range(games):
        rng = Random(FIRST_SEED + number)
        edition = varied_edition(rng) if number % 5 == 4 else nefertiti.house_edition()
        setup = nefertiti.deal(SEATS, edition, rng) | {"first": number % SEATS}
        record = Record("nefertiti", (Player(""),) * SEATS, setup)
        state, twin = nefertiti.start(SEATS, setup), other.start(SEATS, setup)
        while moves := nefertiti.legal_moves(state):
            if state.phase is nefertiti.Phase.ROLL or len(moves) == 1:
                move = rng.choice(moves)
            else:
                began = process_time()
                if state.to_act:
                    seen = other.view(twin)
                    move = other_bots.suggest(
                        seen, "hard", rng, seconds=seconds, clock=process_time
                    )
                    theirs.append(process_time() - began)
                else:
                    # Both overrun their time. Ours pays back what it has used beyond theirs.
                    left = (len(ours) + 1) * fmean(theirs or [seconds]) - sum(ours)
                    seen, time = nefertiti.view(state), min(left, seconds)
                    move = bots.suggest(seen, "hard", rng, seconds=time, clock=process_time)
                    ours.append(process_time() - began)
            record, data = record.after(move), move.to_data()
            state, _ = nefertiti.play(state, nefertiti.read_move(data))
            twin, _ = other.play(twin, other.read_move(data))
        end = nefertiti.standing(state)
        wins += (0 in end.winners) / len(end.winners)
        leads.append(end.scores[0] - fmean(end.scores[1:]))
        if records:
            (records / f"{number}.json").write_text(record.to_json(), "utf-8")
        low, high = _interval(wins, len(leads))
        yield (
            f"{wins:g} of {len(leads)} won ({wins / len(leads):.1%}, {low:.1%} to {high:.1%}), "
            f"lead {fmean(leads):+.1f}, "
            f"{1000 * fmean(ours):.1f} against {1000 * fmean(theirs):.1f} ms"
        )


def _other_version(folder: Path) -> tuple[ModuleType, ModuleType]:
    """Both are called `game_core`, so ours steps aside while the other is imported."""

    def unload() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if name.partition(".")[0] == "game_core"]
        return {name: sys.modules.pop(name) for name in names}

    if not (folder / "game_core").is_dir():
        raise SystemExit(f"{folder} holds no game_core.")
    ours = unload()
    sys.path.insert(0, str(folder))
    try:
        return import_module("game_core.nefertiti"), import_module("game_core.nefertiti.bots")
    finally:
        sys.path.remove(str(folder))
        unload()
        sys.modules.update(ours)


def _interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's."""
    middle, spread = wins + Z**2 / 2, Z * (wins * (games - wins) / games + Z**2 / 4) ** 0.5
    return (middle - spread) / (games + Z**2), (middle + spread) / (games + Z**2)
