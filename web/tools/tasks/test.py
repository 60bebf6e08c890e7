"""`python build.py test`"""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from web.paths import ROOT
from web.site.build import assemble
from web.tools.tasks import browsers

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
OTHER_BROWSERS = "tests/browser/engines/test_engines.py"


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="build.py test", epilog="Other arguments go to pytest.")
    parser.add_argument(
        "--all-browsers", action="store_true", help="also play in Firefox and WebKitGTK"
    )
    chosen, for_pytest = parser.parse_known_args(arguments)
    if chosen.all_browsers:
        browsers.ensure_others()
    else:
        print("Testing in Chromium only. --all-browsers adds Firefox and WebKitGTK.", flush=True)
        for_pytest.append(f"--ignore={OTHER_BROWSERS}")
    browsers.ensure_chromium()
    assemble()  # Fills the cache once, which each test process would otherwise do for itself.
    tests = ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *for_pytest]
    failed = [tool for tool, *options in (*CHECKS, tests) if _run(tool, options)]
    if failed:
        print(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def _run(tool: str, options: list[str]) -> int:
    print("$", tool, *options, flush=True)
    return subprocess.call([Path(sys.executable).with_name(tool), *options], cwd=ROOT)
