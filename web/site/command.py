"""The installed `lantern-ankh` command.

The wheel holds this module, the server and the finished site as the package `lantern_ankh`.
So it needs only the standard library and `game_core`, and imports its neighbour relatively.
"""

import shutil
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from game_core import cli

from . import server

SITE = Path(__file__).with_name("site")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="lantern-ankh", description="Stella and Nefertiti on one tablet")
    commands = parser.add_subparsers(dest="command", required=True)

    command = commands.add_parser("serve", help="serve the games and open them in a browser")
    server.add_options(command)
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.set_defaults(run=_serve)

    command = commands.add_parser("export", help="write the site out for any static host")
    command.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    command.set_defaults(run=_export)

    cli.add_commands(commands)
    return cli.run(parser, arguments)


def _serve(options: Namespace) -> int:
    server.serve(SITE, options.port, lan=options.lan, browse=not options.no_browser)
    return 0


def _export(options: Namespace) -> int:
    folder: Path = options.folder
    try:
        if folder.is_file():
            raise SystemExit(f"{folder} is a file. Name a new or empty folder.")
        if folder.exists() and any(folder.iterdir()):
            raise SystemExit(f"{folder} is not empty. Name a new or empty folder.")
        # File by file: copytree would also copy a read-only installation's permissions.
        for source in _site_files():
            target = folder / source.relative_to(SITE)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    except OSError as error:
        raise SystemExit(f"{folder} cannot be written: {error.strerror}.") from None
    print(f"The site is in {folder}. Any static host can serve it, under any path.")
    return 0


def _site_files() -> list[Path]:
    # pip compiles every .py that it installs, also those that are meant for the browser.
    return [
        path for path in SITE.rglob("*") if path.is_file() and path.parent.name != "__pycache__"
    ]
