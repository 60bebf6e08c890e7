"""Drafts of format 1 were typed for a reader that cut at every separator and knew no markers."""

import re

from web.app.stella.packs.words import INVISIBLE, distinct

_BREAKS = "\n\r\v\f\x85\u2028\u2029\t,;،؛，；、､፣፤•"
_CELL = re.compile(rf' *"((?:[^"]|"")*+)" *(?![^{_BREAKS}])|([^{_BREAKS}]+)')


def words_of(draft: str) -> tuple[str, ...]:
    cells = _CELL.findall(re.sub(r"\Asep=.\r?\n", "", INVISIBLE.sub("", draft)))
    return distinct(bare or quoted.replace('""', '"') for quoted, bare in cells)
