"""What the page fetches only when it is wanted. `web/app/browser/extras.py` does that."""

import charset_normalizer

from web.site import bundles, bytecode
from web.site.files import Files, unzipped, zipped


def extras() -> Files:
    return {"word-lists.zip": word_lists()}


def word_lists() -> bytes:
    """The libraries that read a list of words, with their share of the standard library."""
    standard = unzipped(bytecode.standard_library())
    share = {name: standard[name] for name in ("csv.pyc", "encodings/cp1252.pyc")}
    return zipped(share | bytecode.compiled(bundles.library(charset_normalizer, "__main__")))
