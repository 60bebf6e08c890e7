"""Python runs this before all else. It makes the 270 imports of a start cheaper."""

import gc
from zipimport import zipimporter


def _get_filename(self: zipimporter, fullname: str) -> str:
    """The original loads the whole module to tell its suffix. Ours are all compiled."""
    stem = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{stem}.pyc"


zipimporter.get_filename = _get_filename  # type: ignore[method-assign]
# Nearly all that a start makes is kept, so there is little to collect.
gc.set_threshold(50_000)
