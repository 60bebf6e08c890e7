"""The one entry point. It needs only Python 3.11 or newer, and sets up the rest by itself."""

import sys
from argparse import ArgumentParser
from importlib import import_module

from web.tools.tasks import environment

# Each command's module, the locked packages that it needs, and what it does.
COMMANDS = {
    "build": ("web.tools.tasks.build", "build", "build the site into dist/ (the default)"),
    "serve": ("web.tools.tasks.serve", "build", "build the site and serve it"),
    "test": ("web.tools.tasks.test", "dev", "run the linters, the type checker and all tests"),
    "bench": ("web.tools.bench.__main__", "dev", "measure start-up, taps, the rules and leaks"),
    "paint": ("web.tools.painter.__main__", "dev", "paint the picture cards from their scenes"),
    "readings": ("web.tools.readings.__main__", "build", "measure how Stella’s characters mark"),
    "icons": (
        "web.tools.tasks.icons",
        "dev",
        "draw the app's PNG icons, and the preview of a link",
    ),
    "messages": ("web.tools.tasks.messages", "build", "bring the catalogues up to date"),
}


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command")
    for name, (_, _, summary) in COMMANDS.items():
        commands.add_parser(name, help=summary, add_help=False)
    chosen, arguments = parser.parse_known_args()
    module, group, _ = COMMANDS[chosen.command or "build"]
    if not environment.is_ready(group):
        return environment.enter(group, [__file__, *sys.argv[1:]])
    status: int = import_module(module).main(arguments)
    return status


if __name__ == "__main__":
    raise SystemExit(main())
