"""`python build.py test`"""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from web.paths import ROOT
from web.tasks import browsers

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="build.py test", epilog="Other arguments go to pytest.")
    _, for_pytest = parser.parse_known_args(arguments)
    browsers.ensure_chromium()
    tests = ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *for_pytest]
    failed = [tool for tool, *options in (*CHECKS, tests) if _run(tool, options)]
    if failed:
        print(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def _run(tool: str, options: list[str]) -> int:
    print("$", tool, *options, flush=True)
    return subprocess.call([Path(sys.executable).with_name(tool), *options], cwd=ROOT)
