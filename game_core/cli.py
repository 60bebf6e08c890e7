"""The command line: `python -m game_core`."""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from game_core.errors import BadMove, Refusal
from game_core.game import load_game
from game_core.plain import Plain
from game_core.record import MAX_BYTES, Record, replay


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m game_core", description="Stella and Nefertiti")
    commands = parser.add_subparsers(dest="command", required=True)
    command = commands.add_parser("replay", help="print how each recorded game stands")
    command.add_argument("files", metavar="FILE", nargs="+", type=Path)
    return _report(parser.parse_args(arguments).files, _standing)


def _standing(record: Record) -> Plain:
    return asdict(load_game(record.game).standing(replay(record)[-1].state))


def _report(files: Sequence[Path], answer: Callable[[Record], Plain]) -> int:
    """Print a line for each file; the exit code is 0 only if all were sound."""
    status = 0
    for file in files:
        line = _line(file, answer)
        print(json.dumps(line))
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
