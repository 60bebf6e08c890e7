"""Drafts of format 1 were typed for a reader that cut at every separator and knew no markers."""

import re

from web.app.stella.packs.words import INVISIBLE, distinct

_BREAKS = "\n\r\v\f\x85\u2028\u2029\t,;،؛，；、､፣፤•"
_CELL = re.compile(rf' *"((?:[^"]|"")*+)" *(?![^{_BREAKS}])|([^{_BREAKS}]+)')


def retyped(draft: str) -> str:
    """A word a line, in quotes where it could now pass for something else."""
    cells = _CELL.findall(re.sub(r"\Asep=.\r?\n", "", INVISIBLE.sub("", draft)))
    words = distinct(bare or quoted.replace('""', '"') for quoted, bare in cells)
    return "\n".join(w if w.isalpha() else '"{}"'.format(w.replace('"', '""')) for w in words)
