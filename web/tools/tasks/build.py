"""`python build.py`"""

from argparse import ArgumentParser

from web.paths import DIST
from web.site.build import build


def main(arguments: list[str]) -> int:
    ArgumentParser(prog="build.py build").parse_args(arguments)
    build(DIST)
    print(f"Built {DIST}")
    return 0
