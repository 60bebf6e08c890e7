"""`python build.py fits [--uncorrected | --traits | --measure LABELS | --compare]`"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from web.tools.fits import agreement, likeness, matrix, sources, traits


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="build.py fits", description="Write Stella's table of fits.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--uncorrected", action="store_true", help="leave out the corrections")
    choice.add_argument(
        "--measure", choices=("tuning", "test"), help="only compare the players with these labels"
    )
    choice.add_argument("--traits", action="store_true", help="only write what characters look for")
    choice.add_argument("--compare", action="store_true", help="only tell the characters apart")
    options = parser.parse_args(arguments)
    if options.traits:
        traits.FILE.write_text(traits.as_json(), "utf-8", newline="\n")
        return 0
    if options.compare:
        print(likeness.report())
        return 0
    if options.measure:
        print(agreement.report(options.measure))
        return 0
    words, pictures = sources.words(), sources.pictures()
    corrections = {} if options.uncorrected else matrix.corrected(words, pictures)
    try:
        from web.tools.fits.model import chances
    except ModuleNotFoundError as error:
        install = f"{sys.executable} -m pip install sentence-transformers"
        raise SystemExit(f"{error}. Writing the table needs: {install}") from None
    text = matrix.as_json(words, pictures, chances(words, pictures), corrections)
    matrix.FILE.write_text(text, "utf-8", newline="\n")
    print(f"{len(words)} words, {len(pictures)} pictures, {len(corrections)} corrections")
    return 0


if __name__ == "__main__":
    main()
