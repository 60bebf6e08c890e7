"""`python build.py readings agreement LABELS | likeness | words | reasons COUNT`"""

from argparse import ArgumentParser
from collections.abc import Sequence

from web.tools.readings import agreement, likeness, reasons, words


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="build.py readings", description="Measure Stella's characters.")
    commands = parser.add_subparsers(required=True)

    command = commands.add_parser("agreement", help="compare their marks with labelled tables")
    command.add_argument("labels", choices=("tuning", "test"))
    command.set_defaults(report=lambda options: agreement.report(options.labels))

    command = commands.add_parser("likeness", help="tell the characters apart")
    command.set_defaults(report=lambda options: likeness.report())

    command = commands.add_parser("words", help="count the pictures that each word fits")
    command.set_defaults(report=lambda options: words.report())

    command = commands.add_parser("reasons", help="print random reasons from seeded games")
    command.add_argument("count", type=int)
    command.add_argument("--seed", type=int, default=0)
    command.set_defaults(report=lambda options: reasons.report(options.count, options.seed))

    options = parser.parse_args(arguments)
    print(options.report(options))
    return 0
