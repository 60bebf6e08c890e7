"""`python build.py bench`"""

import os
import platform
from argparse import ArgumentParser
from collections.abc import Callable, Iterator

from web.tools.bench import backup, chronicle, figures, leaks, length, playouts, starts, taps
from web.tools.bench.lab import Lab, open_lab

BENCHMARKS: dict[str, Callable[[Lab], Iterator[figures.Figure]]] = {
    "warm": starts.warm,
    "first": starts.first,
    "form": starts.form,
    "sent": starts.sent,
    "taps": taps.taps,
    "playouts": playouts.playouts,
    "leaks": leaks.leaks,
    "length": length.length,
    "home": starts.home,
    "chronicle": chronicle.chronicle,
    "backup": backup.backup,
}


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="build.py bench")
    known = ", ".join(BENCHMARKS)
    parser.add_argument("names", metavar="FIGURE", nargs="*", help=f"{known}; default: all")
    parser.add_argument("--rounds", metavar="N", type=int, default=5, help="default: 5")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"there is no figure called {unknown[0]!r}; choose from {known}")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    with open_lab(options.rounds) as lab:
        print(f"{_machine(lab)}\n\n{figures.HEAD}", flush=True)
        for name in options.names or BENCHMARKS:
            for figure in BENCHMARKS[name](lab):
                print(figure.row(), flush=True)
    return 0


def _machine(lab: Lab) -> str:
    with lab.tablet() as tablet:
        browser = tablet.new_cdp_session(tablet.new_page()).send("Browser.getVersion")["product"]
    system = f"{platform.system()} on {os.cpu_count()} {platform.machine()} cores"
    return f"{system}, {browser}, CPython {platform.python_version()}; {lab.rounds} rounds"
