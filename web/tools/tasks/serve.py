"""`python build.py serve`"""

from argparse import ArgumentParser

from web.paths import DIST
from web.site import server
from web.site.build import build


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="build.py serve")
    server.add_options(parser)
    options = parser.parse_args(arguments)
    build(DIST)
    server.serve(DIST, options.port, lan=options.lan)
    return 0
