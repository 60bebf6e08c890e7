"""Python runs this before all else. It makes the imports of a start cheaper."""

import gc
import sys
import zipimport
from importlib import import_module
from io import BytesIO
from types import ModuleType, SimpleNamespace

_archives: dict[str, bytes] = {}


def _open_archive(path: str) -> BytesIO:
    """An archive is opened anew for each module, and Pyodide's files are slow to open."""
    if path not in _archives:
        with open(path, "rb") as file:  # noqa: PTH123 - pathlib is itself in an archive
            _archives[path] = file.read()
    return BytesIO(_archives[path])


def _get_filename(self: zipimport.zipimporter, fullname: str) -> str:
    """The original loads the whole module to tell its suffix. Ours are all compiled."""
    stem = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
    return f"{self.archive}/{self.prefix}{stem}.pyc"


class _Deferred(ModuleType):
    """Imports the real module at its first use. `LazyLoader` would at the second `import`."""

    def __getattr__(self, name: str) -> object:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


zipimport._io = SimpleNamespace(open_code=_open_archive)  # type: ignore[attr-defined]
zipimport.zipimporter.get_filename = _get_filename  # type: ignore[method-assign]
# The runtime imports these, which is slow, but only tracebacks, extras and workers use them.
sys.modules.update({name: _Deferred(name) for name in ("_colorize", "pyscript")})
# Nearly all that a start makes is kept, so there is little to collect.
gc.set_threshold(50_000)
