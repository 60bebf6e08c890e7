"""The command line: `python -m game_core`."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, Protocol

from game_core.errors import BadData, BadMove, Refusal
from game_core.game import CHARACTERS, GAMES, LEVELS, load_game
from game_core.plain import Plain
from game_core.record import MAX_BYTES, Record, replay
from game_core.simulation import RANDOM, next_move, simulate


class Commands(Protocol):
    """What `ArgumentParser.add_subparsers` returns."""

    def add_parser(self, name: str, **options: Any) -> ArgumentParser: ...


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m game_core", description="Stella and Nefertiti")
    add_commands(parser.add_subparsers(dest="command", required=True))
    return run(parser, arguments)


def run(parser: ArgumentParser, arguments: Sequence[str] | None) -> int:
    """Carry out a command, and stop quietly when its reader leaves early, as `head` does."""
    try:
        try:
            options = parser.parse_args(arguments)
            status: int = options.run(options)
            return status
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes both streams once more as it exits.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return 1


def add_commands(commands: Commands) -> None:
    """Add the core's commands. Each sets `run`, which takes the parsed options."""
    command = commands.add_parser("replay", help="print how each recorded game stands")
    command.add_argument("files", metavar="FILE", nargs="+", type=Path)
    command.set_defaults(run=_replay)

    command = commands.add_parser("suggest", help="print a computer player's next move")
    command.add_argument("--level", choices=(*LEVELS, *CHARACTERS), default="normal")
    command.add_argument("--why", action="store_true", help="add the reasons for Stella's marks")
    command.add_argument("--seed", metavar="N", type=int, help="for a repeatable answer")
    command.add_argument("files", metavar="FILE", nargs="+", type=Path)
    command.set_defaults(run=_suggest)

    command = commands.add_parser("hint", help="print a hint for Nefertiti's seat to act")
    command.add_argument("--think", metavar="MS", type=_count, help="milliseconds to search for")
    command.add_argument("files", metavar="FILE", nargs="+", type=Path)
    command.set_defaults(run=_hint)

    command = commands.add_parser("review", help="print the turning points of Nefertiti games")
    command.add_argument("files", metavar="FILE", nargs="+", type=Path)
    command.set_defaults(run=_review)

    command = commands.add_parser("simulate", help="play whole games between computer players")
    command.add_argument("game", choices=GAMES)
    levels = f"a level for each seat: {', '.join((RANDOM, *LEVELS))}, or a character of Stella's"
    command.add_argument("--players", metavar="LEVEL,LEVEL,...", required=True, help=levels)
    command.add_argument("--games", metavar="N", type=_count, required=True)
    command.add_argument("--seed", metavar="N", type=int, help="for repeatable games")
    command.add_argument("--think", metavar="MS", type=_count, help="hard's milliseconds a move")
    command.set_defaults(run=_simulate)


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"must be a whole number of 1 or more, not {text!r}")
    return int(text)


def _replay(options: Namespace) -> int:
    def standing(record: Record) -> Plain:
        return asdict(load_game(record.game).standing(replay(record)[-1].state))

    return _report(options.files, standing)


def _suggest(options: Namespace) -> int:
    def suggestion(record: Record) -> Plain:
        # Each file gets a generator of its own, so its answer does not depend on the others.
        rng, state = Random(options.seed), replay(record)[-1].state
        move = next_move(record.game, state, options.level, rng).to_data()
        if options.why and move["type"] == "mark":
            from game_core.stella import bots, view  # Nefertiti need not load these.

            reasons = bots.reasons(view(state, move["seat"]), options.level)
            move["why"] = [str(reasons[position]) for position in move["positions"]]
        return move

    return _report(options.files, suggestion)


def _hint(options: Namespace) -> int:
    from game_core.nefertiti import view  # The other commands need not load these.
    from game_core.nefertiti.bots import coach

    def hint(record: Record) -> Plain:
        state = replay(record)[-1].state
        if record.game != "nefertiti":
            raise BadData(coach.CoachProblem.NO_HINTS)
        seconds = options.think and options.think / 1000
        budget = coach.time_budget(seconds, process_time) if seconds else None
        return coach.finish(coach.find_hint(view(state), budget)).to_data()

    return _report(options.files, hint)


def _review(options: Namespace) -> int:
    from game_core.nefertiti.bots.coach import review  # The other commands need not load it.

    def turning_points(record: Record) -> Plain:
        return {"turning_points": [point.to_data() for point in review(record)]}

    return _report(options.files, turning_points)


def _simulate(options: Namespace) -> int:
    levels = [level.strip() for level in options.players.split(",")]
    seconds = options.think and options.think / 1000
    results = simulate(options.game, levels, options.games, Random(options.seed), seconds)
    moves, wins = 0, [Fraction()] * len(levels)
    try:
        for number, result in enumerate(results, 1):
            moves += result.moves
            for seat in result.winners:
                wins[seat] += Fraction(1, len(result.winners))
            end = "\n" if number == options.games else ""
            print(f"\r{number} of {options.games} games", end=end, file=sys.stderr, flush=True)
    except Refusal as error:
        print(json.dumps({"error": str(error)}))
        return 1
    shares = [int(won) if won.denominator == 1 else float(won) for won in wins]
    print(json.dumps({"games": options.games, "moves": moves, "wins": shares}))
    return 0


def _report(files: Sequence[Path], answer: Callable[[Record], Plain]) -> int:
    """Print a line for each file; the exit code is 0 only if all were sound."""
    status = 0
    for file in files:
        line = _line(file, answer)
        print(json.dumps(line), flush=True)
        status |= "error" in line
    return status


def _line(file: Path, answer: Callable[[Record], Plain]) -> Plain:
    try:
        with file.open("rb") as stream:
            return answer(Record.from_json(stream.read(MAX_BYTES + 1)))
    except OSError as error:
        return {"error": f"{file} cannot be read: {error.strerror}."}
    except BadMove as error:
        return {"error": str(error.cause), "move": error.index}
    except Refusal as error:
        return {"error": str(error)}
