"""`python build.py`"""

from argparse import ArgumentParser

from web.paths import DIST
from web.site.build import build


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="build.py build")
    parser.add_argument("--address", default="", help="where the site will be, for links’ previews")
    build(DIST, parser.parse_args(arguments).address)
    print(f"Built {DIST}")
    return 0
