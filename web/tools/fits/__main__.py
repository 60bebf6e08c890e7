"""`python build.py fits [--uncorrected | --measure LABELS]`"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from web.tools.fits import agreement, matrix, sources


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="build.py fits", description="Write Stella's table of fits.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--uncorrected", action="store_true", help="leave out the corrections")
    choice.add_argument(
        "--measure", choices=("tuning", "test"), help="only compare the players with these labels"
    )
    options = parser.parse_args(arguments)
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
