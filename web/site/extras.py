"""What the page fetches only when it is wanted. `web/app/browser/extras.py` does that."""

import charset_normalizer

from web.paths import NODE_MODULES
from web.site import bundles, bytecode, characters
from web.site.files import Files, read, unzipped, zipped


def extras() -> Files:
    qr = (NODE_MODULES / "qr" / name for name in ("index.js", "decode.js"))
    archives = {"word-lists.zip": word_lists(), "characters.zip": characters.archive()}
    return archives | read(qr, NODE_MODULES)


def word_lists() -> bytes:
    """The libraries that read a list of words, with their share of the standard library."""
    standard = unzipped(bytecode.standard_library())
    share = {name: standard[name] for name in ("csv.pyc", "encodings/cp1252.pyc")}
    return zipped(share | bytecode.compiled(bundles.library(charset_normalizer, "__main__")))
